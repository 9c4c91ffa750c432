"""What a count would give and cost, and the size of one that is out of reach."""

from dataclasses import dataclass, field
from typing import SupportsIndex

from . import _native
from ._call import result, run
from ._progress import Listener


@dataclass(frozen=True, kw_only=True, slots=True)
class Estimate:
    """A prediction for `count(n)` on this machine. It prints as a short report."""

    n: int
    count: float
    """The expected number of solutions."""
    interval: tuple[float, float]
    """A 95% confidence interval for the number of solutions."""
    exact: int | None
    """The number itself, if the board was small enough to count in the time given."""
    seconds: float
    """The expected time with `threads` threads."""
    core_seconds: float
    """The expected time, summed over the threads."""
    threads: int
    """The number of threads, or of GPUs."""
    memory_bytes: int
    """The expected peak memory."""
    _report: str = field(repr=False)

    def __str__(self) -> str:
        return self._report


def estimate(
    n: SupportsIndex,
    *,
    seconds: float = _native.DEFAULT_SAMPLE_SECONDS,
    device: str = "cpu",
    threads: SupportsIndex | None = None,
    timeout: float | None = None,
    progress: bool | Listener | None = None,
) -> Estimate:
    """Predict what `count(n)` would give and cost, from a sample of its work.

    Args:
        seconds: About how long to sample.
        device: The device that the count would run on.
        threads: The threads that the count would have. The default is one for each core.
        timeout, progress: As for `count`.
    """
    facts, text = run("estimate", locals())
    exact = facts["count"] if facts["exact"] else None
    return result(Estimate, facts, count=float(facts["count"]), exact=exact, _report=text)


@dataclass(frozen=True, kw_only=True, slots=True)
class Approximation:
    """About how many solutions a board has. It prints as a short report."""

    n: int
    log10: float
    """The logarithm of the number, which itself may be too large for a float."""
    log10_interval: tuple[float, float] | None
    """A 95% confidence interval, or None if the time given was too short for one."""
    runs: int
    seed: int
    """With `runs`, this repeats the result on any machine."""
    seconds: float
    _report: str = field(repr=False)

    def __str__(self) -> str:
        return self._report


def approximate(
    n: SupportsIndex,
    *,
    seconds: float | None = None,
    runs: SupportsIndex | None = None,
    seed: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
    timeout: float | None = None,
    progress: bool | Listener | None = None,
) -> Approximation:
    """Estimate the number of solutions of an empty board far too large to count.

    Args:
        seconds: How long to take. The default is three, or as long as an interval needs.
        runs: Make exactly this many independent runs, however long they take.
        seed: From 0 to 2**64 - 1. The default is a fresh one.
        threads, timeout, progress: As for `count`.

    Raises:
        TimeoutError: The time was too short for any estimate, or the `timeout` ran out.
    """
    facts, text = run("approximate", locals())
    return result(Approximation, facts, _report=text)
