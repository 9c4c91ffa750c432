"""What a puzzle's solutions share."""

from dataclasses import dataclass
from typing import Literal, SupportsIndex, cast

from ._call import Drawn, as_puzzle, result, run
from ._native import Puzzle
from ._types import Base


@dataclass(frozen=True, kw_only=True)
class Hint(Drawn):
    """What all of a puzzle's solutions have in common. It draws itself in a notebook.

    The squares are (row, column) pairs, without those that the puzzle itself fixes or blocks. With
    no solution, there are none of either kind.
    """

    puzzle: Puzzle
    solutions: Literal["none", "one", "many"]
    forced: tuple[tuple[int, int], ...]
    """The squares on which every solution has a queen."""
    impossible: tuple[tuple[int, int], ...]
    """The squares on which none has."""

    def _write(self, format: str, base: Base) -> str:
        return cast(str, run("write_hint", vars(self), format=format, base=base))


def hint(puzzle: Puzzle | SupportsIndex, *, timeout: float | None = None) -> Hint:
    """Say whether a puzzle has no solution, one or many, and which squares are settled.

    >>> hint(Puzzle(4, queens=[(0, 1)])).forced
    ((1, 3), (2, 0), (3, 2))

    Raises:
        TimeoutError: The search took more than `timeout` seconds.
    """
    return result(Hint, run("hint", locals()), puzzle=as_puzzle(puzzle))
