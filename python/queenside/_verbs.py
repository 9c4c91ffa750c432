"""The public functions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from os import PathLike
from typing import TYPE_CHECKING, Literal, SupportsIndex

from . import _native
from ._estimate import Estimate
from ._native import Puzzle, Solution, Verdict
from ._progress import Progress, reporting
from ._trace import Trace, record

if TYPE_CHECKING:
    from concurrent.futures import Executor


def count(
    puzzle: Puzzle | SupportsIndex,
    *,
    method: Literal["auto", "recursive", "stack"] = "auto",
    unique: bool = False,
    threads: SupportsIndex | None = None,
    progress: bool | Callable[[Progress], object] | None = None,
    checkpoint: str | PathLike[str] | None = None,
    executor: Executor | None = None,
) -> int:
    """Count the solutions of a puzzle, or of the empty board of a size.

    >>> count(8), count(8, unique=True)
    (92, 12)

    Args:
        method: "auto" is the fastest engine; the others are the two textbook searches.
        unique: Count up to rotation and reflection. The board must be empty.
        threads: How many threads to use. The default is one for each core.
        progress: True shows a tqdm bar. A callable gets a `Progress` several times a second, on
            the calling thread; an exception from it stops the count and propagates.
        checkpoint: A file that keeps finished work. The same call resumes from it.
        executor: Hand the work to this executor, such as Dask's `client.get_executor()`, in
            batches of one thread each. The board must be empty. It is not shut down afterwards.

    Raises:
        ValueError: A value is out of range or past a limit, or the checkpoint was refused.
        OSError: The checkpoint could not be read or written.
    """
    if executor is not None and threads is not None:
        raise ValueError("pass threads or executor, not both: an executor brings its own workers")
    with reporting(progress) as report:
        if executor is None:
            return _native.count(puzzle, method, unique, threads, checkpoint, report)
        from ._executor import count_on  # concurrent.futures would double the import time

        return count_on(executor, puzzle, method, unique, checkpoint, report)


def solutions(
    puzzle: Puzzle | SupportsIndex,
    *,
    method: Literal["auto", "recursive", "stack"] = "auto",
    unique: bool = False,
) -> Iterator[Solution]:
    """Iterate over the solutions in lexicographic order, lazily and in constant memory.

    >>> list(solutions(4))
    [Solution([1, 3, 0, 2]), Solution([2, 0, 3, 1])]

    Threads may share the iterator. After a KeyboardInterrupt it goes on where it was.

    Args:
        method: How to search. The solutions and their order are the same.
        unique: Give only the smallest of each class under rotation and reflection.

    Raises:
        ValueError: A value is out of range or past a limit. This comes at once, not from `next`.
    """
    return _native.Solutions(puzzle, method, unique)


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
    return _native.find(puzzle, seed, timeout)


def check(columns: Iterable[SupportsIndex] | Puzzle) -> Verdict:
    """Check the column of each row, or a puzzle's fixed queens, in linear time.

    >>> bool(check([1, 3, 0, 2]))
    True
    >>> check([1, 3, 2, 0]).attacks
    (((1, 3), (2, 2)),)

    Raises:
        ValueError: A column is off the board.
    """
    return _native.check(columns)


def trace(
    puzzle: Puzzle | SupportsIndex,
    *,
    method: Literal["recursive", "stack"] = "recursive",
    limit: SupportsIndex | None = _native.DEFAULT_STEP_LIMIT,
) -> Trace:
    """Record the steps of a textbook search. The result plays in a notebook.

    >>> trace(4).queens_placed
    16

    Args:
        limit: The most steps to keep, or None for all. `Trace.cut_short` says if it was reached.
    """
    return record(puzzle, method, limit)


def estimate(
    n: SupportsIndex,
    *,
    seconds: float = _native.DEFAULT_SAMPLE_SECONDS,
    threads: SupportsIndex | None = None,
) -> Estimate:
    """Predict what `count(n)` would give and cost, from a sample of its work.

    Args:
        seconds: How long to sample. The largest boards need longer, and take it.
        threads: The threads that the count would have. The default is one for each core.
    """
    return Estimate(**_native.estimate(n, seconds, threads))
