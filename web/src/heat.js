// Draws a heat map: on each square, how many solutions have a queen there. `rows` has the counts.

import { drawBlocked, drawBorders } from "./player/board.js";
import { html, svg } from "./player/elements.js";
import { grouped } from "./player/language.js";
import { allSquares, among } from "./player/puzzle.js";

// Larger boards have no room for numbers.
const LARGEST_NUMBERED = 16;
const SCALE = [
  [251, 245, 228],
  [240, 160, 75],
  [122, 31, 75],
];
const rgb = (channels) => `rgb(${channels.join(" ")})`;
export const GRADIENT = `linear-gradient(90deg, ${SCALE.map(rgb).join()})`;

function colourOf(share) {
  const [from, to] = share < 0.5 ? SCALE : SCALE.slice(1);
  const along = share < 0.5 ? 2 * share : 2 * share - 1;
  return from.map((channel, at) => Math.round(channel + along * (to[at] - channel)));
}

// By WCAG's measure, the better of black and white has a contrast over 4.5 on any colour.
function inkOn(colour) {
  const [red, green, blue] = colour.map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? "#000" : "#fff";
}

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
    const colour = colourOf(count / most);
    const transform = `translate(${square.column} ${square.row}) scale(.01)`;
    const tile = svg("rect", { width: 100, height: 100, fill: rgb(colour) });
    const cell = svg("g", { class: "heat", transform }, tile);
    if (board.size <= LARGEST_NUMBERED && count > 0) {
      const text = count < 10_000 ? `${count}` : compact.format(count);
      cell.append(svg("text", { x: 50, y: 50, fill: inkOn(colour) }, text));
    }
    return cell;
  });
  return [...cells, ...drawBlocked(board.blocked), ...drawBorders(board)];
}

export function tabulate(rows) {
  const line = (label, cells) => html("tr", "", html("th", "", label), ...cells);
  const heading = line(
    "",
    rows.map((_, column) => html("th", "", column)),
  );
  const cells = (counts) => counts.map((count) => html("td", "", grouped(count)));
  return [heading, ...rows.map((counts, row) => line(row, cells(counts)))];
}
