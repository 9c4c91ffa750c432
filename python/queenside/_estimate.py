"""What a count would give and cost."""

from dataclasses import dataclass, field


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
    memory_bytes: int
    """The expected peak memory."""
    _report: str = field(repr=False)

    def __str__(self) -> str:
        return self._report
