// Puts the player into the element #player, and connects its controls.

import { byId, clamp, connect } from "./elements.js";
import { createGallery } from "./gallery.js";
import { addWords, onLanguage, say } from "./language.js";
import { searchLegend } from "./legend.js";
import { createListings } from "./listings.js";
import { createBoard } from "./marks.js";
import { PLAYER_MARKUP } from "./markup.js";
import { createMethods } from "./methods.js";
import { createNarration } from "./narration.js";
import { createPlayback } from "./playback.js";
import { createScrubber, solutionBefore } from "./scrubber.js";
import { STEP_WORDS } from "./sentences.js";
import { onKey } from "./switches.js";
import { PLAYER_WORDS } from "./words.js";

const SPEEDS = [1, 2, 5, 15, 60, 300, 2000];

function createViews(search) {
  const { puzzle } = search;
  byId("legend").replaceChildren(...searchLegend(puzzle));
  const ofPuzzle = [
    createBoard(byId("board"), puzzle),
    createListings(puzzle),
    createMethods(puzzle),
  ];
  return [...ofPuzzle, createNarration(search), createScrubber(search), createGallery(search)];
}

// Returns `load(search)`, which takes a search as replay.js describes it, and `pause()`.
export function mountPlayer() {
  addWords({ ...PLAYER_WORDS, ...STEP_WORDS });
  byId("player").innerHTML = PLAYER_MARKUP;
  const [scrubber, speed, gallery] = ["scrubber", "speed", "gallery"].map(byId);
  speed.append(...SPEEDS.map((steps) => new Option("", steps, steps === 2, steps === 2)));
  let [search, playback, views] = [null, null, []];

  function show(frame, motion) {
    for (const view of views) view(frame, motion);
  }
  const seekSolution = (solution) => {
    const exists = solution > 0 && !(search.isComplete && solution > search.furthest.found);
    if (exists) playback.seek({ solution });
  };
  const step = (by) => playback.seek({ position: Math.max(playback.frame.position + by, 0) });
  const changeSpeed = (by) => {
    speed.selectedIndex = clamp(0, speed.selectedIndex + by, speed.length - 1);
  };

  connect({
    start: () => playback.seek({ position: 0 }),
    end: () => playback.seek({ position: Number.MAX_SAFE_INTEGER }),
    play: () => playback.toggle(),
    back: () => step(-1),
    forward: () => step(1),
    "previous-solution": () => seekSolution(solutionBefore(playback.frame)),
    "next-solution": () => seekSolution(playback.frame.found + 1),
  });
  // These are the keys that have no button.
  const keys = {
    escape: () => playback.pause(),
    "-": () => changeSpeed(-1),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
  };
  const galleryKeys = {
    arrowleft: () => byId("previous-solution").click(),
    arrowright: () => byId("next-solution").click(),
  };
  scrubber.addEventListener("input", () => playback.seek({ position: Number(scrubber.value) }));
  gallery.addEventListener("click", ({ target }) => {
    seekSolution(Number(target.closest(".thumbnail")?.dataset.number));
    // After a click, the arrow keys should still make single steps.
    gallery.blur();
  });
  onKey((key, target) => {
    if (playback && !byId("player").hidden)
      return (target === gallery && galleryKeys[key]) || keys[key];
  }, true);
  onLanguage(() => {
    for (const option of speed.options) option.text = say("perSecond", Number(option.value));
    if (!playback) return;
    views = createViews(search);
    show(playback.frame, playback.motion);
  });

  const pause = () => playback?.pause();
  function load(next) {
    pause();
    [search, views] = [next, createViews(next)];
    playback = createPlayback(search, () => Number(speed.value), show);
    playback.seek({ position: 0 });
  }
  return { load, pause };
}
