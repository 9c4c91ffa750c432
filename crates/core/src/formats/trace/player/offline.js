// The start of the offline page, which holds one recorded search.

import { byId } from "./elements.js";
import { onLanguage, plural, say, translate } from "./language.js";
import { mountPlayer } from "./player.js";
import { readPuzzle } from "./puzzle.js";
import { recordedSearch } from "./replay.js";
import { mountSwitches } from "./switches.js";

function startOffline(data) {
  const puzzle = readPuzzle(data.puzzle);
  const search = recordedSearch(puzzle, data);
  const hasOwnTitle = byId("title").textContent !== plural(puzzle.size, "queen");
  mountSwitches();
  mountPlayer().load(search);
  onLanguage(() => {
    if (!hasOwnTitle) byId("title").textContent = say("title", puzzle.size);
    document.title = `${byId("title").textContent} · Queenside`;
    const { rules } = puzzle;
    byId("tagline").textContent = say(rules === "classic" ? "tagline" : `${rules}Rules`);
    byId("notice").textContent = search.isCutShort ? say("cutShort", search.furthest.tried) : "";
  });
  translate();
}

// In a notebook, follow JupyterLab's theme and make the frame as tall as the player.
function fitFrame(frame) {
  const root = document.documentElement;
  const { jpThemeLight } = frame.ownerDocument.body.dataset;
  if (jpThemeLight) root.style.colorScheme = jpThemeLight === "true" ? "light" : "dark";
  root.classList.add("framed");
  const fit = () => {
    frame.style.height = `${document.body.offsetHeight + 1}px`;
  };
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(document.body);
}

startOffline(JSON.parse(byId("trace").textContent));
if (window.frameElement) fitFrame(window.frameElement);
