// The one message at the foot of the page. It is always shown as text.

import { byId } from "./player/elements.js";
import { onLanguage } from "./player/language.js";

let [wording, timer] = [null, null];

function showMessage() {
  byId("message").hidden = !wording;
  byId("message-text").textContent = wording?.() ?? "";
}

// `words` makes the text, in whichever language is chosen by then. Without it, the message goes.
export function tell(words = null, seconds = null) {
  wording = words;
  showMessage();
  clearTimeout(timer);
  if (seconds) timer = setTimeout(tell, 1000 * seconds);
}

byId("dismiss").addEventListener("click", () => tell());
onLanguage(showMessage);
