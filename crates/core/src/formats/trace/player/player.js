// The controls, and the start of it all.

import { createBoard } from "./board.js";
import { byId, grouped, plural, svg } from "./elements.js";
import { createGallery } from "./gallery.js";
import { createMethods } from "./methods.js";
import { narrate } from "./narration.js";
import { readTrace } from "./replay.js";

const trace = readTrace(JSON.parse(byId("trace").textContent));
const last = trace.frames.length - 1;
const [scrubber, speed] = [byId("scrubber"), byId("speed")];
const views = [createBoard(byId("board"), trace), createMethods(trace), createGallery(trace, seek)];
let position = 0;
let animation = null;

const nextSolution = () => trace.solutionFrames.find((index) => index > position);
const previousSolution = () => trace.solutionFrames.findLast((index) => index < position);

function show(index) {
  position = Math.max(0, Math.min(index, last));
  const frame = trace.frames[position];
  for (const view of views) view(frame);
  [byId("event").textContent, byId("sentence").textContent] = narrate(trace, frame);
  byId("narration").dataset.event = frame.step.event;
  for (const total of ["tried", "placed", "deepest", "tallest"]) {
    byId(total).textContent = grouped(frame[total]);
  }
  scrubber.value = position;
  scrubber.style.setProperty("--done", `${(100 * position) / Math.max(last, 1)}%`);
  byId("position").textContent = `${grouped(position)} / ${grouped(last)}`;

  // Not `disabled`, which would take the keyboard's focus away.
  const dim = (id, isIdle) => byId(id).setAttribute("aria-disabled", isIdle);
  dim("back", position === 0);
  dim("forward", position === last);
  dim("previous-solution", previousSolution() === undefined);
  dim("next-solution", nextSolution() === undefined);
}

function setPlaying(isPlaying) {
  cancelAnimationFrame(animation);
  animation = null;
  byId("play").setAttribute("aria-label", isPlaying ? "Pause" : "Play");
  // A screen reader could not keep up with a running search.
  byId("narration").setAttribute("aria-live", isPlaying ? "off" : "polite");
  if (!isPlaying) return;

  if (position === last) show(0);
  let [before, due] = [performance.now(), 1];
  const tick = (now) => {
    // Time spent in a hidden tab is not made up for.
    due += (Math.max(0, Math.min(now - before, 250)) / 1000) * Number(speed.value);
    before = now;
    if (due >= 1) show(position + Math.floor(due));
    due %= 1;
    if (position === last) setPlaying(false);
    else animation = requestAnimationFrame(tick);
  };
  animation = requestAnimationFrame(tick);
}

function seek(index = position) {
  setPlaying(false);
  show(index);
}

function changeSpeed(by) {
  speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + by, speed.length - 1));
}

function switchTheme() {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
}

const buttons = {
  play: () => setPlaying(animation === null),
  back: () => seek(position - 1),
  forward: () => seek(position + 1),
  "previous-solution": () => seek(previousSolution()),
  "next-solution": () => seek(nextSolution()),
  theme: switchTheme,
};

// A presenter's remote sends Page Up and Page Down.
const keys = {
  " ": buttons.play,
  arrowleft: buttons.back,
  arrowright: buttons.forward,
  pageup: buttons.back,
  pagedown: buttons.forward,
  p: buttons["previous-solution"],
  n: buttons["next-solution"],
  home: () => seek(0),
  end: () => seek(last),
  "-": () => changeSpeed(-1),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  t: switchTheme,
};

for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
scrubber.addEventListener("input", () => seek(Number(scrubber.value)));
document.addEventListener("keydown", (event) => {
  const action = keys[event.key.toLowerCase()];
  // Space still opens the menu, and presses a button that was reached with Tab.
  const isTaken = event.key === " " && event.target.matches("select, button:not([data-clicked])");
  if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});
document.addEventListener("pointerdown", ({ target }) => {
  target.closest("button")?.setAttribute("data-clicked", "");
});
document.addEventListener("focusout", ({ target }) => target.removeAttribute("data-clicked"));

// In a notebook, follow JupyterLab's theme and make the frame as tall as the player.
if (window.frameElement) {
  const { jpThemeLight } = window.frameElement.ownerDocument.body.dataset;
  if (jpThemeLight)
    document.documentElement.dataset.theme = jpThemeLight === "true" ? "light" : "dark";
  document.documentElement.classList.add("framed");
  const fit = () => {
    window.frameElement.style.height = `${document.body.offsetHeight + 1}px`;
  };
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(document.body);
}

if (trace.cutShort) {
  byId("cut-short").hidden = false;
  byId("cut-short").textContent =
    `Cut short: the step limit stopped this search after ${plural(trace.frames[last].tried, "square")} ` +
    "tried, so there may be more solutions. Raise the limit to see the rest.";
}
scrubber.max = last;
byId("position").style.minWidth = `${2 * grouped(last).length + 2}ch`;
byId("marks").append(
  svg("path", { d: trace.solutionFrames.map((index) => `M${index / last} 0v1`).join("") }),
);
seek(0);
