// Puzzles and games as plain values, which are never changed in place.
//
// A puzzle is the core's own object, `{ n, rules, regions, queens, blocks }`, whose squares are
// pairs. A sheet is a text with a sign for each square, row by row, less any blanks at its end. The
// marks of a game are a sheet, and so is a draft of regions.

export const MAX_SIZE = 30;
export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
export const [BLANK, CROSS, QUEEN] = [".", "x", "Q"];

const pairOf = ({ row, column }) => [row, column];
const holds = (pairs, pair) => pairs.some((other) => `${other}` === `${pair}`);

export const emptyPuzzle = (n, rules = "classic") => ({ n, rules, queens: [], blocks: [] });
export const withoutGivens = (puzzle) => ({ ...puzzle, queens: [], blocks: [] });
export const hasGivens = ({ queens, blocks }) => queens.length + blocks.length > 0;
export const keepsGivens = (puzzle, { queens, blocks }) =>
  queens.every((pair) => holds(puzzle.queens, pair)) &&
  blocks.every((pair) => holds(puzzle.blocks, pair));

// A board of this size and these rules, with those of the puzzle's givens that fit.
export function refitted({ queens, blocks }, n, rules) {
  const fits = (pair) => Math.max(...pair) < n;
  return { n, rules, queens: queens.filter(fits), blocks: blocks.filter(fits) };
}

// Adds the square to the `queens` or the `blocks`, or takes it out if it was there.
export function toggled(puzzle, kind, square) {
  const pair = pairOf(square);
  const others = (pairs) => pairs.filter((other) => !holds([pair], other));
  const next = { ...puzzle, queens: others(puzzle.queens), blocks: others(puzzle.blocks) };
  return holds(puzzle[kind], pair) ? next : { ...next, [kind]: [...next[kind], pair] };
}

export const regionLetters = ({ regions = [] }) =>
  regions.flatMap((row) => row.map((region) => LETTERS[region])).join("");

// Regions are numbered in the order of their letters, as the core does.
export function withRegions(puzzle, letters) {
  const { n } = puzzle;
  const names = [...new Set(letters)].sort();
  const numbers = [...letters].map((letter) => names.indexOf(letter));
  const regions = Array.from({ length: n }, (_, row) => numbers.slice(row * n, (row + 1) * n));
  return { ...puzzle, rules: "regions", regions };
}

// The board that asks the least under these rules. It has a solution if any of its size does.
export function loosest(n, rules) {
  const rows = [...LETTERS.slice(0, n)].map((letter) => letter.repeat(n)).join("");
  return rules === "regions" ? withRegions(emptyPuzzle(n), rows) : emptyPuzzle(n, rules);
}

export const signAt = (sheet, n, { row, column }) => sheet[row * n + column] ?? BLANK;

export function withSign(sheet, n, squares, sign) {
  const signs = [...sheet.padEnd(n * n, BLANK)];
  for (const { row, column } of squares) signs[row * n + column] = sign;
  return signs.slice(0, signs.findLastIndex((one) => one !== BLANK) + 1).join("");
}

export const regionsIn = (draft) => new Set(draft.replaceAll(BLANK, "")).size;
export const blanksIn = (draft, n) => n * n - draft.replaceAll(BLANK, "").length;

// The squares that have this mark. One that lies under a given waits until the given has gone.
export function marked({ n, queens, blocks }, marks, sign) {
  const givens = [...queens, ...blocks];
  const pairs = [...marks].flatMap((one, at) =>
    one === sign ? [[Math.floor(at / n), at % n]] : [],
  );
  return pairs.filter((pair) => !holds(givens, pair));
}
