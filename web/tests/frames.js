// What the player shows, and what it should show by the jsonl traces of the same search.

import assert from "node:assert/strict";
import { PHONES, page, placesOnScreen, run } from "./browser.js";

const SHARED = ["reject", "place", "solution", "remove"];

// Moves the scrubber to each position, and reads the page there. For null, it stays.
export const readAt = (positions, frame = page) =>
  frame
    .evaluate((positions) => {
      const all = (selector) => [...document.querySelectorAll(`#player ${selector}`)];
      const numbers = (element, names) => names.map((name) => Number(element.getAttribute(name)));
      const scrubber = document.getElementById("scrubber");
      const readings = positions.map((position) => {
        if (position !== null) {
          scrubber.value = position;
          scrubber.dispatchEvent(new Event("input"));
        }
        return {
          position: Number(scrubber.value),
          queens: all("#board .queen").map((queen) => numbers(queen, ["y", "x"])),
          culprit: all("#board circle.attack").flatMap((ring) =>
            numbers(ring, ["cy", "cx"]).map(Math.floor),
          ),
          calls: all("#calls .call").length,
          nodes: all("#nodes .node")
            .map((node) => node.title)
            .sort(),
          arrays: all("#arrays:not([hidden]) dd").map((array) => array.textContent),
          linesLit: all(".code [aria-current]").length,
          found: Number(all("[aria-selected=true]")[0]?.dataset.number ?? 0),
          totals: all(".totals dd").map((total) => Number(total.textContent.replaceAll(",", ""))),
        };
      });
      // One string crosses to the test far sooner than many objects.
      return JSON.stringify(readings);
    }, positions)
    .then(JSON.parse);

export const shown = async (frame) => (await readAt([null], frame))[0];

// Returns a function that gives the frame of a position, with the number of frames as its `count`.
export function expectedFrames(size, ...options) {
  const steps = (method) =>
    run("queenside", "trace", size, ...options, "--method", method, "--format", "jsonl")
      .split("\n")
      .slice(0, -2)
      .map((line) => JSON.parse(line));
  const waiting = steps("stack").reverse();
  const states = [{ queens: [], nodes: [], calls: 0, found: 0, totals: [0, 0, 0, 0] }];
  for (const step of steps("recursive")) {
    const { event, row, column } = step;
    let { queens, nodes, calls, found, totals } = states.at(-1);
    if (SHARED.includes(event)) assert.equal(JSON.stringify(waiting.pop()), JSON.stringify(step));
    while (waiting.at(-1)?.event === (event === "call" ? "push" : "pop")) {
      const own = waiting.pop();
      nodes = event === "call" ? [...nodes, own] : nodes.slice(0, -1);
    }
    if (event === "place") queens = [...queens, [row, column]];
    if (event === "remove") queens = queens.slice(0, -1);
    calls += (event === "call") - (event === "return");
    found += event === "solution";
    totals = [
      totals[0] + (event === "place" || event === "reject"),
      totals[1] + (event === "place"),
      Math.max(totals[2], calls),
      Math.max(totals[3], nodes.length),
    ];
    states.push({ queens, nodes, calls, found, totals, culprit: step.queen });
  }

  function frameAt(position) {
    const { nodes, culprit = [], ...state } = states[position];
    const array = (length, indexOf) =>
      Array.from({ length }, (_, at) =>
        Number(state.queens.some((queen) => indexOf(...queen) === at)),
      ).join("");
    const arrays = [
      array(size, (_, column) => column),
      array(2 * size - 1, (row, column) => row + column),
      array(2 * size - 1, (row, column) => row - column + size - 1),
    ];
    const title = ({ row, column }) =>
      `row ${row}, column ${column}, ${state.queens[row]?.[1] === column ? "" : "not "}placed`;
    return {
      ...state,
      position,
      culprit,
      nodes: nodes.map(title).sort(),
      arrays: options.includes("--rules") ? [] : arrays,
      linesLit: position > 0 ? 2 : 0,
    };
  }
  const solutionAt = (number) => states.findIndex(({ found }) => found === number);
  return Object.assign(frameAt, { count: states.length, solutionAt });
}

export async function expectPositions(frameAt, positions) {
  assert.deepEqual(await readAt(positions), positions.map(frameAt));
}

export const scattered = (frameAt, length) =>
  Array.from({ length }, (_, hop) => (7919 * hop + frameAt.count - 1) % frameAt.count);

// The board, the sentence, both stacks and the controls show together on a phone, and stay still.
export async function expectPhonesToFit(positions) {
  const parts = ["#player-board", "#narration", "#calls", "#nodes", "#play", "#speed"];
  for (const phone of PHONES) {
    await page.setViewport(phone);
    const first = await placesOnScreen(parts);
    assert(first[0].width >= 170, `the board is ${first[0].width} wide`);
    for (const position of positions) {
      await readAt([position]);
      assert.deepEqual(await placesOnScreen(parts), first);
    }
  }
}
