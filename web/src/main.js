// Loads the core, and starts the page in the remembered theme and language.

import { startCore } from "./core.js";
import { HINT_WORDS } from "./hint-words.js";
import { tell } from "./message.js";
import { startPage } from "./page.js";
import { addWords, setLanguage, translate } from "./player/language.js";
import { mountSwitches } from "./player/switches.js";
import { readItem, writeItem } from "./saves.js";
import { VIEW_WORDS } from "./view-words.js";
import { PAGE_WORDS } from "./words.js";

addWords({ ...PAGE_WORDS, ...VIEW_WORDS, ...HINT_WORDS });
mountSwitches((name, value) => writeItem(window, "localStorage", name, value));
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
