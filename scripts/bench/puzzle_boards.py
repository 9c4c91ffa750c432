"""The boards of puzzles.py. They are read and checked here, with none of Queenside's code."""

import csv
import itertools
import random
import re
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

Square = tuple[int, int]


@dataclass(frozen=True)
class Board:
    path: Path
    size: int
    open_squares: frozenset[Square]
    diagonals: int | None
    is_solvable: bool | None

    def __str__(self) -> str:
        return self.path.name + ("" if self.diagonals is None else f" (D = {self.diagonals})")

    def is_solved_by(self, columns: list[int]) -> bool:
        return is_solution(self.size, columns) and self.open_squares >= set(enumerate(columns))


def lines_through(row: int, column: int) -> tuple[int, int, int, int]:
    return row, column, row + column, row - column


def is_solution(size: int, columns: list[int]) -> bool:
    rows = range(size)
    return (
        sorted(columns) == list(rows)
        and len({row + columns[row] for row in rows}) == size
        and len({row - columns[row] for row in rows}) == size
    )


def read_board(path: Path, diagonals: int | None, is_solvable: bool | None) -> Board:
    """Reads CSPLib's blocked or excluded-diagonal form, or a grid of `.` and `#`."""
    text = path.read_text()
    pairs = [(int(a), int(b)) for a, b in re.findall(r"\[\s*(\d+)\s*,\s*(\d+)\s*\]", text)]
    header = re.search(r"\bn\s*=\s*(\d+)", text)
    size = int(header[1]) if header else len(text.split())
    squares = set(itertools.product(range(size), range(size)))
    if "diags" in text:
        diagonals = len(pairs) if diagonals is None else diagonals
        excluded = set(pairs[:diagonals])
        squares = {(r, c) for r, c in squares if not {(r + c, 1), (r - c + size - 1, 0)} & excluded}
    elif "blocks" in text:
        squares -= {(row - 1, column - 1) for row, column in pairs}
    elif set(text) <= set(".#\n"):
        grid = text.split()
        squares = {(row, column) for row, column in squares if grid[row][column] == "."}
    else:
        raise SystemExit(f"{path}: not a blocked board, a diagonal board or a grid of . and #")
    return Board(path, size, frozenset(squares), diagonals, is_solvable)


def read_folder(folder: Path) -> list[Board]:
    """The boards that verdicts.tsv lists, or without it every .param and .txt file."""
    listing = folder / "verdicts.tsv"
    if not listing.exists():
        paths = sorted([*folder.glob("*.param"), *folder.glob("*.txt")])
        # An archive made on a Mac has a hidden `._NAME` of binary attributes beside each file.
        return [read_board(path, None, None) for path in paths if not path.name.startswith(".")]
    return [
        read_board(
            folder / entry["file"],
            int(entry["diagonals"]) if "diagonals" in entry else None,
            {"sat": True, "unsat": False}[entry["verdict"]],
        )
        for entry in csv.DictReader(listing.read_text().splitlines(), delimiter="\t")
    ]


def write_fresh(root: Path, count: int, seed: int) -> list[Path]:
    """Writes random boards of both CSPLib families, at densities where about half are solvable."""
    generator = random.Random(seed)
    blocked, diagonals = root / "fresh-blocked", root / "fresh-diagonals"
    blocked.mkdir()
    diagonals.mkdir()
    squares = [[row, column] for row in range(1, 49) for column in range(1, 49)]
    lines = [[line, kind] for line in range(35) for kind in (0, 1)]
    for index in range(count):
        blocks = sorted(generator.sample(squares, 1962))
        (blocked / f"{index}.param").write_text(f"letting n = 48\nletting blocks = {blocks}\n")
        excluded = generator.sample(lines, 17)
        (diagonals / f"{index}.param").write_text(f"n = 18\nnumdiags = 17\ndiags = {excluded}\n")
    return [blocked, diagonals]


def cadical(board: Board) -> tuple[bool, float]:
    """CaDiCaL's verdict on the pairwise encoding, and the seconds that solving alone took."""
    from pysat.solvers import Cadical195

    lines: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    for variable, square in enumerate(sorted(board.open_squares), 1):
        for line in enumerate(lines_through(*square)):
            lines[line].append(variable)
    with Cadical195() as solver:
        for line in itertools.product((0, 1), range(board.size)):
            if not lines[line]:
                return False, 0.0
            solver.add_clause(lines[line])
        for variables in lines.values():
            for first, second in itertools.combinations(variables, 2):
                solver.add_clause([-first, -second])
        start = time.process_time()
        is_solvable = solver.solve()
        return is_solvable, time.process_time() - start
