// Hints and solutions for the Play view.
//
// A hint is a list of notes for the caption, shown in turn. Beside its words, a note has the squares
// to draw attention to, and the words of the button that leads on. The last may have a `move`.

import { drawRim, groupWords, squaresIn } from "./groups.js";
import { box, crown, outline, path } from "./player/board.js";
import { drawClash } from "./player/marks.js";
import { attackWords, NO_SOLUTION, note } from "./player/narration.js";
import { allSquares, among, queensOf, squareOf } from "./player/puzzle.js";
import { BLANK, CROSS, QUEEN } from "./puzzles.js";

export const withQueens = (puzzle, pairs) => ({ ...puzzle, queens: [...puzzle.queens, ...pairs] });

function moveNote(board, squares, sign) {
  const words = { [QUEEN]: "placeOn", [CROSS]: "crossOut", [BLANK]: "takeBack" }[sign];
  return { ...note("good", "theMove", words, squares.map(board.name)), move: { squares, sign } };
}

function stepNotes(board, step) {
  const { kind, groups = [step.group], within = [], forced = [] } = step;
  const [because, queens, crosses] = [step.because, step.queens, step.crosses].map((pairs) =>
    pairs.map(squareOf),
  );
  const [named, look] = [groupWords(board, groups), squaresIn(board, groups)];
  const chain = forced.map(squareOf);
  const values = {
    "last-square": () => [named],
    confined: () => [named, groupWords(board, within), groups.length],
    shadow: () => [named, crosses.map(board.name)],
    supposition: () => [named, board.name(crosses[0]), chain.map(board.name)],
  }[kind]();
  const marks = {
    look,
    within: squaresIn(board, within),
    because: queens.length ? queens : because,
    supposed: ["shadow", "supposition"].includes(kind) ? [...crosses, ...chain] : [],
  };
  const move = queens.length ? moveNote(board, queens, QUEEN) : moveNote(board, crosses, CROSS);
  return [
    { ...note("gold", "look", "lookAt", named), look, button: "why" },
    { ...note("gold", "reason", `${kind}Reason`, ...values), ...marks, button: "makeMove" },
    { ...move, look, within: marks.within },
  ];
}

function mistakeNotes(board, { square, mark, kind, queen, group, forced = [] }) {
  const [wrong, chain] = [squareOf(square), forced.map(squareOf)];
  const named = ["wrongMark", mark, board.name(wrong)];
  const last = moveNote(board, [wrong], BLANK);
  const marks = { clash: [wrong], button: "takeItBack" };
  let reason = [kind === "with-others" ? "notWithOthers" : "inNoSolution", mark];
  if (kind === "attack") {
    marks.clash = [wrong, squareOf(queen)];
    reason = attackWords(board, ...marks.clash);
  } else if (kind === "empties") {
    reason = ["empties", groupWords(board, [group]), mark, chain.map(board.name)];
    Object.assign(marks, { look: squaresIn(board, [group]), supposed: chain });
  }
  return [
    { ...note("bad", "mistake", ...named), clash: [wrong], button: "why" },
    { ...note("bad", "reason", ...reason), ...marks },
    last,
  ];
}

// `queens` and `crosses` are the player's, as pairs.
export async function giveHint(ask, board, { puzzle, queens, crosses }) {
  if (!(await ask({ job: "find", puzzle }))) return [NO_SOLUTION];
  const { mistakes, steps } = await ask({ job: "explain", puzzle, queens, crosses });
  if (mistakes.length) return mistakeNotes(board, mistakes[0]);
  if (steps.length) return stepNotes(board, steps[0]);

  const position = { ...withQueens(puzzle, queens), blocks: [...puzzle.blocks, ...crosses] };
  const solution = queensOf(await ask({ job: "find", puzzle: position }));
  const next = solution.find((queen) => !among(position.queens.map(squareOf), queen));
  const suggestion = note("gold", "hint", "suggested", board.name(next));
  const tried = { ...moveNote(board, [next], QUEEN), sentence: ["tryOn", board.name(next)] };
  return [{ ...suggestion, supposed: [next], button: "makeMove" }, tried];
}

// The solution keeps the queens that are placed, if it can.
export async function giveSolution(ask, { puzzle, queens }) {
  const kept = await ask({ job: "find", puzzle: withQueens(puzzle, queens) });
  const columns = kept ?? (await ask({ job: "find", puzzle }));
  if (!columns) return [NO_SOLUTION];
  const words = !kept ? "solvedAfresh" : queens.length ? "solvedFromYours" : "solvedFromStart";
  const squares = queensOf(columns).filter((queen) => !among(puzzle.queens.map(squareOf), queen));
  return [{ ...note("gold", "aSolution", words), solution: squares }];
}

export function drawHint(
  board,
  { look, within = [], because = [], supposed = [], clash = [], move },
) {
  const moved = move?.squares ?? [];
  const lit = [...(look ?? []), ...within, ...supposed, ...clash, ...moved];
  const veiled = look ? allSquares(board.size).filter((square) => !among(lit, square)) : [];
  return [
    path("veil", veiled, outline),
    drawRim("rim within", within),
    drawRim("rim", look ?? []),
    ...because.map((square) => box("because", square)),
    ...supposed.map((square) => crown("supposed", square)),
    ...moved.map((square) => box("cursor place", square)),
    ...drawClash(board, clash),
  ];
}
