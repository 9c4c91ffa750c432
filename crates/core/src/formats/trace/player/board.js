// Draws a board and what stands on it. One unit is one square.

import { byId, svg } from "./elements.js";
import { allSquares, among } from "./puzzle.js";

export const outline = ({ row, column }) => `M${column} ${row}h1v1h-1z`;
export const cross = ({ row, column }) => `M${column + 0.3} ${row + 0.3}l.4 .4m0-.4l-.4 .4`;
export const dot = ({ row, column }) => `M${column + 0.5} ${row + 0.5}h0`;
export const path = (className, squares, shape) =>
  svg("path", { class: className, d: squares.map(shape).join("") });
export const crown = (className, { row, column }) =>
  svg("use", { class: className, href: "#queen", x: column, y: row });

export const box = (className, { row, column }, width = 1, height = 1) =>
  svg("rect", {
    class: className,
    x: column + 0.05,
    y: row + 0.05,
    width: width - 0.1,
    height: height - 0.1,
    rx: 0.12,
  });

// The sides of a square that part it from a square of another kind.
export const sides = (kindOf) => (square) => {
  const { row, column } = square;
  return [
    [row - 1, column, `M${column} ${row}h1`],
    [row + 1, column, `M${column} ${row + 1}h1`],
    [row, column - 1, `M${column} ${row}v1`],
    [row, column + 1, `M${column + 1} ${row}v1`],
  ]
    .map(([row, column, side]) => (kindOf({ row, column }) === kindOf(square) ? "" : side))
    .join("");
};

// The lines between regions, so that they can be told apart without their colours.
export function drawBorders({ size, rules, linesOf }) {
  const isOn = ({ row, column }) => Math.min(row, column) >= 0 && Math.max(row, column) < size;
  const regionOf = (square) => isOn(square) && linesOf(square)[2];
  return rules === "regions" ? [path("borders", allSquares(size), sides(regionOf))] : [];
}

function drawRegions({ size, colours, linesOf }) {
  const squares = allSquares(size);
  const regions = colours.map((fill, region) => {
    const own = squares.filter((square) => linesOf(square)[2] === region);
    return svg("path", { class: "region", fill, d: own.map(outline).join("") });
  });
  const lines = colours.map((_, line) => `M0 ${line}H${size}M${line} 0V${size}`);
  return [
    svg("rect", { class: "light", width: size, height: size }),
    ...regions,
    svg("path", { class: "grid", d: lines.join("") }),
  ];
}

function drawChequers({ size }) {
  // Each row's dark squares are the dashes of one broad line.
  const rows = Array.from({ length: size }, (_, row) => `M${1 - (row % 2)} ${row + 0.5}H${size}`);
  return [
    svg("rect", { class: "light", width: size, height: size }),
    svg("path", { class: "dark", d: rows.join("") }),
    svg("rect", { class: "edge", width: size, height: size }),
  ];
}

export const drawBlocked = (squares) => [
  path("blocked", squares, outline),
  path("cross", squares, cross),
];

export const drawSquares = (puzzle) => [
  ...(puzzle.rules === "regions" ? drawRegions(puzzle) : drawChequers(puzzle)),
  ...drawBlocked(puzzle.blocked),
  ...drawBorders(puzzle),
];

export const drawAttacked = (squares) => [
  path("shade", squares, outline),
  path("shade-dots", squares, dot),
];

// A fixed queen is always on show, in outline if she is not among `queens`.
export const drawQueens = ({ fixed }, queens) => [
  ...fixed.map((queen) => box("plate", queen)),
  ...fixed.filter((queen) => !among(queens, queen)).map((queen) => crown("awaited", queen)),
  ...queens.map((queen) => crown(among(fixed, queen) ? "queen fixed" : "queen", queen)),
];

// Browsers misplace text with a tiny font size, so the labels have units of their own.
function drawLabels({ size, base }) {
  const stride = size <= 16 ? 1 : 5 * Math.ceil(size / 60);
  const labels = svg("g", { class: "labels", transform: `scale(${size / 1000})` });
  for (let line = 0; line < size; line += 1) {
    if ((line + base) % stride !== 0) continue;
    const offset = (1000 * (line + 0.5)) / size;
    labels.append(
      svg("text", { x: offset, y: -30 }, line + base),
      svg("text", { x: -32, y: offset }, line + base),
    );
  }
  return labels;
}

// Fills an <svg> with the puzzle's empty board, and puts the layers over it.
export function drawBoard(board, puzzle, ...layers) {
  if (!byId("queen")) {
    const queen = svg("path", { id: "queen", transform: "scale(.01)", d: puzzle.crown });
    document.body.append(svg("svg", { hidden: "" }, svg("defs", {}, queen)));
  }
  const side = Math.max(puzzle.size, 1);
  const [margin, whole] = [0.066 * side, 1.08 * side];
  board.setAttribute("viewBox", `${-margin} ${-margin} ${whole} ${whole}`);
  board.dataset.rules = puzzle.rules;
  board.replaceChildren(drawLabels(puzzle), ...drawSquares(puzzle), ...layers);
}
