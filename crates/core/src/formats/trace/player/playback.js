// Moves through a search. Its motion is "paused", "playing" at the chosen speed, or "hurrying"
// towards a goal that takes more than one moment to reach.

import { clamp } from "./elements.js";

export function createPlayback(search, stepsPerSecond, show) {
  let animation = null;
  const playback = { frame: null, motion: "paused", seek, pause, toggle };
  const isAtEnd = ({ position }) => search.isComplete && position === search.furthest.position;

  function move(frame, motion, next) {
    cancelAnimationFrame(animation);
    if (motion !== "paused") animation = requestAnimationFrame(next);
    const hasChanged = frame !== playback.frame || motion !== playback.motion;
    Object.assign(playback, { frame, motion });
    if (hasChanged) show(frame, motion);
  }

  function seek(goal) {
    const { frame, hasArrived } = search.approach(goal);
    move(frame, hasArrived ? "paused" : "hurrying", () => seek(goal));
  }

  function pause() {
    move(playback.frame, "paused");
  }

  function toggle() {
    if (playback.motion !== "paused") return pause();
    if (isAtEnd(playback.frame)) seek({ position: 0 });
    let [before, due] = [performance.now(), 1];
    const tick = (now) => {
      // Time spent in a hidden tab is not made up for.
      due += (clamp(0, now - before, 250) / 1000) * stepsPerSecond();
      before = now;
      const { frame } = search.approach({ position: playback.frame.position + Math.floor(due) });
      due %= 1;
      move(frame, isAtEnd(frame) ? "paused" : "playing", tick);
    };
    move(playback.frame, "playing", tick);
  }

  return playback;
}
