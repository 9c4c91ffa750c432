// The pseudocode of both methods. A test that only some puzzles need is listed only for those.

import { byId, html } from "./elements.js";
import { say } from "./language.js";

// Each line is the step that lights it, its indent, and its words.
const listings = ({ rules }) => ({
  "recursive-code": [
    ["call", 0, "solve"],
    [null, 1, "eachColumn"],
    ["blocked", 2, "skipBlocked"],
    ["fixed", 2, "skipFixed"],
    ["queen", 2, "skipUnsafe"],
    ["place", 2, "placeQueen"],
    ["solution", 2, "report"],
    ["descend", 2, "recur"],
    ["remove", 2, "liftQueen"],
    ["return", 1, "return"],
  ],
  "stack-code": [
    ["call", 0, "pushFirst"],
    ["return", 0, "whileTop"],
    ["remove", 1, "popPlaced"],
    ["blocked", 1, "popBlocked"],
    ["fixed", 1, "popFixed"],
    ["queen", 1, rules === "classic" ? "popTaken" : "popAttacked"],
    ["place", 1, "placeNode"],
    ["solution", 2, "report"],
    ["descend", 2, "pushNext"],
    ["end", 0, "end"],
  ],
});

function drawLine([step, indent, words]) {
  const parts = say(words).split("*");
  const text = parts.map((part, index) => (index % 2 ? html("b", "", part) : part));
  const line = html("li", "", ...text);
  line.style.setProperty("--indent", indent);
  line.dataset.step = step;
  return line;
}

function light(id, step) {
  for (const line of byId(id).children) {
    if (line.dataset.step === step) line.setAttribute("aria-current", "step");
    else line.removeAttribute("aria-current");
  }
}

export function createListings(puzzle) {
  const isNeeded = ([step]) => !["blocked", "fixed"].includes(step) || puzzle[step].length > 0;
  for (const [id, lines] of Object.entries(listings(puzzle))) {
    byId(id).replaceChildren(...lines.filter(isNeeded).map(drawLine));
  }
  return ({ step: { event, reason, row }, nodes }) => {
    const test = reason === "excluded" ? "blocked" : reason;
    const step = event === "call" && row > 0 ? "descend" : (test ?? event);
    light("recursive-code", step);
    light("stack-code", event === "return" && !nodes ? "end" : step);
  };
}
