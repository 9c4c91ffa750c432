// What the Play view says of a position when it shows no hint.

import { groupWithout, groupWords, squaresIn } from "./groups.js";
import { attackWords, conflictNote, NO_SOLUTION, note } from "./player/narration.js";
import { allSquares, among, isAt } from "./player/puzzle.js";

function clashNote(board, queens, attacks) {
  const latest = queens.findLast((queen) => among(attacks.flat(), queen));
  const other = attacks.find((pair) => among(pair, latest)).find((queen) => !isAt(queen, latest));
  return note("bad", "clash", ...attackWords(board, latest, other));
}

function deadEndNote(board, queens) {
  const leftBy = (queens, squares) => {
    const closed = [...board.blocked, ...board.attackedBy(queens)];
    return squares.filter((square) => !among(closed, square));
  };
  const group = groupWithout(board, leftBy(queens, allSquares(board.size)));
  if (!group) return null;
  const squares = squaresIn(board, [group]);
  const frees = (queen) => leftBy(queens.toSpliced(queens.indexOf(queen), 1), squares).length > 0;
  const culprit = queens.slice(board.fixed.length).findLast(frees);
  const words = ["noRoom", groupWords(board, [group]), culprit && board.name(culprit)];
  return { ...note("bad", "deadEnd", ...words), look: squares, clash: culprit ? [culprit] : [] };
}

// The fixed `queens` come first and the latest comes last, since her fault is the one to explain.
export function statusNote({ board, grade }, queens, { isSolution, attacks }) {
  if (board.conflict.length) return conflictNote(board);
  if (isSolution) return note("good", "solved", "solvedSentence");
  if (grade.solutions === "none") return NO_SOLUTION;
  if (attacks.length) return clashNote(board, queens, attacks);
  const words = queens.length === board.fixed.length ? "playStart" : "toGo";
  const heading = ["queensOf", queens.length, board.size];
  return deadEndNote(board, queens) ?? note("faint", heading, words, board.size - queens.length);
}
