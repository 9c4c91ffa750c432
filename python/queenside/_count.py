"""Counting solutions."""

from __future__ import annotations

from dataclasses import dataclass, field
from os import PathLike
from typing import TYPE_CHECKING, Literal, SupportsIndex, Unpack, overload

from ._call import Control, Grown, result, run
from ._native import Puzzle
from ._progress import Listener
from ._types import Engine, Method, Symmetry

if TYPE_CHECKING:
    from concurrent.futures import Executor


@dataclass(frozen=True, kw_only=True)
class Counted(Grown):
    """A finished count, and how it was done."""

    total: int
    """The number of solutions or classes; for a shard, its share of that number."""
    partial: bool
    """Whether the total is one shard's of several."""
    engine: str
    """What did the counting, such as "colour-split" or, after a resume, "joins+strips"."""
    vector_path: str | None
    """The vector instructions that it ran on in this process, such as "avx2"."""
    threads: int
    """How many threads or GPUs of this process counted."""
    seconds: float
    resumed_batches: int | None = field(default=None, repr=False)
    """How many batches were taken from the checkpoint. It is None in a pickle of 0.1."""


class _Options(Control, total=False):
    method: Method
    unique: bool
    symmetry: Symmetry | None
    device: str
    engine: Engine
    checkpoint: str | PathLike[str] | None
    shard: tuple[SupportsIndex, SupportsIndex] | None
    executor: Executor | None


@overload
def count(
    puzzle: Puzzle | SupportsIndex, *, details: Literal[False] = False, **options: Unpack[_Options]
) -> int: ...
@overload
def count(
    puzzle: Puzzle | SupportsIndex, *, details: Literal[True], **options: Unpack[_Options]
) -> Counted: ...
def count(
    puzzle: Puzzle | SupportsIndex,
    *,
    method: Method = "auto",
    unique: bool = False,
    symmetry: Symmetry | None = None,
    device: str = "cpu",
    engine: Engine = "auto",
    threads: SupportsIndex | None = None,
    timeout: float | None = None,
    progress: bool | Listener | None = None,
    checkpoint: str | PathLike[str] | None = None,
    shard: tuple[SupportsIndex, SupportsIndex] | None = None,
    executor: Executor | None = None,
    details: bool = False,
) -> int | Counted:
    """Count the solutions of a puzzle, or of the empty board of a size.

    >>> count(8), count(8, unique=True)
    (92, 12)

    Args:
        method: "auto" is the fastest engine; the others are the two textbook searches.
        unique: Count up to rotation and reflection. The board must be empty.
        symmetry: Count only the solutions that a "half-turn" or a "quarter-turn" leaves unchanged.
        device: "cpu", "gpu" for this job's GPUs, or some that `devices` lists, such as "gpu:0"
            or "gpu:0,2". With an executor, it is each worker's device.
        engine: "joins" or "strips" counts an empty board by that one of the CPU's two engines, as
            a check on the other. With a GPU, it is the one that recounts.
        threads: How many threads to use. The default is one for each core.
        timeout: The seconds after which to give up. A checkpoint keeps what was finished.
        progress: True shows a tqdm bar. A callable gets a `Progress` several times a second, on
            the calling thread; an exception from it stops the count and propagates.
        checkpoint: A file that keeps finished work. The same call resumes from it.
        shard: `(i, k)` computes only share i of k, from 0. `merge` adds up their checkpoints.
        executor: Hand the work to this executor, such as Dask's `client.get_executor()`, in
            tasks of one thread each. The board must be empty. It is not shut down afterwards.
        details: Return a `Counted`, which also says which engine ran.

    Raises:
        ValueError: A value is out of range or past a limit, or the checkpoint was refused.
        TimeoutError: The time ran out.
        OSError: The checkpoint could not be read or written.
        RuntimeError: The device is missing or was lost, or the total failed its check.
    """
    if executor is None:
        facts = run("count", locals())
    else:
        from ._executor import count_on  # concurrent.futures would double the import time

        facts = count_on(executor, dict(locals()))
    total: int = facts["count"]
    return result(Counted, facts, total=total) if details else total
