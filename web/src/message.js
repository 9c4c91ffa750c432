// The messages under the header. They push the page down rather than cover it, and are always text.

import { byId, html } from "./player/elements.js";
import { onLanguage, say } from "./player/language.js";

const messages = new Map();

function button([words, action]) {
  const element = html("button", "button", say(...words));
  element.addEventListener("click", action);
  return element;
}

// `words` are a key and its values. An offer is the words of a button, and then its action.
export const drawMessage = ([words, ...offers]) =>
  html("div", "line wrap", html("p", "", say(...words)), ...offers.map(button));

function drawMessages() {
  byId("message").hidden = messages.size === 0;
  byId("message-text").replaceChildren(...[...messages.values()].map(drawMessage));
}

export function tell(words, ...offers) {
  messages.set(words[0], [words, ...offers]);
  drawMessages();
  byId("message").scrollIntoView({ block: "nearest" });
}

// Without a key, it dismisses every message.
export function dismiss(key) {
  if (key) messages.delete(key);
  else messages.clear();
  drawMessages();
}

byId("dismiss").addEventListener("click", () => dismiss());
addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
onLanguage(drawMessages);
