// Loads the core, and starts the page in the remembered theme and language.

import { startCore } from "./core.js";
import { HINT_WORDS } from "./hint-words.js";
import { tell } from "./message.js";
import { startPage } from "./page.js";
import { byId } from "./player/elements.js";
import { addWords, setLanguage, translate } from "./player/language.js";
import { mountSwitches } from "./player/switches.js";
import { PLAYER_WORDS } from "./player/words.js";
import { readItem, writeItem } from "./saves.js";
import { EXPLORE_WORDS, MAKE_WORDS, PLAY_WORDS } from "./view-words.js";
import { MESSAGE_WORDS, SETUP_WORDS } from "./words.js";

addWords({ ...PLAYER_WORDS, ...SETUP_WORDS, ...MESSAGE_WORDS });
addWords({ ...PLAY_WORDS, ...HINT_WORDS, ...EXPLORE_WORDS, ...MAKE_WORDS });
mountSwitches(byId("switches"), (name, value) => writeItem(window, "localStorage", name, value));
const [theme, language] = ["theme", "language"].map((name) =>
  readItem(window, "localStorage", name),
);
if (["light", "dark"].includes(theme)) document.documentElement.style.colorScheme = theme;
if (language) setLanguage(language);
else translate();

try {
  const response = await fetch(new URL("queenside.wasm", import.meta.url));
  const module = await WebAssembly.compile(await response.arrayBuffer());
  startPage(module, await startCore(module));
  translate();
  document.body.classList.remove("loading");
} catch (error) {
  tell(["failedToLoad", error.message], [["reload"], () => location.reload()]);
}
