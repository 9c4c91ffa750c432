// Turns the recorded steps of both methods into frames. Nothing here searches or judges a square.
//
// A frame is one step of the recursion, with the stack's steps that belong to it. Its stacks are
// linked lists that share their tails with the frame before, so every frame of an excerpt can be
// kept and any one shown at once.

import { squareOf } from "./puzzle.js";

// The letters that packed.rs writes.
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

function* readSteps(packed) {
  for (const [, letter, digits] of packed.matchAll(/([A-Z])([0-9a-f]*)/g)) {
    const [event, reason] = EVENTS[letter];
    const [row, column, ...by] = digits.match(/../g)?.map((pair) => parseInt(pair, 16)) ?? [];
    yield { event, reason, row, column, culprit: by.length ? squareOf(by) : null };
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

export const queensAt = (frame) => bottomUp(frame.calls).filter((call) => call.placed);

// An excerpt begins with the search, or else just after the last of `queens` was placed.
function frameBefore(size, { queens = [], ...counts }) {
  const zeros = { position: 0, tried: 0, placed: 0, found: 0, deepest: 0, tallest: 0 };
  const frame = { step: { event: "start" }, calls: null, nodes: null, ...zeros, ...counts };
  for (const [row, queen] of queens.entries()) {
    frame.calls = pushed(frame.calls, { row, column: queen, placed: true });
    for (let column = size - 1; column >= queen; column -= 1) {
      frame.nodes = pushed(frame.nodes, { row, column, placed: column === queen });
    }
  }
  return frame;
}

export function readFrames(size, excerpt) {
  const frames = [frameBefore(size, excerpt.start ?? {})];
  const stackSteps = readSteps(excerpt.stack);
  let waiting = stackSteps.next().value;

  for (const step of readSteps(excerpt.recursive)) {
    const frame = { ...frames.at(-1), step, popped: null };
    const take = (event) => {
      if (waiting?.event !== event) return false;
      applyStack(frame, waiting);
      waiting = stackSteps.next().value;
      return true;
    };
    frame.position += 1;
    applyRecursive(frame, step);
    if (step.event === "call") {
      while (waiting?.event === "push") take("push");
    } else if (take(step.event)) {
      take("pop");
    }
    frames.push(frame);
  }
  return frames[0].position === 0 ? frames : frames.slice(1);
}

// A goal is `{ position }` or `{ solution }`, whose numbers count from 1.
export function findFrame(frames, { position, solution }) {
  if (solution === undefined) return frames[position - frames[0].position];
  return frames.find(({ step, found }) => found === solution && step.event === "solution");
}

// What the player needs of a search, here of one that was recorded beforehand:
// - `approach(goal)` gives the goal's frame, or one on the way there if that is far;
// - `furthest` is the last frame known, and `isComplete` says that none follows it;
// - `solutions(first, last)` lists the solutions known, or if they are many then some, with those
//   from `first` to `last` if it can.
// The gallery notes in `seen` how many solutions it has shown, and in `hasEnded` that those are all.
export function recordedSearch(puzzle, data) {
  const frames = readFrames(puzzle.size, data);
  const solutions = frames
    .filter(({ step }) => step.event === "solution")
    .map((frame) => {
      const columns = queensAt(frame).map(({ column }) => column);
      return { number: frame.found, position: frame.position, columns };
    });
  const furthest = frames.at(-1);
  return {
    puzzle,
    furthest,
    isComplete: true,
    isCutShort: data.cutShort,
    approach: (goal) => ({ frame: findFrame(frames, goal) ?? furthest, hasArrived: true }),
    solutions: () => solutions,
  };
}
