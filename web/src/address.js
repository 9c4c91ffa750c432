// The address holds the view and the puzzle, as in
// #view=play&n=6&rules=amazon&queens=0,1;2,5&blocked=3,3
// Under `rules=regions`, `regions` has a letter for each square, row by row.

import { emptyPuzzle, LETTERS, MAX_SIZE, regionLetters, withRegions } from "./puzzles.js";

const VIEWS = ["watch", "play", "explore", "make"];
const KEYS = ["view", "n", "rules", "queens", "blocked", "regions"];
const LONGEST_QUOTATION = 40;

// Its `words` are a key of the dictionary, and then the values.
class Fault extends Error {
  constructor(key, field, text, ...values) {
    super(key);
    const quoted = text.length > LONGEST_QUOTATION ? `${text.slice(0, LONGEST_QUOTATION)}…` : text;
    // Characters that control the text's direction would turn the rest of the message round.
    this.words = [key, field, quoted.replace(/\p{C}/gu, "\ufffd"), ...values];
  }
}

function readChoice(field, text, choices) {
  if (!choices.includes(text)) throw new Fault("badChoice", field, text, choices);
  return text;
}

export function readSize(text) {
  const size = /^\d+$/.test(text) ? Number(text) : 0;
  return size >= 1 && size <= MAX_SIZE ? size : null;
}

function readSquares(field, text, size) {
  return [...new Set(text.split(";"))].filter(Boolean).map((square) => {
    const [, row, column] = /^(\d+),(\d+)$/.exec(square)?.map(Number) ?? [];
    if (!(row < size && column < size)) throw new Fault("badSquare", field, square, size);
    return [row, column];
  });
}

function readRegions(text, size) {
  const stranger = [...text].find((sign) => !LETTERS.includes(sign));
  if (stranger) throw new Fault("badLetter", "regions", stranger);
  if (text.length !== size * size) throw new Fault("badArea", "regions", `${text.length}`, size);
  const letters = [...new Set(text)].sort().join("");
  if (letters.length !== size) throw new Fault("badRegions", "regions", letters, size);
  return text;
}

// Returns the view, the puzzle, and the words of the first `fault`. The fields that come before a
// faulty one are kept. `knownRules` are the core's.
export function readAddress(address, knownRules) {
  const fields = new URLSearchParams(address.replace(/^#/, ""));
  // NFKC turns the full-width signs of a Chinese keyboard into plain ones.
  const get = (key, usual = "") => (fields.get(key) ?? usual).normalize("NFKC").replace(/\s/g, "");
  let [view, puzzle] = ["watch", emptyPuzzle(8)];
  try {
    view = readChoice("view", get("view", view), VIEWS);
    const n = readSize(get("n", "8"));
    if (!n) throw new Fault("badSize", "n", get("n"), MAX_SIZE);
    puzzle = emptyPuzzle(n);
    const rules = readChoice("rules", get("rules", "classic"), knownRules);
    if (rules === "regions") puzzle = withRegions(puzzle, readRegions(get("regions"), n));
    else if (fields.has("regions")) throw new Fault("strayRegions", "regions", rules);
    puzzle.rules = rules;
    puzzle.queens = readSquares("queens", get("queens"), n);
    puzzle.blocks = readSquares("blocked", get("blocked"), n);
    for (const key of fields.keys()) {
      if (!KEYS.includes(key)) throw new Fault("badChoice", null, key, KEYS);
      if (fields.getAll(key).length > 1) throw new Fault("repeated", key, "");
    }
    return { view, puzzle };
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    return { view, puzzle, fault: fault.words };
  }
}

// The fields of a link, which people also type after a `?`. Other sites add fields of their own there.
export function fieldsOf({ hash, search }) {
  const ours = [...new URLSearchParams(search)].filter(([key]) => KEYS.includes(key));
  return hash.slice(1) || `${new URLSearchParams(ours)}`;
}

// Equal puzzles are spelt alike, so this also serves as a puzzle's name.
export function spell(puzzle) {
  const inOrder = (one, other) => one[0] - other[0] || one[1] - other[1];
  const fields = {
    n: puzzle.n,
    rules: puzzle.rules === "classic" ? "" : puzzle.rules,
    queens: puzzle.queens.toSorted(inOrder).join(";"),
    blocked: puzzle.blocks.toSorted(inOrder).join(";"),
    regions: regionLetters(puzzle),
  };
  return Object.entries(fields)
    .flatMap(([key, value]) => (value ? `${key}=${value}` : []))
    .join("&");
}

export const writeAddress = (view, puzzle) => `#view=${view}&${spell(puzzle)}`;
