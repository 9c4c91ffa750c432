// The Play view: queens placed by hand, with the core as the judge.

import { giveHint, giveSolution, squaresOf, withQueens } from "./advice.js";
import { conflictNote, note, showCaption } from "./caption.js";
import { createGrid, toggled, without } from "./grid.js";
import { box, cross, crown, drawAttacked, drawBoard, drawQueens, path } from "./player/board.js";
import { byId, connect, dim, html, svg } from "./player/elements.js";
import { say } from "./player/language.js";
import { attackedLegend, legendEntry, puzzleLegend } from "./player/legend.js";
import { drawClash, ring } from "./player/marks.js";
import { among } from "./player/puzzle.js";

const START = { placed: [], crossed: [] };
const drawCrosses = (squares) => [path("crossed", squares, cross)];

function statusNote(puzzle, queens, { isSolution, attacks }) {
  const { size, name, kindOfAttack, conflict, fixed } = puzzle;
  if (conflict.length) return conflictNote(puzzle);
  if (isSolution) return note("good", "solved", "solvedSentence");
  if (attacks.length === 0) {
    const isStart = queens.length === fixed.length;
    const heading = ["queensOf", queens.length, size];
    return note("plain", heading, isStart ? "playStart" : "toGo", size - queens.length);
  }
  // The clash that the latest queen has caused is the one to explain.
  const latest = queens.findLast((queen) => among(attacks.flat(), queen));
  const [other] = without(
    attacks.find((pair) => among(pair, latest)),
    latest,
  );
  const kind = kindOfAttack(latest, other);
  return note("bad", "clash", "attacked", name(latest), kind, name(other), among(fixed, other));
}

function drawAdvice({ next, wrong, hopeless = [] }) {
  return [
    path("crossed hopeless", hopeless, cross),
    ...(wrong ? [ring(wrong)] : []),
    ...(next ? [box("suggestion", next), crown("suggested", next)] : []),
  ];
}

export function createPlay(page) {
  let [moves, advice] = [[START], null];
  const fitGrid = createGrid(byId("play-board"), choose);

  function draw() {
    const { puzzle, spec } = page;
    const { placed, crossed } = moves.at(-1);
    const position = withQueens(spec, placed);
    const { queens } = position;
    const report = page.core({ job: "check", puzzle: position });
    const verdict = { isSolution: report.is_solution, attacks: report.attacks.map(squaresOf) };
    const isShaded = byId("show-attacks").checked && !verdict.isSolution;
    const attacked = isShaded ? puzzle.attackedBy(queens) : [];
    const whole = svg("rect", { class: "solved", width: puzzle.size, height: puzzle.size });
    drawBoard(
      byId("play-board").firstElementChild,
      puzzle,
      ...drawAttacked(attacked.filter((square) => !among(crossed, square))),
      ...drawCrosses(crossed),
      ...drawQueens(puzzle, queens),
      ...verdict.attacks.flatMap((pair) => drawClash(puzzle, pair)),
      ...drawAdvice(advice ?? {}),
      ...(verdict.isSolution ? [whole] : []),
    );
    showCaption(byId("play-caption"), advice ?? statusNote(puzzle, queens, verdict));
    fitGrid(puzzle, (square) => {
      if (among(placed, square)) return say("yourQueen");
      if (among(crossed, square)) return say("markCrossed");
      return among(attacked, square) && say("markAttacked");
    });

    const pip = (_, at) =>
      svg(
        "svg",
        { viewBox: "0 0 1 1" },
        crown(at < queens.length ? "on" : "off", { row: 0, column: 0 }),
      );
    byId("pips").replaceChildren(...Array.from({ length: puzzle.size }, pip));
    byId("play-title").replaceChildren(
      say("title", puzzle.size),
      html("span", "", say(puzzle.rules)),
    );
    byId("play-rules").textContent = say(`${puzzle.rules}Rules`);
    const crosses = legendEntry("markCrossed", (at) => drawCrosses([at]));
    byId("play-legend").replaceChildren(attackedLegend(), crosses, ...puzzleLegend(puzzle));
    dim("undo", moves.length === 1);
    dim("hint", verdict.isSolution);
    dim("solve", verdict.isSolution);
  }

  function change(nextMoves, nextAdvice = null) {
    page.tasks.stop();
    [moves, advice] = [nextMoves, nextAdvice];
    draw();
  }

  function choose(square, tool = page.tool) {
    const { placed, crossed } = moves.at(-1);
    const { fixed, blocked, name } = page.puzzle;
    if (among([...fixed, ...blocked], square)) {
      const why = among(fixed, square) ? "isFixed" : "blocked";
      return change(moves, note("plain", "given", why, name(square)));
    }
    const [onQueens, onCrosses] = tool === "queen" ? [toggled, without] : [without, toggled];
    change([...moves, { placed: onQueens(placed, square), crossed: onCrosses(crossed, square) }]);
  }

  function advise(words, give) {
    page.tasks.run(words, async (ask) => {
      const given = await give(ask, page, moves.at(-1).placed);
      const solved = given.queens ? [{ placed: given.queens, crossed: [] }] : [];
      return () => change([...moves, ...solved], given);
    });
  }

  connect({
    hint: () => advise("thinking", giveHint),
    solve: () => advise("searching", giveSolution),
    undo: () => change(moves.slice(0, -1)),
    "new-puzzle": () => page.generate(page.spec.size, page.spec.rules),
  });
  byId("show-attacks").addEventListener("change", draw);

  return {
    element: byId("play-view"),
    load: () => {
      [moves, advice] = [[START], null];
    },
    draw,
    clear: () => change([...moves, START]),
    keys: { h: "hint", s: "solve", u: "undo", n: "new-puzzle" },
  };
}
