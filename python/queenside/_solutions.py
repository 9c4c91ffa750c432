"""Listing solutions, finding one, and a solution's place in the list."""

from collections.abc import Iterable, Iterator
from typing import SupportsIndex, cast

from ._boards import Boards
from ._call import run
from ._native import Puzzle, Solution
from ._progress import Listener
from ._types import Base, Method, Symmetry


def solutions(
    puzzle: Puzzle | SupportsIndex,
    *,
    method: Method = "auto",
    unique: bool = False,
    symmetry: Symmetry | None = None,
    skip: SupportsIndex = 0,
    threads: SupportsIndex | None = None,
    timeout: float | None = None,
    progress: bool | Listener | None = None,
) -> Iterator[Solution]:
    """Iterate over the solutions in lexicographic order, lazily and in constant memory.

    >>> list(solutions(4))
    [Solution([1, 3, 0, 2]), Solution([2, 0, 3, 1])]

    Threads may share the iterator. After a KeyboardInterrupt it goes on where it was.

    Args:
        method: How to search. The solutions and their order are the same.
        unique: Give only the smallest of each class under rotation and reflection.
        symmetry: Give only the solutions that a "half-turn" or a "quarter-turn" leaves unchanged.
        skip: Start after this many solutions. They are counted, not listed, before this returns.
        threads, progress: As for `count`, while skipping.
        timeout: The seconds from this call after which it, or `next`, raises TimeoutError.

    Raises:
        ValueError: A value is out of range or past a limit. This comes at once, not from `next`.
    """
    return cast("Iterator[Solution]", run("solutions", locals()))


def solution_array(
    puzzle: Puzzle | SupportsIndex,
    *,
    limit: SupportsIndex | None = None,
    method: Method = "auto",
    unique: bool = False,
    symmetry: Symmetry | None = None,
    skip: SupportsIndex = 0,
    threads: SupportsIndex | None = None,
    timeout: float | None = None,
    progress: bool | Listener | None = None,
) -> Boards:
    """Collect what `solutions` gives in one block of memory, for NumPy or as a sheet of boards.

    >>> memoryview(solution_array(8)).shape
    (92, 8)

    Args:
        limit: The most solutions to collect. The other options are those of `solutions`.
    """
    listing = dict(unique=unique, symmetry=symmetry, skip=skip)
    return Boards._holding(run("solution_array", locals()), listing=listing)


def sample(
    puzzle: Puzzle | SupportsIndex,
    count: SupportsIndex = 1,
    *,
    seed: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
    timeout: float | None = None,
    progress: bool | Listener | None = None,
) -> Boards:
    """Draw solutions independently, each as likely as any other. With no solution, draw none.

    >>> len(sample(8, 100, seed=1))
    100

    Args:
        seed: From 0 to 2**64 - 1. It gives the same samples on every machine and any threads. The
            default is a fresh one, which the result keeps as its `seed`.
        threads, timeout, progress: As for `count`.
    """
    table, used = run("sample", locals())
    return Boards._holding(table, seed=used)


def rank(
    columns: Iterable[SupportsIndex],
    *,
    puzzle: Puzzle | SupportsIndex | None = None,
    base: Base = 0,
    threads: SupportsIndex | None = None,
    timeout: float | None = None,
    progress: bool | Listener | None = None,
) -> int:
    """How many solutions come before this one, which is the `skip` that starts a listing at it.

    >>> rank([2, 0, 3, 1])
    1

    Args:
        puzzle: Whose solutions to count. The default is a `Solution`'s own, or the empty board.
        base: The number of the first column in a plain sequence. Ranks always count from 0.
        threads, timeout, progress: As for `count`.

    Raises:
        ValueError: The columns do not solve the puzzle.
    """
    if isinstance(columns, Solution):
        puzzle, base = columns.puzzle if puzzle is None else puzzle, 0
    return cast(int, run("rank", locals()))


def find(
    puzzle: Puzzle | SupportsIndex,
    *,
    seed: SupportsIndex | None = None,
    timeout: float | None = None,
) -> Solution | None:
    """Find one solution, at any size up to 10**9. None is a proof that there is none.

    >>> find(Puzzle(4, queens=[(0, 2)]))
    Solution([2, 0, 3, 1])
    >>> find(3) is None
    True

    Args:
        seed: From 0 to 2**64 - 1. Asks for a random solution, the same on every machine.
        timeout: The seconds after which to give up.

    Raises:
        TimeoutError: The time ran out. A solution may still exist.
    """
    return cast("Solution | None", run("find", locals()))
