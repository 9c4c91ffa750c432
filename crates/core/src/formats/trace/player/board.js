// The board. One unit is one square.

import { svg } from "./elements.js";

const outline = ({ row, column }) => `M${column} ${row}h1v1h-1z`;
const cross = ({ row, column }) => `M${column + 0.3} ${row + 0.3}l.4 .4m0-.4l-.4 .4`;
const dot = ({ row, column }) => `M${column + 0.5} ${row + 0.5}h0`;
const path = (className, squares, shape) =>
  svg("path", { class: className, d: squares.map(shape).join("") });
const crown = (className, { row, column }) =>
  svg("use", { class: className, href: "#queen", x: column, y: row });

export function drawSquares({ size, blocked }) {
  // Each row's dark squares are the dashes of one broad line.
  const rows = Array.from({ length: size }, (_, row) => `M${1 - (row % 2)} ${row + 0.5}H${size}`);
  return [
    svg("rect", { class: "light", width: size, height: size }),
    svg("path", { class: "dark", d: rows.join("") }),
    svg("rect", { class: "edge", width: size, height: size }),
    path("blocked", blocked, outline),
    path("blocked-cross", blocked, cross),
  ];
}

// A fixed queen is always on show, and faint until the search reaches her.
export function drawQueens({ fixed }, queens) {
  const among = (squares, { row, column }) =>
    squares.some((square) => square.row === row && square.column === column);
  const plate = ({ row, column }) =>
    svg("rect", {
      class: "plate",
      x: column + 0.05,
      y: row + 0.05,
      width: 0.9,
      height: 0.9,
      rx: 0.14,
    });
  return [
    ...fixed.map(plate),
    ...fixed.filter((queen) => !among(queens, queen)).map((queen) => crown("awaited", queen)),
    ...queens.map((queen) => crown(among(fixed, queen) ? "queen fixed" : "queen", queen)),
  ];
}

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

// The empty squares that share a line with a queen, from `firstRow` down: those above are settled.
function attackedSquares({ size, blocked }, queens, firstRow) {
  const lines = ({ row, column }) => [
    row,
    size + column,
    2 * size + row + column,
    5 * size + row - column,
  ];
  const taken = new Set(queens.flatMap(lines));
  const occupied = new Set([...queens, ...blocked].map(({ row, column }) => row * size + column));
  const squares = [];
  for (let index = firstRow * size; index < size * size; index += 1) {
    const square = { row: Math.floor(index / size), column: index % size };
    if (!occupied.has(index) && lines(square).some((line) => taken.has(line))) squares.push(square);
  }
  return squares;
}

function drawStep({ size }, step) {
  const { event, row, column, culprit } = step;
  const box = (x, y, width, height) =>
    svg("rect", {
      class: `cursor ${event}`,
      x: x + 0.04,
      y: y + 0.04,
      width: width - 0.08,
      height: height - 0.08,
      rx: 0.08,
    });
  if (event === "start" || size === 0) return [];
  if (event === "solution") return [box(0, 0, size, size)];
  if (event === "call" || event === "return") return [box(0, row, size, 1)];
  const marks = [box(column, row, 1, 1)];
  if (event === "remove") marks.push(crown("lifted", step));
  if (culprit) {
    // The line starts at the ring round the queen, and ends under the badge.
    const [across, down] = [column - culprit.column, row - culprit.row];
    const share = 0.47 / Math.hypot(across, down);
    const [cx, cy] = [culprit.column + 0.5, culprit.row + 0.5];
    const ends = {
      x1: cx + share * across,
      y1: cy + share * down,
      x2: column + 0.5,
      y2: row + 0.5,
    };
    marks.push(
      svg("line", { class: "attack", ...ends }),
      svg("circle", { class: "attack", cx, cy, r: 0.47 }),
    );
  }
  if (event === "reject") {
    marks.push(svg("circle", { class: "badge", cx: column + 0.5, cy: row + 0.5, r: 0.27 }));
    marks.push(
      svg("path", {
        class: "badge-cross",
        d: `M${column + 0.39} ${row + 0.39}l.22 .22m0-.22l-.22 .22`,
      }),
    );
  }
  return marks;
}

export function createBoard(board, trace) {
  const side = Math.max(trace.size, 1);
  const margin = 0.066 * side;
  const [position, marks] = [svg("g", {}), svg("g", {})];
  board.setAttribute(
    "viewBox",
    `${-margin} ${-margin} ${side + 1.2 * margin} ${side + 1.2 * margin}`,
  );
  board.append(drawLabels(trace), ...drawSquares(trace), position, marks);

  let shown = null;
  return (frame) => {
    const queens = trace.queensAt(frame);
    const description = `Queens on ${queens.map(trace.name).join(", ") || "no square"}`;
    // Most steps move no queen, and a large board has many squares to shade.
    if (description !== shown) {
      shown = description;
      const attacked = attackedSquares(trace, [...trace.fixed, ...queens], queens.length);
      position.replaceChildren(
        path("shade", attacked, outline),
        path("shade-dots", attacked, dot),
        ...drawQueens(trace, queens),
      );
      board.setAttribute("aria-label", description);
    }
    marks.replaceChildren(...drawStep(trace, frame.step));
  };
}
