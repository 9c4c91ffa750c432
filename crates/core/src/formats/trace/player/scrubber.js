// Where the search stands: the scrubber, the state of the buttons, and the totals.

import { byId, dim, svg } from "./elements.js";
import { grouped, say } from "./language.js";

const ICONS = { play: "M8 5v14l12-7z", pause: "M6 5h4v14H6zM14 5h4v14h-4z" };

export const solutionBefore = ({ step, found }) => (step.event === "solution" ? found - 1 : found);

export function createScrubber(search) {
  const scrubber = byId("scrubber");
  let ticked = null;
  return (frame, motion) => {
    const { position } = frame;
    const { furthest, isComplete } = search;
    const last = furthest.position;
    scrubber.max = last;
    scrubber.value = position;
    const whole = grouped(last) + (isComplete ? "" : "+");
    byId("position").textContent = `${grouped(position)} / ${whole}`;
    byId("position").style.setProperty("--digits", 2 * whole.length + 2);
    for (const total of ["tried", "placed", "deepest", "tallest"]) {
      byId(total).textContent = grouped(frame[total]);
    }

    if (ticked !== last) {
      ticked = motion === "hurrying" ? null : last;
      // Ticks for only some of the solutions would mislead.
      const known = ticked === null ? [] : search.solutions();
      const ticks = known.length === furthest.found ? known : [];
      const d = ticks.map((solution) => `M${solution.position / last} 0v1`).join("");
      byId("marks").replaceChildren(svg("path", { d }));
    }

    for (const id of ["start", "back"]) dim(id, position === 0);
    for (const id of ["end", "forward"]) dim(id, isComplete && position === last);
    dim("previous-solution", solutionBefore(frame) === 0);
    dim("next-solution", isComplete && frame.found === furthest.found);
    const action = motion === "paused" ? "play" : "pause";
    byId("play").querySelector("path").setAttribute("d", ICONS[action]);
    byId("play").title = byId("play").ariaLabel = say(action);
  };
}
