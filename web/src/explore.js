// The Explore view: the count, the heat map, and any one solution. Counts are BigInts.

import { conflictNote, NO_SOLUTION, note, showCaption } from "./caption.js";
import { createGrid } from "./grid.js";
import { drawHeat, greatest } from "./heat.js";
import { drawBoard, drawQueens } from "./player/board.js";
import { byId, connect, dim } from "./player/elements.js";
import { grouped, say } from "./player/language.js";
import { drawClash } from "./player/marks.js";
import { queensOf } from "./player/puzzle.js";

// Up to this size a heat map takes a moment, so it is drawn without being asked for.
const LARGEST_UNASKED = 12;

function captionOf(puzzle, { total, heat, solution, complaint }) {
  if (puzzle.conflict.length) return conflictNote(puzzle);
  if (total === 0n) return NO_SOLUTION;
  if (complaint) return complaint;
  if (solution) {
    const heading = solution.number ? ["solution", solution.number] : "aSolution";
    return note("gold", [heading].flat(), "solutionSentence", solution.columns);
  }
  return heat ? note("plain", "heat", "heatSentence") : note("plain", "ready", "exploreStart");
}

export function createExplore(page) {
  let known = {};
  const fitGrid = createGrid(byId("explore-board"), page.edit);

  function draw() {
    const { puzzle } = page;
    const { total, seconds, heat, solution } = known;
    drawBoard(
      byId("explore-board").firstElementChild,
      puzzle,
      ...(heat && total > 0n && !solution ? drawHeat(puzzle, heat) : []),
      ...drawQueens(puzzle, solution ? queensOf(solution.columns) : puzzle.fixed),
      ...drawClash(puzzle, puzzle.conflict),
    );
    showCaption(byId("explore-caption"), captionOf(puzzle, known));
    fitGrid(puzzle, ({ row, column }) => heat && say("through", heat[row * puzzle.size + column]));
    byId("total").textContent = total === undefined ? "?" : grouped(total);
    byId("total-note").textContent = say("totalNote", total, seconds);
    byId("hottest").textContent = heat ? grouped(greatest(puzzle, heat)) : "?";
    byId("out-of").textContent = total ? say("outOf", total) : "";
    dim("earlier", !(solution?.number > 1n));
    dim("later", total === 0n || Boolean(solution && (solution.number ?? total) === total));
  }

  function learn(facts) {
    known = { ...known, complaint: null, ...facts };
    if (facts.solution) byId("number").value = facts.solution.number ?? "";
    draw();
  }

  // `task` gets a function that asks the worker about this view's puzzle.
  const run = (words, task) =>
    page.tasks.run(words, (ask) => task((job, more) => ask({ job, puzzle: page.spec, ...more })));

  function count() {
    run("counting", async (ask) => {
      const began = performance.now();
      const total = BigInt(await ask("count"));
      learn({ total, seconds: (performance.now() - began) / 1000 });
    });
  }

  function drawHeatmap() {
    if (known.heat) return learn({ solution: null });
    run("counting", async (ask) => {
      const { total, counts } = await ask("heatmap");
      learn({ total: BigInt(total), heat: counts.map(BigInt), solution: null });
    });
  }

  function goTo(number) {
    const refuse = (total) =>
      learn({ total, complaint: note("bad", "tooFar", "onlySoMany", total) });
    if (number > known.total) return refuse(known.total);
    run("searching", async (ask) => {
      const { columns, skipped } = await ask("skip", { skip: `${number - 1n}` });
      if (columns) learn({ solution: { columns, number } });
      else refuse(BigInt(skipped));
    });
  }

  function drawRandom() {
    run("searching", async (ask) => {
      const columns = await ask("sample");
      if (!columns) return learn({ total: 0n });
      // Its number can take much longer to work out, so the board comes first.
      learn({ solution: { columns } });
      learn({ solution: { columns, number: BigInt(await ask("rank", { columns })) + 1n } });
    });
  }

  connect({
    count,
    heat: drawHeatmap,
    random: drawRandom,
    earlier: () => goTo(known.solution.number - 1n),
    later: () => goTo((known.solution?.number ?? 0n) + 1n),
  });
  byId("jump").addEventListener("submit", (event) => {
    event.preventDefault();
    // NFKC turns the full-width digits of a Chinese keyboard into plain ones.
    const digits = byId("number").value.normalize("NFKC").replace(/[\s,]/g, "");
    if (/^0*[1-9]\d{0,37}$/.test(digits)) goTo(BigInt(digits));
    else learn({ complaint: note("bad", "notANumber", "wantsNumber") });
  });

  return {
    element: byId("explore-view"),
    load: () => {
      known = {};
      byId("number").value = 1;
      if (page.spec.size <= LARGEST_UNASKED) drawHeatmap();
    },
    draw,
    keys: { c: "count", h: "heat", r: "random", p: "earlier", n: "later" },
  };
}
