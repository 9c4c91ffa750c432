// The heading and the sentence under a board, and what they say of each frame.

import { byId } from "./elements.js";
import { say } from "./language.js";
import { among } from "./puzzle.js";
import { queensAt } from "./replay.js";

// The tone is the name of a colour. The heading and the sentence are each a key and then its values.
export const note = (tone, heading, ...sentence) => ({ tone, heading: [heading].flat(), sentence });

export function showCaption(caption, { tone, heading, sentence }) {
  caption.style.setProperty("--tone", `var(--${tone})`);
  caption.firstElementChild.textContent = say(...heading);
  caption.lastElementChild.textContent = say(...sentence);
}

export const NO_SOLUTION = note("bad", "noSolution", "noSolutionSentence");

// Why the fixed queens rule out every solution.
export function conflictNote({ conflict: [queen, other], name, kindOfAttack }) {
  const why = other ? ["fixedClash", name(queen), kindOfAttack(queen, other), name(other)] : null;
  return note("bad", "noSolution", ...(why ?? ["fixedBlocked", name(queen)]));
}

// Why a queen on `square` cannot stand, as a key and its values.
export function attackWords({ name, kindOfAttack, fixed }, square, by) {
  return ["attacked", name(square), kindOfAttack(square, by), name(by), among(fixed, by)];
}

function narrate(puzzle, frame) {
  const { step, found } = frame;
  const { base, fixed, name } = puzzle;
  const told = (tone, words, ...values) => note(tone, words, `${words}Sentence`, ...values);
  if (!frame.calls && puzzle.conflict.length) return conflictNote(puzzle);
  const row = step.row + base;
  switch (step.event) {
    case "start":
      if (puzzle.rules === "classic") return told("faint", "ready");
      return note("faint", puzzle.rules, `${puzzle.rules}Rules`);
    case "call":
      return note("faint", ["call", row], "callSentence", row, puzzle.size);
    case "reject":
      if (!step.culprit) return note("bad", "reject", step.reason, name(step));
      return note("bad", "reject", ...attackWords(puzzle, step, step.culprit));
    case "place":
      return told("good", among(fixed, step) ? "keep" : "place", name(step));
    case "solution": {
      const columns = queensAt(frame).map(({ column }) => column + base);
      return note("gold", ["solution", found], "solutionSentence", columns);
    }
    case "remove":
      return told("faint", among(fixed, step) ? "leave" : "remove", name(step));
    default:
      return frame.calls ? told("faint", "backUp", row) : told("faint", "done", found);
  }
}

export const createNarration = (search) => (frame, motion) => {
  let shown = narrate(search.puzzle, frame);
  if (motion === "hurrying") {
    shown = note("faint", "hurry", "hurrySentence");
  } else if (search.isCutShort && frame.position === search.furthest.position) {
    const last = frame.position > 0 ? `${say(...shown.sentence)} ` : "";
    shown = note("gold", "stopped", "stoppedSentence", last);
  }
  // A screen reader could not keep up with a running search.
  byId("narration").setAttribute("aria-live", motion === "paused" ? "polite" : "off");
  showCaption(byId("narration"), shown);
};
