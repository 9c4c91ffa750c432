// The Watch view: the player, on a search whose steps the core makes as they are needed.

import { createGrid } from "./grid.js";
import { byId } from "./player/elements.js";
import { mountPlayer } from "./player/player.js";
import { findFrame, readFrames } from "./player/replay.js";

// A search as player/replay.js describes it. It holds one excerpt of a few thousand frames. Each
// request to the core does a bounded amount of work, so it needs no worker.
function liveSearch(core, board, puzzle) {
  let frames = [];
  const search = { puzzle: board, approach, solutions };

  // The core holds a thousand, and meets others again on its way to one of them, unless that is far.
  function solutions(first = 1, last = 0) {
    const numbers = Array.from({ length: last + 1 - first }, (_, at) => first + at);
    for (let sought = null; ; ) {
      const held = core({ job: "solutions" });
      const heldNumbers = new Set(held.map(({ number }) => number));
      const missing = numbers.findLast((number) => !heldNumbers.has(number));
      if (!missing || missing === sought) return held;
      sought = missing;
      core({ job: "approach", solution: missing });
    }
  }

  function load(goal) {
    const excerpt = core({ job: "approach", ...goal });
    frames = readFrames(board.size, excerpt);
    Object.assign(search, { furthest: excerpt.furthest, isComplete: excerpt.isComplete });
  }

  function approach(goal) {
    if (!findFrame(frames, goal)) load(goal);
    const [frame, last] = [findFrame(frames, goal), frames.at(-1)];
    const isOver = search.isComplete && last.position === search.furthest.position;
    return { frame: frame ?? last, hasArrived: Boolean(frame) || isOver };
  }

  core({ job: "watch", puzzle });
  // One look ahead finds the end of a small search, which gives the scrubber its length.
  load({});
  return search;
}

export function createWatch(page) {
  const player = mountPlayer();
  const fitGrid = createGrid(byId("player-board"), { tap: page.edit, isPlayer: true });
  return {
    load: () => player.load(liveSearch(page.core, page.board, page.store.state().puzzle)),
    draw: () => fitGrid(page.board),
    pause: player.pause,
  };
}
