// What is drawn over the board: attacks, and the step that the search is making.

import { box, crown, drawAttacked, drawBoard, drawQueens } from "./board.js";
import { svg } from "./elements.js";
import { say } from "./language.js";
import { among } from "./puzzle.js";
import { queensAt } from "./replay.js";

const RING = 0.47;
const centre = ({ row, column }) => [column + 0.5, row + 0.5];

export function ring(square) {
  const [cx, cy] = centre(square);
  return svg("circle", { class: "attack", cx, cy, r: RING });
}

export function drawRejection(square) {
  const [cx, cy] = centre(square);
  return [
    svg("circle", { class: "badge", cx, cy, r: 0.27 }),
    svg("path", { class: "cross", d: `M${cx - 0.11} ${cy - 0.11}l.22 .22m0-.22l-.22 .22` }),
  ];
}

// The line of an attack, from the ring round `from` to within `gap` of the middle of `to`. On a
// wrapped diagonal it leaves by one side of the board and comes back by the other.
function drawAttack({ size, kindOfAttack }, from, to, gap) {
  const kind = kindOfAttack(from, to);
  const [[x, y], [toX, toY]] = [centre(from), centre(to)];
  const across = toX - x - (kind === "wrapped" ? Math.sign(toX - x) * size : 0);
  const length = Math.hypot(across, toY - y);
  const [right, down] = [across / length, (toY - y) / length];
  const stroke = `l${(length - RING - gap) * right} ${(length - RING - gap) * down}`;
  const starts = kind === "wrapped" ? [x, toX - across] : [x];
  const d = starts.map((start) => `M${start + RING * right} ${y + RING * down}${stroke}`).join("");
  return svg("svg", { width: size, height: size }, svg("path", { class: `attack ${kind}`, d }));
}

// Marks two queens that attack each other, or one on a blocked square.
export const drawClash = (puzzle, queens) => [
  ...(queens.length === 2 ? [drawAttack(puzzle, ...queens, RING)] : []),
  ...queens.map(ring),
];

function drawStep(puzzle, { step, calls }) {
  const { size, fixed, conflict } = puzzle;
  const { event, row, culprit } = step;
  const cursor = `cursor ${event}`;
  if (size === 0) return [];
  if (!calls) return drawClash(puzzle, conflict);
  if (event === "solution") return [box(cursor, { row: 0, column: 0 }, size, size)];
  if (event === "call" || event === "return") return [box(cursor, { row, column: 0 }, size, 1)];
  const marks = [box(cursor, step)];
  if (event === "remove" && !among(fixed, step)) marks.push(crown("lifted", step));
  if (culprit) marks.push(drawAttack(puzzle, culprit, step, 0), ring(culprit));
  if (event === "reject") marks.push(...drawRejection(step));
  return marks;
}

export function createBoard(board, puzzle) {
  const [position, marks] = [svg("g", {}), svg("g", {})];
  drawBoard(board, puzzle, position, marks);
  let shown = null;
  return (frame) => {
    const queens = queensAt(frame);
    const description = say("queensOn", queens.map(puzzle.name));
    // Most steps move no queen, and a large board has many squares to shade.
    if (description !== shown) {
      shown = description;
      const attacked = puzzle.attackedBy([...puzzle.fixed, ...queens]);
      const unsettled = attacked.filter(({ row }) => row >= queens.length);
      position.replaceChildren(...drawAttacked(unsettled), ...drawQueens(puzzle, queens));
      board.setAttribute("aria-label", description);
    }
    marks.replaceChildren(...drawStep(puzzle, frame));
  };
}
