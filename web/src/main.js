// The page: the puzzle that all three views share, and the address that holds it.

import { DamagedAddress, readAddress, writeAddress } from "./address.js";
import { startCore } from "./core.js";
import { createExplore } from "./explore.js";
import { toggled, without } from "./grid.js";
import { tell } from "./message.js";
import { createPlay } from "./play.js";
import { byId } from "./player/elements.js";
import { addWords, onLanguage, say, setLanguage, translate } from "./player/language.js";
import { readPuzzle } from "./player/puzzle.js";
import { mountSwitches, onKey } from "./player/switches.js";
import { mountSetup } from "./setup.js";
import { createTasks } from "./tasks.js";
import { EXPLORE_WORDS, PLAY_WORDS } from "./view-words.js";
import { createWatch } from "./watch.js";
import { MESSAGE_WORDS, SETUP_WORDS } from "./words.js";

// A browser may refuse storage, and the choices then last only for this visit.
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function start(module, core) {
  // `spec` is the puzzle as the address and the core take it, and `puzzle` as the player does.
  const page = { core, tasks: createTasks(module), tool: "queen", open, edit, generate };
  page.knownRules = core({ job: "rules" });
  const views = { watch: createWatch(page), play: createPlay(page), explore: createExplore(page) };
  const showSetup = mountSetup(page);

  function draw() {
    document.title = `${say("title", page.spec.size)} · ${say(`${page.view}View`)} · Queenside`;
    for (const link of byId("views").children) {
      link.href = writeAddress(link.dataset.view, page.spec);
      link.ariaCurrent = link.dataset.view === page.view ? "page" : null;
    }
    showSetup();
    views[page.view].draw();
  }

  // A view keeps its state for as long as the puzzle stays the same.
  function show(name, spec) {
    page.tasks.stop();
    views[page.view]?.leave?.();
    const puzzle = readPuzzle(core({ job: "describe", puzzle: spec }));
    Object.assign(page, { view: name, spec, puzzle });
    const [view, key] = [views[name], writeAddress("", spec)];
    for (const other of Object.values(views)) other.element.hidden = other !== view;
    if (view.loaded !== key) view.load();
    view.loaded = key;
    draw();
  }

  function open(name, spec, isNewEntry = false) {
    tell();
    history[isNewEntry ? "pushState" : "replaceState"](null, "", writeAddress(name, spec));
    show(name, spec);
  }

  function edit(square, tool = page.tool) {
    const { queens, blocked } = page.spec;
    const [onQueens, onBlocked] = tool === "queen" ? [toggled, without] : [without, toggled];
    const changes = { queens: onQueens(queens, square), blocked: onBlocked(blocked, square) };
    open(page.view, { ...page.spec, ...changes });
  }

  function generate(size, rules) {
    const task = async (ask) => {
      const spec = await ask({ job: "generate", size, rules });
      return () => (spec ? open(page.view, spec, true) : tell(() => say("noPuzzle", size, rules)));
    };
    page.tasks.run("generating", task, showSetup);
  }

  function followAddress() {
    tell();
    try {
      const { view, spec } = readAddress(location.hash, page.knownRules);
      show(view, spec);
    } catch (error) {
      if (!(error instanceof DamagedAddress)) throw error;
      // The address stays as it is, so that it can be mended.
      const { view, spec } = readAddress("", page.knownRules);
      show(view, spec);
      tell(error.words);
    }
  }

  byId("clear").addEventListener("click", () => {
    const clearPuzzle = () => open(page.view, { ...page.spec, queens: [], blocked: [] }, true);
    (views[page.view].clear ?? clearPuzzle)();
  });
  byId("share").addEventListener("click", async () => {
    open(page.view, page.spec);
    try {
      await navigator.clipboard.writeText(location.href);
      tell(() => say("copied"), 3);
    } catch {
      tell(() => say("copyByHand"), 6);
    }
  });
  onKey((key) => {
    const target = byId("views").children[key - 1] ?? byId(views[page.view].keys?.[key]);
    return target && (() => target.click());
  });
  addEventListener("hashchange", followAddress);
  followAddress();
  onLanguage(draw);
}

addWords({ ...SETUP_WORDS, ...MESSAGE_WORDS, ...PLAY_WORDS, ...EXPLORE_WORDS });
const [theme, language] = ["theme", "language"].map((name) =>
  stored((storage) => storage.getItem(`queenside-${name}`)),
);
if (theme) document.documentElement.dataset.theme = theme;
mountSwitches(byId("switches"), (name, value) =>
  stored((storage) => storage.setItem(`queenside-${name}`, value)),
);
try {
  const response = await fetch(new URL("queenside.wasm", import.meta.url));
  const module = await WebAssembly.compile(await response.arrayBuffer());
  start(module, await startCore(module));
  if (language) setLanguage(language);
  else translate();
  document.body.classList.remove("loading");
} catch (error) {
  tell(() => say("failedToLoad", error.message));
}
