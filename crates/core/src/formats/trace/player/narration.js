// A heading and a sentence for each frame.

import { byId } from "./elements.js";
import { say } from "./language.js";
import { among } from "./puzzle.js";
import { queensAt } from "./replay.js";

// Why the fixed queens rule out every solution, as the arguments of `say`.
export function conflictWords({ conflict: [queen, other], name, kindOfAttack }) {
  if (!other) return ["fixedBlocked", name(queen)];
  return ["fixedClash", name(queen), kindOfAttack(queen, other), name(other)];
}

function whyRejected({ name, kindOfAttack }, step) {
  const { reason, culprit } = step;
  if (!culprit) return say(reason, name(step));
  const kind = kindOfAttack(step, culprit);
  return say("attacked", name(step), kind, name(culprit), reason === "fixed");
}

// Returns the colour of the heading, the heading, and the sentence.
function narrate(puzzle, frame) {
  const { step, found } = frame;
  const { base, fixed, name } = puzzle;
  const told = (tone, words, ...values) => [tone, say(words), say(`${words}Sentence`, ...values)];
  if (!frame.calls && puzzle.conflict.length) {
    return ["bad", say("noSolution"), say(...conflictWords(puzzle))];
  }
  const row = step.row + base;
  switch (step.event) {
    case "start":
      if (puzzle.rules === "classic") return told("plain", "ready");
      return ["plain", say(puzzle.rules), say(`${puzzle.rules}Rules`)];
    case "call":
      return ["plain", say("call", row), say("callSentence", row, puzzle.size)];
    case "reject":
      return ["bad", say("reject"), whyRejected(puzzle, step)];
    case "place":
      return told("good", among(fixed, step) ? "keep" : "place", name(step));
    case "solution": {
      const columns = queensAt(frame).map(({ column }) => column + base);
      return ["gold", say("solution", found), say("solutionSentence", columns)];
    }
    case "remove":
      return told("plain", among(fixed, step) ? "leave" : "remove", name(step));
    default:
      return frame.calls ? told("plain", "backUp", row) : told("plain", "done", found);
  }
}

export function createNarration(search) {
  return (frame, motion) => {
    let [tone, heading, sentence] = narrate(search.puzzle, frame);
    if (motion === "hurrying") {
      [tone, heading, sentence] = ["plain", say("hurry"), say("hurrySentence")];
    } else if (search.isCutShort && frame.position === search.furthest.position) {
      const last = frame.position > 0 ? `${sentence} ` : "";
      [tone, heading, sentence] = ["gold", say("stopped"), last + say("stoppedSentence")];
    }
    // A screen reader could not keep up with a running search.
    byId("narration").setAttribute("aria-live", motion === "paused" ? "polite" : "off");
    byId("narration").dataset.tone = tone;
    byId("event").textContent = heading;
    byId("sentence").textContent = sentence;
  };
}
