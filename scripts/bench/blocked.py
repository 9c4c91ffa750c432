"""Hard boards of blocked squares, made and checked with none of Queenside's code."""

import itertools
import random
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

# The size and density of CSPLib's problem 080 at which about half of the boards have a solution.
SIZE, OPEN_SQUARES = 48, 342
BOARDS = 10


def lines_through(row: int, column: int) -> list[tuple[int, int]]:
    """A square's row, column and two diagonals, each as its direction and its number."""
    return list(enumerate((row, column, row + column, row - column)))


@dataclass(frozen=True)
class Board:
    path: Path
    open_squares: frozenset[tuple[int, int]]

    def is_solved_by(self, columns: list[int]) -> bool:
        queens = set(enumerate(columns))
        lines = {line for queen in queens for line in lines_through(*queen)}
        return len(queens) == SIZE and queens <= self.open_squares and len(lines) == 4 * SIZE


def write_boards(folder: Path) -> list[Board]:
    """Writes the same random boards on every run, as grids."""
    chance, lines = random.Random(0), range(SIZE)
    boards = []
    for index in range(BOARDS):
        squares = frozenset(chance.sample(list(itertools.product(lines, lines)), OPEN_SQUARES))
        rows = ("".join(".#"[(row, column) not in squares] for column in lines) for row in lines)
        boards.append(Board(folder / f"blocked-{index}.txt", squares))
        boards[-1].path.write_text("\n".join(rows) + "\n")
    return boards


def cadical(board: Board) -> tuple[bool, float]:
    """CaDiCaL's verdict on the pairwise encoding, and the seconds that solving alone took."""
    from pysat.solvers import Cadical195

    lines: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    for variable, square in enumerate(sorted(board.open_squares), 1):
        for line in lines_through(*square):
            lines[line].append(variable)
    with Cadical195() as solver:
        for line in itertools.product((0, 1), range(SIZE)):
            if not lines[line]:
                return False, 0.0
            solver.add_clause(lines[line])
        for variables in lines.values():
            for first, second in itertools.combinations(variables, 2):
                solver.add_clause([-first, -second])
        start = time.perf_counter()
        is_solvable = solver.solve()
        return is_solvable, time.perf_counter() - start
