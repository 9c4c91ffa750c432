// Makes the views, the address and the controls follow the store.

import { fieldsOf, readAddress, spell, writeAddress } from "./address.js";
import { createExplore } from "./explore.js";
import { createMake } from "./make.js";
import { dismiss, tell } from "./message.js";
import { createPlay } from "./play.js";
import { byId } from "./player/elements.js";
import { onLanguage, say } from "./player/language.js";
import { readPuzzle } from "./player/puzzle.js";
import { hasGivens, withoutGivens } from "./puzzles.js";
import { createSaves } from "./saves.js";
import { mountSetup } from "./setup.js";
import { createStore } from "./store.js";
import { createTasks } from "./tasks.js";
import { mountToolbar } from "./toolbar.js";
import { createWatch } from "./watch.js";

export function startPage(module, core) {
  const knownRules = core({ job: "rules" });
  const readLink = () => readAddress(fieldsOf(location), knownRules);
  let hasWarned = false;
  const saves = createSaves(window, knownRules, () => {
    // A change of puzzle dismisses the messages, so this one waits for it.
    if (!hasWarned) queueMicrotask(() => tell(["notSaved"]));
    hasWarned = true;
  });
  const store = createStore(saves, readLink().puzzle);
  const tasks = createTasks(module, () => page.view);
  const describe = (puzzle) => readPuzzle(core({ job: "describe", puzzle }));

  // `view` is a name, `board` is the puzzle as the player draws it, and `grade` has its `solutions`
  // and `difficulty` once they are known.
  const page = { core, store, tasks, knownRules, describe, draw, grade: {} };
  const setup = mountSetup(page);
  const toolbar = mountToolbar(page);
  Object.assign(page, { generate: setup.generate, edit: toolbar.edit });
  const makers = { watch: createWatch, play: createPlay, explore: createExplore, make: createMake };
  const views = Object.fromEntries(
    Object.entries(makers).map(([name, make]) => [name, make(page)]),
  );
  const grading = tasks.lane("none");
  let shownName = null;

  function draw() {
    const { puzzle } = store.state();
    for (const link of byId("views").children) {
      link.href = writeAddress(link.dataset.view, puzzle);
      link.ariaCurrent = link.dataset.view === page.view ? "page" : null;
    }
    const viewName = byId("views").querySelector("[aria-current]").textContent;
    document.title = `${say("title", puzzle.n)} · ${viewName} · Queenside`;
    setup.draw();
    toolbar.draw(views[page.view]);
    tasks.draw();
    views[page.view].draw();
  }

  function takeUp(puzzle) {
    const isChosen = page.board?.size !== puzzle.n || page.board.rules !== puzzle.rules;
    dismiss();
    tasks.stopAll();
    Object.assign(page, { board: describe(puzzle), grade: {} });
    const isToldOf = setup.warnOfSize(puzzle.n, puzzle.rules);
    grading.run("grading", async (ask) => {
      const solutions = await ask({ job: "multiplicity", puzzle });
      const request = { job: "explain", puzzle, queens: [], crosses: [] };
      const { difficulty } = solutions === "one" ? await ask(request) : {};
      page.grade = { solutions, difficulty };
      if (solutions === "none" && isChosen && !isToldOf) {
        const clear = [["emptyBoard"], () => store.open(withoutGivens(puzzle))];
        tell(["noSolutionSentence"], ...(hasGivens(puzzle) ? [clear] : []));
      }
      views[page.view].draw();
    });
  }

  // A view keeps what it has worked out for as long as the puzzle stays the same.
  function show() {
    const { puzzle } = store.state();
    const [view, name] = [views[page.view], spell(puzzle)];
    if (name !== shownName) takeUp(puzzle);
    shownName = name;
    for (const part of document.querySelector("main").children)
      part.hidden = part.dataset.view !== page.view;
    if (page.view !== "watch") views.watch.pause();
    if (view.loaded !== name) view.load?.();
    view.loaded = name;
    draw();
  }

  // Each puzzle gets an entry in the browser's history, so that Back leads to the one before.
  function record() {
    const [link, { puzzle }] = [readLink(), store.state()];
    if (link.view === page.view && spell(link.puzzle) === spell(puzzle)) return;
    history.pushState(null, "", location.pathname + writeAddress(page.view, puzzle));
  }

  function followLink() {
    const { view, puzzle, fault } = readLink();
    page.view = view;
    store.follow(puzzle);
    show();
    // A damaged address stays as it is, so that it can be mended.
    if (fault) tell(["damaged", fault]);
    else history.replaceState(null, "", location.pathname + writeAddress(view, puzzle));
  }

  page.goTo = (view) => {
    page.view = view;
    show();
    record();
  };
  store.subscribe(() => page.goTo(page.view));
  // A move in another tab is a step here too, so that the next move here does not overwrite it.
  for (const type of ["storage", "pageshow"]) {
    addEventListener(type, () => store.follow(store.state().puzzle));
  }
  addEventListener("popstate", () => {
    dismiss("damaged");
    followLink();
  });

  const latest = !fieldsOf(location) && saves.readLatest();
  followLink();
  const resume = () => {
    dismiss();
    store.open(latest);
    page.goTo("play");
  };
  if (latest) tell(["gameKept"], [["resume"], resume]);
  onLanguage(draw);
}
