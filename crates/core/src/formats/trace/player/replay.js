// Turns the recorded steps of both methods into frames. Nothing here searches or judges a square.
//
// A frame is one step of the recursion, with the stack's steps that belong to it. Its stacks are
// linked lists that share their tails with the frame before, so every frame can be kept and any
// one shown at once.

// The letters that page.rs writes.
const EVENTS = {
  Q: ["reject", "queen"],
  F: ["reject", "fixed"],
  B: ["reject", "blocked"],
  X: ["reject", "excluded"],
  P: ["place"],
  S: ["solution"],
  L: ["remove"],
  C: ["call"],
  R: ["return"],
  U: ["push"],
  O: ["pop"],
};

function squareAt(digits, start) {
  const number = (at) => parseInt(digits.slice(at, at + 2), 16);
  return { row: number(start), column: number(start + 2) };
}

function readSquares(digits) {
  return Array.from({ length: digits.length / 4 }, (_, index) => squareAt(digits, 4 * index));
}

function* readSteps(packed) {
  for (const [, letter, digits] of packed.matchAll(/([A-Z])([0-9a-f]*)/g)) {
    const [event, reason] = EVENTS[letter];
    const culprit = digits.length > 4 ? squareAt(digits, 4) : null;
    yield { event, reason, culprit, ...squareAt(digits, 0) };
  }
}

const pushed = (below, item) => ({ ...item, below, height: (below?.height ?? 0) + 1 });

export function bottomUp(top) {
  const items = [];
  for (let item = top; item; item = item.below) items.push(item);
  return items.reverse();
}

function applyRecursive(frame, { event, row, column }) {
  const { calls } = frame;
  if (event === "call") frame.calls = pushed(calls, { row, column: -1, placed: false });
  else if (event === "return") frame.calls = calls.below;
  else if (event !== "solution") frame.calls = { ...calls, column, placed: event === "place" };

  if (event === "reject" || event === "place") frame.tried += 1;
  if (event === "place") frame.placed += 1;
  if (event === "solution") frame.found += 1;
  frame.deepest = Math.max(frame.deepest, frame.calls?.height ?? 0);
}

function applyStack(frame, { event, row, column }) {
  const { nodes } = frame;
  if (event === "push") frame.nodes = pushed(nodes, { row, column, placed: false });
  else if (event === "place") frame.nodes = { ...nodes, placed: true };
  else if (event === "pop") [frame.popped, frame.nodes] = [nodes, nodes.below];
  frame.tallest = Math.max(frame.tallest, frame.nodes?.height ?? 0);
}

export function readTrace(data) {
  const counts = { tried: 0, placed: 0, found: 0, deepest: 0, tallest: 0 };
  const frames = [{ step: { event: "start" }, calls: null, nodes: null, popped: null, ...counts }];
  const solutionFrames = [];
  const stackSteps = readSteps(data.stack);
  let waiting = stackSteps.next().value;

  for (const step of readSteps(data.recursive)) {
    const frame = { ...frames.at(-1), step, popped: null };
    const take = (event) => {
      if (waiting?.event !== event) return false;
      applyStack(frame, waiting);
      waiting = stackSteps.next().value;
      return true;
    };
    applyRecursive(frame, step);
    if (step.event === "call") {
      while (waiting?.event === "push") take("push");
    } else if (take(step.event)) {
      take("pop");
    }
    if (step.event === "solution") solutionFrames.push(frames.length);
    frames.push(frame);
  }

  const { size, base, cutShort } = data;
  const [fixed, blocked] = [data.fixed, data.blocked].map(readSquares);
  const queensAt = (frame) => bottomUp(frame.calls).filter((call) => call.placed);
  const name = ({ row, column }) => `(${row + base},\u00a0${column + base})`;
  return { size, base, cutShort, fixed, blocked, frames, solutionFrames, queensAt, name };
}
