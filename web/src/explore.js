// The Explore view: the count, the heat map, and any one solution. Totals and the numbers of
// solutions are BigInts. The core's reports have plain numbers, which are exact up to 2^53: no count
// in a browser gets that far.

import { createGrid } from "./grid.js";
import { drawHeat, GRADIENT, greatest, tabulate } from "./heat.js";
import { drawBoard, drawQueens } from "./player/board.js";
import { byId, connect, dim } from "./player/elements.js";
import { grouped, say } from "./player/language.js";
import { drawClash } from "./player/marks.js";
import { conflictNote, NO_SOLUTION, note, showCaption } from "./player/narration.js";
import { queensOf } from "./player/puzzle.js";

// Up to this size a heat map takes a moment, so it is drawn without being asked for.
const LARGEST_UNASKED = 12;

function captionOf({ board, grade }, { total, heat, solution, complaint }) {
  if (board.conflict.length) return conflictNote(board);
  if (total === 0n || grade.solutions === "none") return NO_SOLUTION;
  if (complaint) return complaint;
  if (solution) {
    const heading = solution.number ? ["solution", solution.number] : "aSolution";
    return note("gold", [heading].flat(), "solutionSentence", solution.columns);
  }
  return heat ? note("faint", "heat", "heatSentence") : note("faint", "ready", "exploreStart");
}

export function createExplore(page) {
  // `wanted` is the number of the solution that is on show, or on its way.
  let known = {};
  const [counting, seeking] = [page.tasks.lane("explore"), page.tasks.lane("explore")];
  const fitGrid = createGrid(byId("explore-board"), { tap: page.edit });
  byId("scale").style.background = GRADIENT;

  function draw() {
    const { board } = page;
    const { total, seconds, heat, solution, wanted } = known;
    drawBoard(
      byId("explore-board").firstElementChild,
      board,
      ...(heat && total > 0n && !solution ? drawHeat(board, heat) : []),
      ...drawQueens(board, solution ? queensOf(solution.columns) : board.fixed),
      ...drawClash(board, board.conflict),
    );
    showCaption(byId("explore-caption"), captionOf(page, known));
    fitGrid(board, ({ row, column }) => heat && say("through", heat[row][column]));
    byId("total").textContent = total === undefined ? "?" : grouped(total);
    byId("total-note").textContent = say("totalNote", total, seconds);
    byId("hottest").textContent = heat ? grouped(greatest(board, heat)) : "?";
    byId("exact").hidden = !heat;
    byId("heat-table").replaceChildren(...(heat ? tabulate(heat) : []));
    byId("out-of").textContent = total ? say("outOf", total) : "";
    dim("earlier", !(wanted > 1n));
    dim("later", total === 0n || Boolean(wanted ? wanted >= total : solution));
  }

  function learn(facts) {
    known = { ...known, complaint: null, ...facts };
    if ("wanted" in facts) byId("number").value = facts.wanted ?? "";
    draw();
  }

  // `task` gets a function that asks the lane's worker about the puzzle.
  function run(lane, words, task) {
    const { puzzle } = page.store.state();
    lane.run(words, (ask) => task((job, more) => ask({ job, puzzle, ...more })));
  }

  function count() {
    run(counting, "counting", async (ask) => {
      const { count, seconds } = await ask("count");
      learn({ total: BigInt(count), seconds });
    });
  }

  function drawHeatmap() {
    if (known.heat) return learn({ solution: null });
    const { solution } = known;
    run(counting, "counting", async (ask) => {
      const heat = await ask("heatmap");
      const total = heat[0].reduce((sum, count) => sum + BigInt(count), 0n);
      // A solution that was asked for in the meantime stays on show.
      learn({ total, heat, solution: known.solution === solution ? null : known.solution });
    });
  }

  function goTo(number) {
    const refuse = (total) => {
      const complaint = note("bad", "tooFar", "onlySoMany", total);
      learn({ total, complaint, wanted: known.solution?.number });
    };
    if (number > known.total) return refuse(known.total);
    learn({ wanted: number });
    run(seeking, "searching", async (ask) => {
      const { columns, skipped } = await ask("skip", { skip: `${number - 1n}` });
      if (columns) learn({ solution: { columns, number } });
      else refuse(BigInt(skipped));
    });
  }

  function drawRandom() {
    run(seeking, "searching", async (ask) => {
      const columns = await ask("sample");
      if (!columns) return learn({ total: 0n });
      // Its number can take much longer to work out, so the board comes first.
      learn({ solution: { columns }, wanted: undefined });
      const number = BigInt(await ask("rank", { columns })) + 1n;
      learn({ solution: { columns, number }, wanted: number });
    });
  }

  connect({
    count,
    heat: drawHeatmap,
    random: drawRandom,
    earlier: () => goTo(known.wanted - 1n),
    later: () => goTo((known.wanted ?? 0n) + 1n),
  });
  byId("jump").addEventListener("submit", (event) => {
    event.preventDefault();
    byId("number").blur();
    // NFKC turns the full-width digits of a Chinese keyboard into plain ones.
    const digits = byId("number").value.normalize("NFKC").replace(/[\s,]/g, "");
    if (/^0*[1-9]\d{0,37}$/.test(digits)) goTo(BigInt(digits));
    else learn({ complaint: note("bad", "notANumber", "wantsNumber") });
  });

  return {
    load: () => {
      known = {};
      byId("number").value = 1;
      if (page.board.size <= LARGEST_UNASKED) drawHeatmap();
    },
    draw,
  };
}
