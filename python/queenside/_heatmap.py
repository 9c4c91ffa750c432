"""How many solutions have a queen on each square."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import SupportsIndex, cast, overload

from ._call import Drawn, as_puzzle, run
from ._native import Puzzle
from ._progress import Listener
from ._types import Base

Row = tuple[int, ...]


@dataclass(frozen=True, kw_only=True, repr=False)
class Heatmap(Drawn, Sequence[Row]):
    """On each square, how many solutions have a queen: a sequence of rows of exact integers.

    It prints as a table, and shows as a shaded board in a notebook. `format` takes "table", "csv",
    "json" and "svg".
    """

    puzzle: Puzzle
    total: int
    """The number of solutions, which each row and each column adds up to."""
    rows: tuple[Row, ...]

    def __len__(self) -> int:
        return len(self.rows)

    @overload
    def __getitem__(self, index: SupportsIndex) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Row, ...]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Row | tuple[Row, ...]:
        return self.rows[index]

    def __repr__(self) -> str:
        return f"<Heatmap of N = {self.puzzle.n}, total {self.total}>"

    def _write(self, format: str, base: Base) -> str:
        return cast(str, run("write_heatmap", locals(), puzzle=self.puzzle, counts=chain(*self)))


def heatmap(
    puzzle: Puzzle | SupportsIndex,
    *,
    threads: SupportsIndex | None = None,
    timeout: float | None = None,
    progress: bool | Listener | None = None,
) -> Heatmap:
    """Count, for each square, the solutions that have a queen on it.

    >>> heatmap(8)[0]
    (4, 8, 16, 18, 18, 16, 8, 4)

    Args:
        threads, timeout, progress: As for `count`.
    """
    rows, total = run("heatmap", locals())
    return Heatmap(puzzle=as_puzzle(puzzle), total=total, rows=rows)
