// The address holds the view and the puzzle, as in
// #view=play&n=6&rules=amazon&queens=0,1;2,5&blocked=3,3
// Under `rules=regions`, `regions` has a letter for each square, row by row.

import { say } from "./player/language.js";

export const MAX_SIZE = 30;
const VIEWS = ["watch", "play", "explore"];
const KEYS = ["view", "n", "rules", "queens", "blocked", "regions"];
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const LONGEST_QUOTATION = 40;

// Its `words` say what is wrong, in the language of the moment.
export class DamagedAddress extends Error {
  constructor(fault, text, ...values) {
    super(fault);
    const quoted = text.length > LONGEST_QUOTATION ? `${text.slice(0, LONGEST_QUOTATION)}…` : text;
    // Characters that control the text's direction would turn the rest of the message round.
    this.words = () => say("damaged", say(fault, quoted.replace(/\p{C}/gu, "\ufffd"), ...values));
  }
}

function readChoice(text, choices) {
  if (text === null) return choices[0];
  if (!choices.includes(text)) throw new DamagedAddress("badChoice", text, choices);
  return text;
}

export function readSize(text) {
  const size = /^\d+$/.test(text) ? Number(text) : 0;
  return size >= 1 && size <= MAX_SIZE ? size : null;
}

function readSquares(text, size) {
  return [...new Set(text ? text.split(";") : [])].map((square) => {
    const [, row, column] = /^(\d+),(\d+)$/.exec(square)?.map(Number) ?? [];
    if (!(row < size && column < size)) throw new DamagedAddress("badSquare", square, size);
    return { row, column };
  });
}

function readRegions(text, size) {
  const regions = [...text].map((letter) => LETTERS.indexOf(letter));
  if (regions.length !== size * size || regions.includes(-1) || new Set(regions).size !== size) {
    throw new DamagedAddress("badRegions", text, size);
  }
  return regions;
}

// Returns the view, and the puzzle in the form that the core takes. `knownRules` are the core's.
export function readAddress(hash, knownRules) {
  const fields = new URLSearchParams(hash.slice(1));
  for (const key of fields.keys()) {
    readChoice(key, KEYS);
    if (fields.getAll(key).length > 1) throw new DamagedAddress("repeated", key);
  }
  const size = readSize(fields.get("n") ?? "8");
  if (!size) throw new DamagedAddress("badSize", fields.get("n"), MAX_SIZE);
  const rules = readChoice(fields.get("rules"), knownRules);
  if (rules !== "regions" && fields.has("regions")) throw new DamagedAddress("strayRegions", rules);
  const spec = {
    size,
    rules,
    regions: rules === "regions" ? readRegions(fields.get("regions") ?? "", size) : [],
    queens: readSquares(fields.get("queens"), size),
    blocked: readSquares(fields.get("blocked"), size),
  };
  return { view: readChoice(fields.get("view"), VIEWS), spec };
}

export function writeAddress(view, { size, rules, regions, queens, blocked }) {
  const spelt = (squares) => squares.map(({ row, column }) => `${row},${column}`).join(";");
  const letters = regions.map((region) => LETTERS[region]).join("");
  const values = [
    view,
    size,
    rules === "classic" ? "" : rules,
    spelt(queens),
    spelt(blocked),
    letters,
  ];
  return `#${KEYS.flatMap((key, at) => (values[at] ? `${key}=${values[at]}` : [])).join("&")}`;
}
