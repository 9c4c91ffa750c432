// The key to the marks on the board, drawn by the code that draws the marks.

import { drawAttacked, drawBlocked, drawQueens } from "./board.js";
import { html, svg } from "./elements.js";
import { say } from "./language.js";
import { drawRejection, ring } from "./marks.js";

const CORNER = { row: 0, column: 0 };

export function legendEntry(words, marks) {
  const square = svg("rect", { class: "light", width: 1, height: 1 });
  const sample = svg("svg", { viewBox: "0 0 1 1", "aria-hidden": true }, square, ...marks(CORNER));
  return html("li", "", sample, say(words));
}

export function puzzleLegend({ fixed, blocked }) {
  const plated = (at) => drawQueens({ fixed: [at] }, [at]);
  return [
    ...(fixed.length ? [legendEntry("markFixed", plated)] : []),
    ...(blocked.length ? [legendEntry("markBlocked", (at) => drawBlocked([at]))] : []),
  ];
}

export const attackedLegend = () => legendEntry("markAttacked", (at) => drawAttacked([at]));

export const searchLegend = (puzzle) => [
  attackedLegend(),
  legendEntry("markRejected", drawRejection),
  legendEntry("markCulprit", (at) => [...drawQueens({ fixed: [] }, [at]), ring(at)]),
  ...puzzleLegend(puzzle),
  html("li", "", html("i", "tick"), say("markTick")),
];
