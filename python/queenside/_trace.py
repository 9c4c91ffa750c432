"""A recorded search."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, SupportsIndex, TypedDict, Unpack, overload

from . import _native
from ._call import as_puzzle, result, run
from ._native import Puzzle, Solution
from ._types import Base, Until


@dataclass(frozen=True, kw_only=True, slots=True)
class Step:
    """One move of a textbook search."""

    event: str
    """Both methods make "reject", "place", "solution" and "remove", in the same order. The
    recursive one adds "call" and "return", and the stack one "push" and "pop"."""
    row: int | None
    column: int | None
    depth: int
    reason: str | None
    """Why a square was rejected: "queen", "fixed", "blocked" or "excluded"."""
    queen: tuple[int, int] | None
    """The queen that attacks a rejected square."""
    excluded_sum: int | None
    """The row + column of the excluded diagonal that rejects a square, if it is of that kind."""
    excluded_difference: int | None
    """Likewise, its row - column."""
    solution: Solution | None


@dataclass(frozen=True, kw_only=True)
class Totals:
    """What the steps of a search add up to."""

    cut_short: bool
    """Whether the step limit or the first solution ended the search. The totals stop there too."""
    squares_tried: int
    queens_placed: int
    solutions_found: int
    deepest_call: int | None
    """None for the stack method."""
    tallest_stack: int | None
    """None for the recursive method."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Trace(Totals, Sequence[Step]):
    """The steps of a search, as a sequence, with their totals. It plays in a notebook.

    It prints as indented text. `format` takes "text", "totals", "jsonl" and "html", the last being
    a page with the player that works offline.
    """

    puzzle: Puzzle
    method: Literal["recursive", "stack"]
    _steps: int
    _until: Until = field(compare=False)
    _base: Base = field(compare=False)
    _recording: _native.Recording = field(compare=False)

    def __len__(self) -> int:
        return self._steps

    @overload
    def __getitem__(self, index: SupportsIndex) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> list[Step]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Step | list[Step]:
        if isinstance(index, slice):
            return [self[number] for number in range(len(self))[index]]
        try:
            number = range(len(self))[index]
        except IndexError:
            raise IndexError("Trace index out of range") from None
        facts, depth = self._recording.step(number)
        if "columns" in facts:
            facts["solution"] = Solution(facts["columns"], puzzle=self.puzzle)
        facts.update(excluded_sum=facts.get("sum"), excluded_difference=facts.get("difference"))
        return result(Step, facts, depth=depth)

    def __reduce__(self) -> tuple[object, ...]:
        # The search always makes the same steps, and is quicker to repeat than to store.
        limit = len(self) if self.cut_short else None
        again = partial(trace, method=self.method, until=self._until, limit=limit, base=self._base)
        return again, (self.puzzle,)

    def __repr__(self) -> str:
        return f"<Trace of N = {self.puzzle.n}, {self.method}: {self._recording.summary()}>"

    def __str__(self) -> str:
        return format(self)

    def __format__(self, format: str) -> str:
        return self._recording.write(format or "text")

    def to_html(self) -> str:
        """The player as one page that works offline."""
        return format(self, "html")

    def _repr_html_(self) -> str:
        return self._recording.player()


class _Options(TypedDict, total=False):
    method: Literal["recursive", "stack"]
    until: Until
    limit: SupportsIndex | Literal["auto"] | None
    base: Base
    timeout: float | None


@overload
def trace(
    puzzle: Puzzle | SupportsIndex, *, format: None = None, **options: Unpack[_Options]
) -> Trace: ...
@overload
def trace(
    puzzle: Puzzle | SupportsIndex, *, format: Literal["totals"], **options: Unpack[_Options]
) -> Totals: ...
def trace(
    puzzle: Puzzle | SupportsIndex,
    *,
    format: Literal["totals"] | None = None,
    method: Literal["recursive", "stack"] = "recursive",
    until: Until = "end",
    limit: SupportsIndex | Literal["auto"] | None = "auto",
    base: Base = 0,
    timeout: float | None = None,
) -> Trace | Totals:
    """Record the steps of a textbook search. The result plays in a notebook.

    >>> trace(4).queens_placed, trace(8, format="totals", until="first").squares_tried
    (16, 876)

    Args:
        format: With "totals", keep no steps and return only their `Totals`, in constant memory.
        until: Stop at the "end" of the search, or at its "first" solution.
        limit: The most steps, or None for all. By default a `Trace` keeps 50,000, and totals have
            no limit. `cut_short` says if the search was stopped before its end.
        base: The number of the first row and column in the text and the player. Those of a `Step`
            always count from 0.
        timeout: The seconds after which to raise TimeoutError.
    """
    if format not in (None, "totals"):
        raise ValueError(f'format must be "totals" or None; write format(trace(n), {format!r})')
    if limit == "auto":
        limit = None if format else _native.DEFAULT_STEP_LIMIT
    if format:
        totals = run("trace_totals", locals())
        return result(Totals, totals, solutions_found=totals["solutions"])
    recording, method, totals = run("trace", locals())
    totals.update(solutions_found=totals["solutions"], _steps=totals["steps"], _until=until)
    totals.update(puzzle=as_puzzle(puzzle), method=method, _base=base, _recording=recording)
    return result(Trace, totals)
