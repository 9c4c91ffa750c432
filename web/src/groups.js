// Groups, each of which needs one queen. A group is `{ family, index }`, as the core reports it.

import { path, sides } from "./player/board.js";
import { svg } from "./player/elements.js";
import { allSquares, among } from "./player/puzzle.js";
import { LETTERS } from "./puzzles.js";

function indexIn({ size, linesOf }, family, square) {
  const { row, column } = square;
  if (family === "rising") return (row + column) % size;
  if (family === "falling") return (row + size - 1 - column) % size;
  return family === "region" ? linesOf(square)[2] : square[family];
}

export const squaresIn = (board, groups) =>
  allSquares(board.size).filter((square) =>
    groups.some(({ family, index }) => indexIn(board, family, square) === index),
  );

// The first row, column or region that has none of these squares.
export function groupWithout(board, squares) {
  for (const family of ["row", "column", ...(board.rules === "regions" ? ["region"] : [])]) {
    const held = new Set(squares.map((square) => indexIn(board, family, square)));
    const index = [...Array(board.size).keys()].find((index) => !held.has(index));
    if (index !== undefined) return { family, index };
  }
}

// The words that name some groups of one family. A wrapped diagonal goes by its top square.
export function groupWords(board, groups) {
  const label = (group) => {
    if (group.family === "region") return LETTERS[group.index];
    const isLine = ["row", "column"].includes(group.family);
    return isLine ? `${group.index}` : board.name(squaresIn(board, [group])[0]);
  };
  return ["groups", groups[0].family, groups.map(label)];
}

// A line round these squares.
export function drawRim(className, squares) {
  const isInside = (square) => among(squares, square);
  return path(className, squares, sides(isInside));
}

// Each region's letter, in the corner of its first square.
export const drawLetters = (board) =>
  board.colours.flatMap((_, index) => {
    const [first] = squaresIn(board, [{ family: "region", index }]);
    if (!first) return [];
    // Browsers misplace text with a tiny font size, so a square is 100 units here.
    const transform = `translate(${first.column} ${first.row}) scale(.01)`;
    return svg("text", { class: "letter", x: 8, y: 21, transform }, LETTERS[index]);
  });
