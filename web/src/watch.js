// The Watch view: the player, on a search whose steps the core makes as they are needed.

import { createGrid } from "./grid.js";
import { byId } from "./player/elements.js";
import { mountPlayer } from "./player/player.js";
import { findFrame, readFrames } from "./player/replay.js";

// A search as player/replay.js describes it. It holds one excerpt of a few thousand frames. Each
// request to the core does a bounded amount of work, so it needs no worker.
function liveSearch(core, puzzle, spec) {
  let frames = [];
  const search = { puzzle, approach, solutions: () => core({ job: "solutions" }) };

  function load(goal) {
    const excerpt = core({ job: "approach", ...goal });
    frames = readFrames(puzzle.size, excerpt);
    Object.assign(search, { furthest: excerpt.furthest, isComplete: excerpt.isComplete });
  }

  function approach(goal) {
    if (!findFrame(frames, goal)) load(goal);
    const [frame, last] = [findFrame(frames, goal), frames.at(-1)];
    const isOver = search.isComplete && last.position === search.furthest.position;
    return { frame: frame ?? last, hasArrived: Boolean(frame) || isOver };
  }

  core({ job: "watch", puzzle: spec });
  // One look ahead finds the end of a small search, which gives the scrubber its length.
  load({});
  return search;
}

export function createWatch(page) {
  const player = mountPlayer();
  const fitGrid = createGrid(byId("player-board"), page.edit);
  return {
    element: byId("player"),
    load: () => player.load(liveSearch(page.core, page.puzzle, page.spec)),
    draw: () => fitGrid(page.puzzle),
    leave: player.pause,
  };
}
