// Hints and solutions for the Play view. Each returns a note for the caption, with what to draw.

import { NO_SOLUTION, note } from "./caption.js";
import { among, queensOf } from "./player/puzzle.js";

export const squaresOf = (pairs) => pairs.map(([row, column]) => ({ row, column }));

export const withQueens = (spec, placed) => ({ ...spec, queens: [...spec.queens, ...placed] });

async function blame(ask, { spec, puzzle }, placed) {
  const hint = placed.length ? await ask({ job: "hint", puzzle: spec }) : { solutions: "none" };
  if (hint.solutions === "none") return NO_SOLUTION;
  const wrong = placed.find((queen) => among(squaresOf(hint.impossible), queen));
  if (!wrong) return note("bad", "deadEnd", "deadEndSentence");
  return { ...note("bad", "deadEnd", "wrongQueen", puzzle.name(wrong)), wrong };
}

export async function giveHint(ask, page, placed) {
  const position = withQueens(page.spec, placed);
  const hint = await ask({ job: "hint", puzzle: position });
  if (hint.solutions === "none") return blame(ask, page, placed);
  const [forced, impossible] = [hint.forced, hint.impossible].map(squaresOf);
  const { name, attackedBy } = page.puzzle;
  if (forced.length) return { ...note("gold", "hint", "forced", name(forced[0])), next: forced[0] };

  const solution = queensOf(await ask({ job: "find", puzzle: position }));
  const next = solution.find((queen) => !among(position.queens, queen));
  const attacked = attackedBy(position.queens);
  const hopeless = impossible.filter((square) => !among(attacked, square));
  return { ...note("gold", "hint", "suggested", name(next), hopeless.length > 0), next, hopeless };
}

// The solution keeps the queens that are placed, if it can.
export async function giveSolution(ask, { spec }, placed) {
  const kept = await ask({ job: "find", puzzle: withQueens(spec, placed) });
  const columns = kept ?? (await ask({ job: "find", puzzle: spec }));
  if (!columns) return NO_SOLUTION;
  const words = !kept ? "solvedAfresh" : placed.length ? "solvedFromYours" : "solvedFromStart";
  const queens = queensOf(columns).filter((queen) => !among(spec.queens, queen));
  return { ...note("gold", "aSolution", words), queens };
}
