// Draws a heat map: on each square, how many solutions have a queen there. `rows` has the counts.

import { drawBlocked, drawBorders } from "./player/board.js";
import { html, svg } from "./player/elements.js";
import { grouped } from "./player/language.js";
import { allSquares, among } from "./player/puzzle.js";

// Larger boards have no room for numbers.
const LARGEST_NUMBERED = 16;
const [PALE, WARM, HOT] = ["#fbf5e4", "#f0a04b", "#7a1f4b"];
export const GRADIENT = `linear-gradient(90deg, ${PALE}, ${WARM}, ${HOT})`;

// By WCAG's measure, black has a contrast over 4.5 up to this share, and white from there on.
const DARKEST_UNDER_BLACK = 0.76;

const colourOf = (share) =>
  `color-mix(in srgb, ${WARM}, ${share < 0.5 ? PALE : HOT} ${Math.abs(200 * share - 100)}%)`;

// A fixed queen is in every solution, and her count would leave all the others pale.
const countAt = ({ fixed }, rows, square) =>
  among(fixed, square) ? 0 : rows[square.row][square.column];

export const greatest = (board, rows) =>
  Math.max(...allSquares(board.size).map((square) => countAt(board, rows, square)));

export function drawHeat(board, rows) {
  const most = greatest(board, rows) || 1;
  const options = { notation: "compact", maximumSignificantDigits: 2 };
  const compact = new Intl.NumberFormat(document.documentElement.lang, options);
  // Browsers misplace text with a tiny font size, so a square is 100 units here.
  const cells = allSquares(board.size).map((square) => {
    const count = countAt(board, rows, square);
    const transform = `translate(${square.column} ${square.row}) scale(.01)`;
    const tile = svg("rect", { width: 100, height: 100, fill: colourOf(count / most) });
    const cell = svg("g", { class: "heat", transform }, tile);
    if (board.size <= LARGEST_NUMBERED && count > 0) {
      const text = count < 10_000 ? `${count}` : compact.format(count);
      const fill = count / most < DARKEST_UNDER_BLACK ? "#000" : "#fff";
      cell.append(svg("text", { x: 50, y: 50, fill }, text));
    }
    return cell;
  });
  return [...cells, ...drawBlocked(board.blocked), ...drawBorders(board)];
}

export function tabulate(rows) {
  const row = (label, tag, cells) =>
    html("tr", "", html("th", "", label), ...cells.map((cell) => html(tag, "", grouped(cell))));
  return [row("", "th", [...rows.keys()]), ...rows.map((counts, at) => row(at, "td", counts))];
}
