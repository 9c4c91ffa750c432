// The controls that choose the puzzle: its size, its rules, and what a click on a square does.

import { MAX_SIZE, readSize } from "./address.js";
import { tell } from "./message.js";
import { byId, clamp, connect, dim } from "./player/elements.js";
import { say } from "./player/language.js";

// Returns a function that makes the controls show the page's state.
export function mountSetup(page) {
  const [size, rules] = [byId("size"), byId("rules")];
  const tools = { queen: byId("queen-tool"), cross: byId("cross-tool") };
  rules.append(...page.knownRules.map((name) => new Option("", name)));

  function show() {
    size.value = page.spec.size;
    rules.value = page.spec.rules;
    for (const option of rules.options) option.text = say(option.value);
    dim("smaller", page.spec.size === 1);
    dim("larger", page.spec.size === MAX_SIZE);
    // In Play the tools make moves, and elsewhere they change the puzzle.
    const mode = page.view === "play" ? "Move" : "Edit";
    for (const [name, button] of Object.entries({ ...tools, clear: byId("clear") })) {
      button.title = button.ariaLabel = say(`${name}${mode}Label`);
      button.lastElementChild.textContent = say(`${name}${mode}`);
      if (name in tools) button.ariaPressed = name === page.tool;
    }
  }

  function choose(text) {
    const chosen = readSize(text);
    if (!chosen) {
      show();
      return tell(() => say("sizeRange", MAX_SIZE), 5);
    }
    if (chosen === page.spec.size && rules.value === page.spec.rules) {
      page.tasks.stop();
      return show();
    }
    if (rules.value === "regions") {
      page.generate(chosen, "regions");
      // The controls keep the choice while it is being made, so that another step adds to it.
      [size.value, rules.value] = [chosen, "regions"];
      return;
    }
    const fits = ({ row, column }) => row < chosen && column < chosen;
    const [queens, blocked] = [page.spec.queens.filter(fits), page.spec.blocked.filter(fits)];
    page.open(page.view, { size: chosen, rules: rules.value, regions: [], queens, blocked });
  }

  const step = (by) => choose(`${clamp(1, Number(size.value) + by, MAX_SIZE)}`);
  connect({ smaller: () => step(-1), larger: () => step(1) });
  for (const control of [size, rules]) control.addEventListener("change", () => choose(size.value));
  // A menu that was used with the pointer hands the keys back to the page, as a button does.
  let isPointedAt = false;
  for (const type of ["pointerdown", "keydown"]) {
    rules.addEventListener(type, () => {
      isPointedAt = type === "pointerdown";
    });
  }
  rules.addEventListener("change", () => isPointedAt && rules.blur());
  for (const [name, button] of Object.entries(tools)) {
    button.addEventListener("click", () => {
      page.tool = name;
      show();
    });
  }
  return show;
}
