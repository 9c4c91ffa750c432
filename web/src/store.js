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
  // The latest marks on each puzzle, which outlast a storage that takes no more.
  const games = new Map(states.slice(0, at + 1).map(({ puzzle, marks }) => [spell(puzzle), marks]));
  // The states that a choice of size or rules could not carry over, by their size and rules.
  const setAside = new Map();
  const listeners = [];

  const gameOf = (puzzle) => games.get(spell(puzzle)) || saves.readGame(puzzle);

  function moveTo(index) {
    if (!states[index]) return;
    at = index;
    const { puzzle, marks } = states[at];
    // A mere visit writes nothing, since another tab may have played on.
    if (marks !== (games.get(spell(puzzle)) ?? gameOf(puzzle))) saves.writeGame(puzzle, marks);
    games.set(spell(puzzle), marks);
    saves.writeHistory(states, at);
    for (const listener of listeners) listener();
  }

  function commit(changes) {
    const [now, next] = [states[at], { ...states[at], ...changes }];
    const isSame = now && isSamePuzzle(now.puzzle, next.puzzle);
    if (isSame && now.marks === next.marks && now.draft === next.draft) return;
    states = [...states.slice(0, at + 1), next].slice(-MOST_STATES);
    moveTo(states.length - 1);
  }

  // Goes to a puzzle, and to the game that was left on it.
  function open(puzzle, draft = null) {
    commit({ puzzle, marks: gameOf(puzzle), draft });
  }

  // Follows the address, which says nothing of a draft.
  function follow(puzzle) {
    open(puzzle, states[at] && isSamePuzzle(states[at].puzzle, puzzle) ? states[at].draft : null);
  }

  // Changes the puzzle under the game.
  function edit(puzzle, draft = states[at].draft) {
    commit({ puzzle, marks: states[at].marks || gameOf(puzzle), draft });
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

  // A draft becomes the puzzle as soon as it has every square, and a region for each queen.
  function paint(draft) {
    const { puzzle } = states[at];
    if (blanksIn(draft, puzzle.n) > 0 || regionsIn(draft) !== puzzle.n) commit({ draft });
    else if (puzzle.regions) edit(withRegions(puzzle, draft), null);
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
