"""Many solutions in one block of memory."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any, Self, SupportsIndex, overload

from . import _native
from ._call import Drawn, run
from ._native import Puzzle, Solution
from ._types import Base


class Boards(_native.Table, Drawn, Sequence[Solution]):
    """An immutable sequence of the solutions of one `puzzle`, which draws the first 100.

    `numpy.asarray` views it without a copy, with a row for each solution. `format` takes the
    formats of a `Solution`.

    The constructor raises ValueError unless each board solves `puzzle`. That is by default the
    first solution's own, or the empty board.

    >>> Boards([[1, 3, 0, 2], [2, 0, 3, 1]])[-1]
    Solution([2, 0, 3, 1])
    """

    _seed: int | None = None
    # The options of the listing that this is, for a sheet's heading and numbers.
    _listing: Mapping[str, Any] = {}

    def __new__(
        cls,
        solutions: Iterable[Iterable[SupportsIndex]],
        *,
        puzzle: Puzzle | SupportsIndex | None = None,
    ) -> Self:
        if puzzle is None:
            rest = iter(solutions)
            first = [s if isinstance(s, Solution) else Solution(s) for s in islice(rest, 1)]
            puzzle, solutions = first[0].puzzle if first else 0, chain(first, rest)
        return cls._holding(run("tabulate", dict(solutions=solutions, puzzle=puzzle)))

    @classmethod
    def _holding(
        cls, table: _native.Table, seed: int | None = None, listing: Mapping[str, Any] = {}
    ) -> Self:
        boards = _native.Table.__new__(cls, table)
        boards._seed, boards._listing = seed, dict(listing)
        return boards

    @property
    def seed(self) -> int | None:
        """The seed with which `sample` drew these, or None if it did not."""
        return self._seed

    @overload
    def __getitem__(self, index: SupportsIndex) -> Solution: ...
    @overload
    def __getitem__(self, index: slice) -> Self: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Solution | Self:
        if not isinstance(index, slice):
            try:
                return self._solution(range(len(self))[index])
            except IndexError:
                raise IndexError("Boards index out of range") from None
        taken = range(len(self))[index]
        step, listing = taken.step if len(taken) > 1 else 1, {}
        if self._listing and step == 1:
            listing = dict(self._listing, skip=int(self._listing["skip"]) + max(taken.start, 0))
        return self._holding(self._slice(taken.start, step, len(taken)), listing=listing)

    def __iter__(self) -> Iterator[Solution]:
        return map(self._solution, range(len(self)))

    def __eq__(self, other: object) -> bool:
        return memoryview(self) == other if isinstance(other, Boards) else NotImplemented

    def __hash__(self) -> int:
        return hash((len(self), bytes(self)))

    def __reduce__(self) -> tuple[object, ...]:
        # An array pickles as its bytes, and loads on a machine of either byte order.
        return self._load, (array("i", bytes(self)), len(self), self.puzzle), vars(self)

    @classmethod
    def _load(cls, columns: "array[int]", length: int, puzzle: Puzzle) -> Self:
        n = puzzle.n
        return cls((columns[at * n : at * n + n].tolist() for at in range(length)), puzzle=puzzle)

    def __repr__(self) -> str:
        solutions = "solution" if len(self) == 1 else "solutions"
        return f"<Boards: {len(self)} {solutions} for N = {self.puzzle.n}>"

    def to_text(self, format: str | None = None, *, base: Base = 0) -> str:
        """The boards in a format, as `format` gives them, but with columns counted from `base`."""
        return self._write(format or "", base)

    def _write(self, format: str, base: Base) -> str:
        return self._list(dict(self._listing, format=format, base=base))

    def _repr_svg_(self) -> str | None:
        return self.to_svg() if self._can_draw() else None
