// The state of each method: its stack, and the stack method's arrays.

import { byId, html, svg } from "./elements.js";
import { say } from "./language.js";
import { bottomUp } from "./replay.js";

// On larger boards the panels show the top of each stack, and count the rest.
const MOST_LEVELS = 10;
const MOST_SLOTS = 10;
const SLOTS_IN_WINDOW = 6;

const queenIcon = () => svg("svg", { viewBox: "0 0 1 1" }, svg("use", { href: "#queen" }));

function slot(className, number, isPlaced = false) {
  const element = html("span", `slot ${className}`, ...(isPlaced ? [queenIcon()] : []), number);
  element.classList.toggle("placed", isPlaced);
  return element;
}

// A phone has room for the row's number only.
const rowLabel = (row, words) =>
  html("span", "label", html("span", "long", words), html("span", "short", `${row}:`));

// One line for each row of the board, so that both stacks grow downwards as the search does.
function showLevels(list, size, depth, describe) {
  const count = Math.min(size, MOST_LEVELS);
  const first = Math.max(0, depth - count);
  const level = (_, index) =>
    index === 0 && first > 0
      ? html("li", "elided", say("rowsAbove", first + 1))
      : (describe(first + index) ?? html("li", "vacant"));
  list.replaceChildren(...Array.from({ length: count }, level));
}

// The columns that a level shows: all of them, or a window that starts at `column`.
function slots(size, column, slotAt) {
  const first = size <= MOST_SLOTS ? 0 : Math.max(0, Math.min(column, size - SLOTS_IN_WINDOW));
  const count = size <= MOST_SLOTS ? size : SLOTS_IN_WINDOW;
  const shown = Array.from({ length: count }, (_, index) => slotAt(first + index));
  const rest = size - first - count;
  if (size > MOST_SLOTS) shown.push(slot("rest", rest > 0 ? `+${rest}` : ""));
  return shown;
}

function showCalls({ size, base }, frame) {
  const calls = bottomUp(frame.calls);
  showLevels(byId("calls"), size, calls.length, (row) => {
    const call = calls[row];
    if (!call) return null;
    const slotAt = (column) => {
      if (column !== call.column) return slot(column < call.column ? "gone" : "", column + base);
      return slot(call.placed ? "" : "gone current", column + base, call.placed);
    };
    const label = rowLabel(row + base, `solve(${row + base})`);
    const className = call === frame.calls ? "call top" : "call";
    return html("li", className, label, ...slots(size, call.column, slotAt));
  });
  byId("call-depth").textContent = say("calls", calls.length);
}

function showNodes({ size, base }, { nodes, popped }) {
  const rows = [];
  for (const node of bottomUp(nodes)) {
    rows[node.row] ??= new Map();
    rows[node.row].set(node.column, node);
  }
  if (popped) rows[popped.row] ??= new Map();
  showLevels(byId("nodes"), size, rows.length, (row) => {
    if (!rows[row]) return null;
    const justPopped = popped?.row === row ? popped.column : Infinity;
    const slotAt = (column) => {
      const node = rows[row].get(column);
      if (column === justPopped) return slot("gone current", column + base);
      if (!node) return slot("", "");
      const chip = slot(node === nodes ? "node top" : "node", column + base, node.placed);
      chip.title = say("node", row + base, column + base, node.placed);
      return chip;
    };
    const first = Math.min(justPopped, ...rows[row].keys());
    const label = rowLabel(row + base, say("row", row + base));
    return html("li", "", label, ...slots(size, first, slotAt));
  });
  byId("stack-height").textContent = say("nodes", nodes?.height ?? 0);
}

// Each array as 0s and 1s. The entries that the current step reads or writes are boxed.
function createArray(id, length, indexOf) {
  const cells = Array.from({ length: Math.max(length, 0) }, () => html("span", "", "0"));
  byId(id).replaceChildren(...cells);
  return (queens, square) => {
    const taken = new Set(queens.map(indexOf));
    cells.forEach((cell, index) => {
      const className = `${taken.has(index) ? "taken" : "free"}${square && index === indexOf(square) ? " read" : ""}`;
      if (cell.className === className) return;
      cell.className = className;
      cell.textContent = taken.has(index) ? "1" : "0";
    });
  };
}

export function createMethods(puzzle) {
  const { size, rules, linesOf } = puzzle;
  const [panel, isClassic] = [byId("arrays"), rules === "classic"];
  byId("player").style.setProperty("--levels", Math.min(size, MOST_LEVELS));
  panel.style.setProperty("--entries", Math.max(2 * size - 1, 1));
  panel.classList.toggle("bars", size > MOST_SLOTS);
  // Under the other rules the arrays decide nothing.
  panel.hidden = !isClassic;
  byId("stack-aside").hidden = isClassic;
  byId("stack-aside").textContent = say("asksQueens");
  byId("recursive-aside").textContent = say(isClassic ? "noArrays" : "asksQueens");
  const arrays = [
    createArray("columns", size, (square) => linesOf(square)[1]),
    createArray("rising", 2 * size - 1, (square) => linesOf(square)[2]),
    createArray("falling", 2 * size - 1, (square) => linesOf(square)[3]),
  ];
  return (frame) => {
    showCalls(puzzle, frame);
    showNodes(puzzle, frame);
    const { step } = frame;
    const queens = bottomUp(frame.nodes).filter((node) => node.placed);
    const usesArrays = Number.isInteger(step.column) && (step.reason ?? "queen") === "queen";
    for (const show of arrays) show(queens, usesArrays ? step : null);
  };
}
