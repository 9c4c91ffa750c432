// The one owner of the puzzle, the game and their history. Every change is a step that can be undone.
//
// A state is `{ puzzle, marks, draft }`, as puzzles.js describes them. The draft is null unless
// regions are being painted and do not make a puzzle yet.

import { spell } from "./address.js";
import { blanksIn, emptyPuzzle, keepsGivens, regionsIn, withRegions } from "./puzzles.js";

export const MOST_STATES = 500;

const kindOf = (n, rules) => `${n} ${rules}`;
const isSamePuzzle = (one, other) => spell(one) === spell(other);

// It starts on `first`, with whatever `saves` has kept.
export function createStore(saves, first) {
  let { states, at } = saves.readHistory();
  // The states that a choice of size or rules could not carry over, by their size and rules.
  const setAside = new Map();
  const listeners = [];

  function moveTo(index, from = states[at]) {
    if (!states[index]) return;
    at = index;
    const { puzzle, marks } = states[at];
    const saved = saves.readGame(puzzle);
    // Coming to a puzzle never overwrites its game, which another tab may have played on.
    if (saved && !(from && isSamePuzzle(from.puzzle, puzzle)))
      states[at] = { ...states[at], marks: saved };
    else if (marks !== saved) saves.writeGame(puzzle, marks);
    saves.writeHistory(states, at);
    for (const listener of listeners) listener();
  }

  function commit(changes) {
    const [now, next] = [states[at], { ...states[at], ...changes }];
    const isSame = now && isSamePuzzle(now.puzzle, next.puzzle);
    if (isSame && now.marks === next.marks && now.draft === next.draft) return;
    states = [...states.slice(0, at + 1), next].slice(-MOST_STATES);
    moveTo(states.length - 1, now);
  }

  // Goes to a puzzle, and to the game that was left on it.
  function open(puzzle, draft = null) {
    commit({ puzzle, marks: saves.readGame(puzzle), draft });
  }

  // Follows the address, which says nothing of a draft.
  function follow(puzzle) {
    open(puzzle, states[at] && isSamePuzzle(states[at].puzzle, puzzle) ? states[at].draft : null);
  }

  // Changes the puzzle under the game. If the new puzzle has a game of its own, that is one Undo away.
  function edit(puzzle) {
    const { marks } = states[at];
    commit({ puzzle });
    if (marks) commit({ marks });
  }

  // Goes to a puzzle of another size or other rules. Returns whether any work was left behind.
  function choose(next, nextDraft = null) {
    const { puzzle, marks, draft } = states[at];
    const leavesWork = Boolean(marks || draft) || !keepsGivens(next, puzzle);
    if (leavesWork || puzzle.regions) setAside.set(kindOf(puzzle.n, puzzle.rules), states[at]);
    else setAside.delete(kindOf(puzzle.n, puzzle.rules));
    open(next, nextDraft);
    return leavesWork;
  }

  // A draft becomes the puzzle as soon as it has every square, and a region for each queen. Only a
  // touch to a whole puzzle takes the game along.
  function paint(draft) {
    const { puzzle, draft: before } = states[at];
    if (blanksIn(draft, puzzle.n) > 0 || regionsIn(draft) !== puzzle.n) commit({ draft });
    else if (puzzle.regions && before === null) edit(withRegions(puzzle, draft));
    else open(withRegions(emptyPuzzle(puzzle.n), draft));
  }

  follow(first);
  return {
    state: () => states[at],
    setAside: (n, rules) => setAside.get(kindOf(n, rules)),
    canUndo: () => at > 0,
    canRedo: () => at < states.length - 1,
    subscribe: (listener) => listeners.push(listener),
    undo: () => moveTo(at - 1),
    redo: () => moveTo(at + 1),
    mark: (marks) => commit({ marks }),
    open,
    follow,
    edit,
    choose,
    paint,
  };
}
