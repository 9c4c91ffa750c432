// Draws a heat map: on each square, how many solutions have a queen there.

import { drawBlocked, drawBorders } from "./player/board.js";
import { svg } from "./player/elements.js";
import { allSquares, among } from "./player/puzzle.js";

// Larger boards have no room for numbers.
const LARGEST_NUMBERED = 16;
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });

// A fixed queen is in every solution, and her count would leave all the others pale.
export function greatest({ size, fixed }, counts) {
  const open = allSquares(size).map((square, index) => (among(fixed, square) ? 0n : counts[index]));
  return open.reduce((most, count) => (count > most ? count : most));
}

export function drawHeat(puzzle, counts) {
  const most = Number(greatest(puzzle, counts)) || 1;
  // Browsers misplace text with a tiny font size, so a square is 100 units here.
  const cells = allSquares(puzzle.size).map(({ row, column }, index) => {
    const share = among(puzzle.fixed, { row, column }) ? 0 : Number(counts[index]) / most;
    const place = { transform: `translate(${column} ${row}) scale(.01)` };
    const cell = svg("g", place, svg("rect", { width: 100, height: 100 }));
    cell.setAttribute("class", share > 0.72 ? "heat hot" : "heat");
    cell.style.setProperty("--share", `${100 * share}%`);
    if (puzzle.size <= LARGEST_NUMBERED && share > 0) {
      const text = counts[index] < 10_000 ? `${counts[index]}` : compact.format(counts[index]);
      cell.append(svg("text", { x: 50, y: 50 }, text));
    }
    return cell;
  });
  return [...cells, ...drawBlocked(puzzle.blocked), ...drawBorders(puzzle)];
}
