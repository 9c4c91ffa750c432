// The controls that choose the puzzle: its size, its rules, and the making of a new one.

import { readSize } from "./address.js";
import { tell } from "./message.js";
import { byId, connect, dim } from "./player/elements.js";
import { say } from "./player/language.js";
import { emptyPuzzle, loosest, MAX_SIZE, refitted } from "./puzzles.js";

const SIZES = Array.from({ length: MAX_SIZE }, (_, at) => at + 1);

export function mountSetup(page) {
  const { store, core } = page;
  const [size, rules, grades] = ["size", "rules", "difficulty"].map(byId);
  const making = page.tasks.lane();
  rules.append(...page.knownRules.map((name) => new Option("", name)));
  grades.append(...["", "easy", "medium", "hard", "expert"].map((name) => new Option("", name)));
  // The size and rules of a puzzle that is being made, which another step adds to.
  let awaited = null;
  let isTyped = false;
  const chosen = () => awaited ?? store.state().puzzle;

  function draw() {
    if (!isTyped) size.value = chosen().n;
    rules.value = chosen().rules;
    for (const option of [...rules, ...grades]) option.text = say(option.value || "any");
    dim("smaller", chosen().n === 1);
    dim("larger", chosen().n === MAX_SIZE);
  }

  const works = (n, rules) => core({ job: "find", puzzle: loosest(n, rules) }) !== null;
  const below = (n, rules) => SIZES.findLast((other) => other < n && works(other, rules));
  const above = (n, rules) => SIZES.find((other) => other > n && works(other, rules));

  // Returns whether there was cause to.
  function warnOfSize(n, rules) {
    if (works(n, rules)) return false;
    const offer = (other) => [["trySize", other], () => choose(other, rules)];
    const others = [below(n, rules), above(n, rules)].filter((other) => other > 1);
    tell(["impossibleSize", n, rules], ...others.map(offer));
    return true;
  }

  function make(n, rules, work) {
    if (warnOfSize(n, rules)) return draw();
    const request = { job: "generate", n, rules, difficulty: grades.value || null };
    const made = (object) => ({ ...emptyPuzzle(n), ...object });
    const onEnd = () => {
      awaited = null;
      draw();
    };
    making.run(
      "generating",
      (ask) => work((more) => ask({ ...request, ...more }).then(made)),
      onEnd,
    );
    awaited = { n, rules };
    draw();
  }

  function generate() {
    const { n, rules } = chosen();
    const difficulty = grades.value;
    make(n, rules, (ask) =>
      ask().then(
        (puzzle) => () => {
          store.open(puzzle);
          scrollTo(0, 0);
        },
        (error) => () =>
          tell(difficulty ? ["noSuchGrade", n, difficulty] : ["failed", error.message]),
      ),
    );
  }

  function goTo(puzzle, draft) {
    const left = store.state();
    const isPainting = page.view === "make" && left.draft !== null;
    if (store.choose(puzzle, draft ?? (isPainting ? "" : null))) {
      const { n, rules } = left.puzzle;
      tell(["setAside", n, rules], [["resume"], () => choose(n, rules)]);
    }
  }

  function choose(n, rules) {
    const { puzzle } = store.state();
    const kept = store.setAside(n, rules);
    making.stop();
    if (n === puzzle.n && rules === puzzle.rules) return draw();
    if (kept) return goTo(kept.puzzle, kept.draft);
    // The givens of a puzzle that is being played make sense on no other board.
    if (rules !== "regions") {
      return goTo(page.view === "play" ? emptyPuzzle(n, rules) : refitted(puzzle, n, rules));
    }
    make(n, rules, async (ask) => {
      const drawn = await ask().catch(() => ask({ difficulty: null }));
      return () => goTo(drawn);
    });
  }

  // Regions cannot be drawn at a size that has no solution, so a step passes over it.
  function step(by) {
    const { n, rules } = chosen();
    choose(rules === "regions" ? (by < 0 ? below : above)(n, rules) : n + by, rules);
  }

  function takeTyped() {
    if (!isTyped) return;
    isTyped = false;
    const n = readSize(size.value);
    if (n) return choose(n, chosen().rules);
    draw();
    tell(["sizeRange", MAX_SIZE]);
  }

  // A new size moves the page, so it waits for the end of the click that took the focus away.
  let isPressed = false;
  for (const type of ["mousedown", "mouseup"]) {
    const onMouse = () => {
      isPressed = type === "mousedown";
      if (!isPressed && document.activeElement !== size) takeTyped();
    };
    addEventListener(type, onMouse, { capture: true });
  }
  size.addEventListener("input", () => {
    isTyped = true;
  });
  size.addEventListener("change", () => isPressed || takeTyped());
  size.addEventListener("click", () => size.select());
  size.addEventListener("keydown", ({ key }) => ["Enter", "Escape"].includes(key) && size.blur());
  rules.addEventListener("change", () => {
    const name = rules.value;
    takeTyped();
    choose(chosen().n, name);
  });
  connect({ smaller: () => step(-1), larger: () => step(1) });
  return { draw, generate, warnOfSize };
}
