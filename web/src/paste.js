// Reads a pasted puzzle with the core's reader, and asks for the choices that a text leaves open.

import { readAddress } from "./address.js";
import { drawMessage } from "./message.js";
import { byId } from "./player/elements.js";
import { onLanguage } from "./player/language.js";
import { emptyPuzzle, MAX_SIZE } from "./puzzles.js";

const QUESTIONS = ["base", "star", "rules"];

export function mountPaste(page) {
  const reading = page.tasks.lane("make");
  let messages = [];
  const draw = () => byId("paste-answer").replaceChildren(...messages.map(drawMessage));

  function answer(words, ...offers) {
    messages = words ? [[words, ...offers]] : [];
    draw();
    if (words) byId("paste-answer").scrollIntoView({ block: "nearest" });
  }

  function open(object) {
    if (object.n < 1 || object.n > MAX_SIZE) return answer(["pastedSize", object.n, MAX_SIZE]);
    // An address has no field for excluded diagonals, so they become their squares.
    const blocks = page.describe(object).blocked.map(({ row, column }) => [row, column]);
    const { diags: _, ...puzzle } = { ...emptyPuzzle(object.n), ...object, blocks };
    answer(null);
    page.store.open(puzzle);
    byId("make-board").scrollIntoView({ block: "nearest" });
  }

  function read(choices = {}) {
    const text = byId("pasted").value;
    if (!text.trim()) return byId("pasted").focus();
    const [link] = /#view=.*/.exec(text) ?? [];
    if (link) {
      const { puzzle, fault } = readAddress(link, page.knownRules);
      return fault ? answer(["damaged", fault]) : open(puzzle);
    }
    reading.run("reading", async (ask) => {
      let reply = await ask({ job: "read", text, ...choices });
      // A grid of regions is what most people paste, and the board will show that it was one.
      const suggestsRegions = `${reply.choices}` === "regions";
      if (!reply.puzzle && (suggestsRegions || !QUESTIONS.includes(reply.option))) {
        const asRegions = await ask({ job: "read", text, rules: "regions", ...choices });
        if (asRegions.puzzle || suggestsRegions) reply = asRegions;
      }
      const { puzzle, problem, option } = reply;
      const offer = (value) => [
        [`${option}Choice`, value],
        () => read({ ...choices, [option]: value }),
      ];
      if (puzzle) return () => open(puzzle);
      if (!QUESTIONS.includes(option)) return () => answer(["unreadable", problem]);
      return () => answer([`${option}Question`, problem], ...reply.choices.map(offer));
    });
  }

  byId("read").addEventListener("click", () => read());
  byId("pasted").addEventListener("input", ({ inputType }) => {
    if (inputType === "insertFromPaste") read();
    else answer(null);
  });
  // A paste outside any field is a puzzle, whichever view is open.
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData.getData("text");
    if (target.closest?.("input, textarea") || !text) return;
    byId("pasted").value = text;
    page.goTo("make");
    read();
  });
  onLanguage(draw);
}
