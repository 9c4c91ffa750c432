// A puzzle, as packed.rs describes it. The core says which lines run through each square and which
// leaps attack, so no rule is spelt out here.

export const squareOf = ([row, column]) => ({ row, column });
export const isAt = (one, other) => one.row === other.row && one.column === other.column;
export const among = (squares, square) => squares.some((other) => isAt(other, square));

export const queensOf = (columns) => columns.map((column, row) => ({ row, column }));

export const allSquares = (size) =>
  Array.from({ length: size * size }, (_, at) => ({
    row: Math.floor(at / size),
    column: at % size,
  }));

export function readPuzzle(data) {
  const { size, base, rules, lines, leaps } = data;
  const [fixed, blocked, conflict] = [data.fixed, data.blocked, data.conflict].map((pairs) =>
    pairs.map(squareOf),
  );
  const indexOf = ({ row, column }) => row * size + column;

  // The row, the column, and the two diagonals or else the region twice.
  const linesOf = (square) => [square.row, square.column, ...lines[indexOf(square)]];

  // The open squares that the queens attack.
  function attackedBy(queens) {
    const taken = [0, 1, 2, 3].map((way) => new Set(queens.map((queen) => linesOf(queen)[way])));
    const landings = queens.flatMap(({ row, column }) =>
      leaps.map(([down, right]) => `${row + down} ${column + right}`),
    );
    const [leapt, closed] = [new Set(landings), new Set([...queens, ...blocked].map(indexOf))];
    const isAttacked = (square) =>
      linesOf(square).some((line, way) => taken[way].has(line)) ||
      leapt.has(`${square.row} ${square.column}`);
    return allSquares(size).filter((square) => !closed.has(indexOf(square)) && isAttacked(square));
  }

  // Names an attack that the core has reported.
  function kindOfAttack(one, other) {
    const way = linesOf(one).findIndex((line, way) => line === linesOf(other)[way]);
    if (way < 0) return rules === "regions" ? "touch" : "knight";
    if (way < 2) return way === 0 ? "row" : "column";
    if (rules === "regions") return "region";
    const isStraight = Math.abs(one.row - other.row) === Math.abs(one.column - other.column);
    return isStraight ? "diagonal" : "wrapped";
  }

  const name = ({ row, column }) => `(${row + base},\u00a0${column + base})`;
  return { ...data, fixed, blocked, conflict, linesOf, attackedBy, kindOfAttack, name };
}
