// The switches for language and theme, and the keys of the whole page.

import { byId, connect } from "./elements.js";
import { setLanguage } from "./language.js";
import { SWITCHES_MARKUP } from "./markup.js";

// A closed menu takes these keys for a choice, long after the click that gave it the focus. It keeps
// only the up and down arrows, and those only if the keyboard led to it.
export const isMenuKey = (key, target) =>
  target.matches("select:not(.pointed-at)") && /^arrow(up|down)$/.test(key);
const CHOOSING_KEYS = /^(.|arrow.*|home|end|page.*)$/;

// `actionFor(key, target)` may return what a key should do. A key's name is in lower case, as in
// "space" or "control+shift+z". With `isFirst`, it is asked before the others.
export function onKey(actionFor, isFirst = false) {
  const listener = (event) => {
    const { key = "", target, ctrlKey, metaKey, shiftKey, altKey } = event;
    if (event.defaultPrevented || altKey) return;
    if (target.matches("input:not([type=range], [type=checkbox]), textarea")) return;
    const held = ctrlKey || metaKey ? `control+${shiftKey ? "shift+" : ""}` : "";
    const action = actionFor(held + key.toLowerCase().replace(" ", "space"), target);
    if (!action) return;
    event.preventDefault();
    action();
  };
  document.addEventListener("keydown", listener, { capture: isFirst });
}

// A key presses the control on show that names it in `aria-keyshortcuts`.
function shortcut(key, target) {
  if (key === "space" && target.matches("button")) return;
  const controls = document.querySelectorAll(`[aria-keyshortcuts~="${CSS.escape(key)}" i]`);
  const control = [...controls].find((one) => one.checkVisibility({ visibilityProperty: true }));
  return control && (() => control.click());
}

// `remember(name, value)` hears of each choice.
export function mountSwitches(remember = () => {}) {
  const root = document.documentElement;
  byId("switches").innerHTML = SWITCHES_MARKUP;
  connect({
    theme: () => {
      const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
      root.style.colorScheme = (root.style.colorScheme || system) === "dark" ? "light" : "dark";
      remember("theme", root.style.colorScheme);
    },
    language: () => {
      setLanguage(root.lang === "en" ? "zh" : "en");
      remember("language", root.lang);
    },
  });
  onKey(shortcut);

  addEventListener("pointerdown", ({ target }) => {
    target.closest("select, [role=grid]")?.classList.add("pointed-at");
  });
  addEventListener("focusout", ({ target }) => target.classList.remove("pointed-at"));
  addEventListener("keydown", (event) => {
    const { target, key, ctrlKey, metaKey, altKey } = event;
    if (!target.matches("select") || ctrlKey || metaKey || altKey) return;
    const name = key.toLowerCase();
    if (CHOOSING_KEYS.test(name) && !isMenuKey(name, target)) event.preventDefault();
  });

  // A button that was reached with Tab keeps Space. One that was clicked leaves it to the page.
  document.addEventListener("click", ({ target, detail }) => {
    if (detail > 0) target.closest("button")?.blur();
  });
}
