// What the browser keeps: each puzzle's game for good, and a tab's history until the tab is closed.
//
// Each game has a key of its own and each state is checked by itself, so that damage costs only
// what it has touched. Nothing is ever thrown out to make room.

import { readAddress, spell } from "./address.js";
import { BLANK, CROSS, LETTERS, QUEEN } from "./puzzles.js";

const MARKS = BLANK + CROSS + QUEEN;

// `storage` is "localStorage" or "sessionStorage". A browser may refuse even to name them.
export function readItem(host, storage, key) {
  try {
    return host[storage].getItem(`queenside-${key}`) ?? "";
  } catch {
    return "";
  }
}

// Returns whether the text is kept. An empty one takes no room.
export function writeItem(host, storage, key, text) {
  try {
    if (text) host[storage].setItem(`queenside-${key}`, text);
    else host[storage].removeItem(`queenside-${key}`);
    return true;
  } catch {
    return false;
  }
}

function parsed(line) {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

// A sign that does not belong costs its own square.
function mended(sheet, { n }, signs) {
  const kept = [...sheet.slice(0, n * n)].map((sign) => (signs.includes(sign) ? sign : BLANK));
  return kept.join("").replace(/\.+$/, "");
}

// `host` has the two storages, and `onRefusal` hears of each game that could not be kept.
export function createSaves(host, knownRules, onRefusal) {
  const keyOf = (puzzle) => `game:${spell(puzzle)}`;
  // A game that the browser will not keep for good is kept for the tab, or at least for the page.
  const refused = new Map();

  function readGame(puzzle) {
    const key = keyOf(puzzle);
    const marks =
      refused.get(key) ||
      readItem(host, "sessionStorage", key) ||
      readItem(host, "localStorage", key);
    return mended(marks, puzzle, MARKS);
  }

  function writeGame(puzzle, marks) {
    const key = keyOf(puzzle);
    const isKept = writeItem(host, "localStorage", key, marks);
    refused.set(key, isKept ? "" : marks);
    writeItem(host, "sessionStorage", key, refused.get(key));
    if (!isKept) onRefusal();
    else if (marks) writeItem(host, "localStorage", "latest", spell(puzzle));
  }

  // The puzzle of the game that was played last, if there is one.
  function readLatest() {
    const name = readItem(host, "localStorage", "latest");
    const { puzzle, fault } = readAddress(name, knownRules);
    return name && !fault && readGame(puzzle) ? puzzle : null;
  }

  function readState(line) {
    const { name, marks, draft, isCurrent } = parsed(line) ?? {};
    if (typeof name !== "string" || typeof marks !== "string") return [];
    const { puzzle, fault } = readAddress(name, knownRules);
    if (fault) return [];
    const letters = LETTERS.slice(0, puzzle.n);
    const painted = typeof draft === "string" ? mended(draft, puzzle, letters) : null;
    return { state: { puzzle, marks: mended(marks, puzzle, MARKS), draft: painted }, isCurrent };
  }

  function readHistory() {
    const entries = readItem(host, "sessionStorage", "history").split("\n").flatMap(readState);
    const at = entries.findIndex(({ isCurrent }) => isCurrent);
    return { states: entries.map(({ state }) => state), at: at < 0 ? entries.length - 1 : at };
  }

  // Where room is short, it keeps the states nearest to the current one.
  function writeHistory(states, at) {
    const lines = states.map(({ puzzle, marks, draft }, index) =>
      JSON.stringify({ name: spell(puzzle), marks, draft, isCurrent: index === at }),
    );
    for (let reach = lines.length; reach > 0; reach >>= 1) {
      const near = lines.slice(Math.max(at + 1 - reach, 0), at + reach);
      if (writeItem(host, "sessionStorage", "history", near.join("\n"))) return;
    }
    // Undo would go astray in an old history.
    writeItem(host, "sessionStorage", "history", "");
  }

  return { readGame, writeGame, readLatest, readHistory, writeHistory };
}
