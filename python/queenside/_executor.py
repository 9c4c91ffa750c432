"""A count shared out through a `concurrent.futures.Executor`.

The plan, with its checkpoint and progress, stays with the caller. Batches and their results travel
as short strings, and the executor does all the scheduling.
"""

import math
import time
from concurrent.futures import Executor, Future
from contextlib import suppress
from os import PathLike
from queue import Empty, SimpleQueue
from typing import SupportsIndex

from . import _native
from ._progress import Report
from ._worker import Answer, Run, count_batch

_REPORT_SECONDS = 0.1


class _Window:
    """How many batches to keep in flight: two for each worker.

    An executor does not say how many workers it has, and a cluster's number changes. But the
    seconds of work that come back in a second are the number of busy ones. While the window is too
    small for them it is all busy, and so it doubles.
    """

    SMALLEST = 4
    LARGEST = 20_000

    def __init__(self) -> None:
        self.size = self.SMALLEST
        self._start_round()

    def _start_round(self) -> None:
        self._start = time.perf_counter()
        self._batches = 0
        self._work = 0.0

    def note(self, seconds: float) -> None:
        self._batches += 1
        self._work += seconds
        if self._batches >= self.size:
            busy = self._work / max(time.perf_counter() - self._start, 1e-6)
            wanted = 2 * math.floor(busy + 0.5)
            self.size = max(self.SMALLEST, min(wanted, 2 * self.size, self.LARGEST))
            self._start_round()


def count_on(
    executor: Executor,
    puzzle: _native.Puzzle | SupportsIndex,
    method: str,
    unique: bool,
    checkpoint: str | PathLike[str] | None,
    report: Report | None,
) -> int:
    """Count with the executor's workers. It is left running, with none of our batches queued."""
    if not callable(getattr(executor, "submit", None)) or isinstance(executor, type):
        kind = type(executor).__name__
        raise TypeError(f"executor must be a concurrent.futures.Executor, not {kind}")
    if not isinstance(executor, Executor) and hasattr(executor, "get_executor"):
        raise TypeError("pass client.get_executor() as the executor, not the Dask client itself")
    if checkpoint is not None:
        # A process pool forks at its first submit. Forked later, its workers would inherit the
        # checkpoint's lock, and hold it after this process was killed.
        executor.submit(int)

    plan = _native.Plan(puzzle, method, unique, checkpoint)
    try:
        _work_through(plan, executor, report)
        plan.tick(report)
        return plan.finish()
    finally:
        plan.close()


def _work_through(plan: _native.Plan, executor: Executor, report: Report | None) -> None:
    run, window = Run(), _Window()
    in_flight: set[Future[Answer]] = set()
    # concurrent.futures.wait would miss the batches that shutdown(cancel_futures=True) cancels.
    finished: SimpleQueue[Future[Answer]] = SimpleQueue()
    next_report = 0.0
    try:
        while True:
            while len(in_flight) < window.size and (batch := plan.next_batch(window.size)):
                future = executor.submit(count_batch, batch, run)
                in_flight.add(future)
                future.add_done_callback(finished.put)
            if not in_flight:
                return
            if time.monotonic() >= next_report:
                plan.tick(report)
                next_report = time.monotonic() + _REPORT_SECONDS
            try:
                future = finished.get(timeout=_REPORT_SECONDS)
            except Empty:
                continue
            in_flight.remove(future)
            result, seconds = future.result()
            plan.record(result)
            window.note(seconds)
    finally:
        # Threads see this and stop at once. Other processes finish the batch that they are on.
        run.over = True
        for future in in_flight:
            # A failure elsewhere is no reason to lose what has been computed.
            if not future.cancel() and future.done() and future.exception() is None:
                # If the disk is what failed, its first error is the one that names the cause.
                with suppress(OSError):
                    plan.record(future.result()[0])
