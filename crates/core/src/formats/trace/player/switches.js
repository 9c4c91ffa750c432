// The switches for language and theme, and the keys of the whole page.

import { byId } from "./elements.js";
import { setLanguage } from "./language.js";
import { SWITCHES_MARKUP } from "./markup.js";

// `actionFor(key, target)` may return what a key, named in lower case, should do.
export function onKey(actionFor) {
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.matches("input:not([type=range], [type=checkbox]), select:not(#speed)"))
      return;
    const action = actionFor(event.key.toLowerCase(), event.target);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

// `remember(name, value)` hears of each choice.
export function mountSwitches(container, remember = () => {}) {
  const root = document.documentElement;
  const actions = {
    t: () => {
      const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
      root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
      remember("theme", root.dataset.theme);
    },
    l: () => {
      setLanguage(root.lang === "en" ? "zh" : "en");
      remember("language", root.lang);
    },
  };
  container.insertAdjacentHTML("beforeend", SWITCHES_MARKUP);
  byId("theme").addEventListener("click", actions.t);
  byId("language").addEventListener("click", actions.l);
  onKey((key) => actions[key]);

  // A button that was reached with Tab keeps Space. One that was clicked leaves it to the page.
  document.addEventListener("click", ({ target, detail }) => {
    if (detail > 0) target.closest("button")?.blur();
  });
}
