// The Play view: queens and crosses placed by hand, with the core as the judge.

import { createGrid } from "./grid.js";
import { drawLetters } from "./groups.js";
import { drawHint, giveHint, giveSolution, withQueens } from "./hints.js";
import { cross, drawAttacked, drawBoard, drawQueens, path } from "./player/board.js";
import { byId, connect, dim, html, svg } from "./player/elements.js";
import { say } from "./player/language.js";
import { attackedLegend, legendEntry, puzzleLegend } from "./player/legend.js";
import { drawClash } from "./player/marks.js";
import { note, showCaption } from "./player/narration.js";
import { among, isAt, squareOf } from "./player/puzzle.js";
import {
  BLANK,
  CROSS,
  hasGivens,
  marked,
  QUEEN,
  signAt,
  withoutGivens,
  withSign,
} from "./puzzles.js";
import { statusNote } from "./status.js";

const AFTER_TAP = { [BLANK]: CROSS, [CROSS]: QUEEN, [QUEEN]: BLANK };
const drawCrosses = (squares) => [path("crossed", squares, cross)];

const positionOf = ({ puzzle, marks }) => ({
  puzzle,
  queens: marked(puzzle, marks, QUEEN),
  crosses: marked(puzzle, marks, CROSS),
});

function drawCard({ board, grade }) {
  byId("play-title").replaceChildren(say("title", board.size), html("span", "", say(board.rules)));
  byId("grade").textContent = grade.solutions
    ? say(grade.difficulty ?? `${grade.solutions}Grade`)
    : "";
  byId("play-rules").textContent = say(`${board.rules}Rules`);
  const crosses = legendEntry("markCrossed", (at) => drawCrosses([at]));
  byId("play-legend").replaceChildren(attackedLegend(), crosses, ...puzzleLegend(board));
}

export function createPlay(page) {
  const { store } = page;
  const thinking = page.tasks.lane("play");
  const fitGrid = createGrid(byId("play-board"), { tap, drag });
  // The note on show and those that follow it; the last tap; and the marks during a stroke.
  let [notes, tapped, sketch] = [[], null, null];

  function draw() {
    const { board } = page;
    const position = positionOf({ ...store.state(), ...sketch });
    const [placed, crossed] = [position.queens, position.crosses].map((all) => all.map(squareOf));
    const isLatest = (queen) => Boolean(tapped) && isAt(queen, tapped.square);
    const queens = [
      ...board.fixed,
      ...placed.toSorted((one, other) => isLatest(one) - isLatest(other)),
    ];
    const report = page.core({
      job: "check",
      puzzle: withQueens(position.puzzle, position.queens),
    });
    const attacks = report.attacks.map((pair) => pair.map(squareOf));
    const isSolution = report.is_solution;
    const shown = notes[0] ?? statusNote(page, queens, { isSolution, attacks });
    // A hint takes the attacked squares for granted.
    const isShaded = (byId("show-attacks").checked || shown.look) && !isSolution;
    const attacked = isShaded ? board.attackedBy(queens) : [];
    const whole = svg("rect", { class: "solved", width: board.size, height: board.size });
    drawBoard(
      byId("play-board").firstElementChild,
      board,
      ...drawAttacked(attacked.filter((square) => !among(crossed, square))),
      ...drawCrosses(crossed),
      ...drawQueens(board, queens),
      ...(isSolution ? [whole] : drawHint(board, shown)),
      ...(shown.look ? drawLetters(board) : []),
      ...attacks.flatMap((pair) => drawClash(board, pair)),
    );
    showCaption(byId("play-caption"), shown);
    fitGrid(board, (square) => {
      if (among(placed, square)) return say("yourQueen");
      if (among(crossed, square)) return say("markCrossed");
      return among(attacked, square) && say("markAttacked");
    });
    drawCard(page);
    byId("hint").firstElementChild.textContent = say(shown.button ?? "hint");
    dim("hint", isSolution);
    dim("solve", isSolution);
    dim("empty-board", !hasGivens(position.puzzle));
  }

  const marksWith = (squares, sign) =>
    withSign(store.state().marks, page.board.size, squares, sign);
  const markAt = (square) => signAt(store.state().marks, page.board.size, square);
  const isGiven = (square) => among([...page.board.fixed, ...page.board.blocked], square);

  function show(next) {
    const { move, solution } = next[0];
    if (move) store.mark(marksWith(move.squares, move.sign));
    if (solution) store.mark(withSign("", page.board.size, solution, QUEEN));
    const isOver = move && byId("hint").ariaDisabled === "true";
    notes = isOver ? [] : next;
    page.draw();
  }

  function tap(square, tool) {
    if (isGiven(square)) {
      const why = among(page.board.fixed, square) ? "isFixed" : "blocked";
      return show([note("faint", "given", why, page.board.name(square))]);
    }
    const wanted = { queen: QUEEN, cross: CROSS }[tool];
    const toggle = markAt(square) === wanted ? BLANK : wanted;
    const sign = tool ? toggle : AFTER_TAP[markAt(square)];
    // The two taps for a queen make one move, for Undo to take back.
    const isSecond = tapped?.state === store.state() && isAt(square, tapped.square);
    if (isSecond && !tool && sign === QUEEN) store.undo();
    tapped = { square };
    store.mark(marksWith([square], sign));
    tapped.state = store.state();
  }

  // A stroke from a cross rubs crosses out, and any other makes them. It never touches a queen.
  function drag(squares, isOver) {
    const free = squares.filter((square) => !isGiven(square) && markAt(square) !== QUEEN);
    const marks = marksWith(free, markAt(squares[0]) === CROSS ? BLANK : CROSS);
    sketch = isOver ? null : { marks };
    if (isOver) store.mark(marks);
    else draw();
  }

  function advise(words, give) {
    thinking.run(words, async (ask) => {
      const given = await give(ask, positionOf(store.state()));
      return () => show(given);
    });
  }

  function hint() {
    if (notes.length > 1) show(notes.slice(1));
    else advise("thinking", (ask, position) => giveHint(ask, page.board, position));
  }

  store.subscribe(() => {
    thinking.stop();
    [notes, sketch] = [[], null];
  });
  connect({
    hint,
    solve: () => advise("searching", giveSolution),
    "new-puzzle": page.generate,
    "empty-board": () => store.open(withoutGivens(store.state().puzzle)),
  });
  byId("show-attacks").addEventListener("change", draw);

  return {
    draw,
    clearing: { words: "restart", isIdle: () => !store.state().marks, run: () => store.mark("") },
  };
}
