// The heading and the sentence under a board.

import { say } from "./player/language.js";
import { conflictWords } from "./player/narration.js";

// A note is `{ tone, heading, sentence }`, whose last two are each a key and then its values.
export function showCaption(caption, { tone, heading, sentence }) {
  caption.dataset.tone = tone;
  caption.firstElementChild.textContent = say(...heading);
  caption.lastElementChild.textContent = say(...sentence);
}

export const note = (tone, heading, ...sentence) => ({ tone, heading: [heading].flat(), sentence });

export const NO_SOLUTION = note("bad", "noSolution", "noSolutionSentence");

export const conflictNote = (puzzle) => note("bad", "noSolution", ...conflictWords(puzzle));
