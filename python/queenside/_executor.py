"""A count shared out through a `concurrent.futures.Executor`.

The plan, with its checkpoint and progress, stays with the caller. Batches and their results travel
as short strings, and the executor does all the scheduling.
"""

import concurrent.futures
import math
import os
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import CancelledError, Executor, Future
from contextlib import closing, contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Any

from . import _native
from ._progress import Report, reporting
from ._worker import Answer, Run, count_batch

_REPORT_SECONDS = 0.1

# Dask gives a task up when four workers have died under it, which on a cluster of short-lived
# workers is only bad luck. A task that fares so this many times is itself the cause.
_MOST_ATTEMPTS = 5


class _Window:
    """How many tasks to keep in flight: `DEPTH` for each worker.

    An executor does not say how many workers it has, and a cluster's number changes. But the
    seconds of work that come back in a second are the number of busy ones. While the window is too
    small for them it is all busy, and so it doubles.
    """

    # An adaptive Dask cluster wants a worker for every five seconds in its queue. These tasks are
    # twelve seconds for each worker that it has, so it grows while there is work.
    DEPTH = 6
    SMALLEST = DEPTH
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
            wanted = self.DEPTH * math.floor(busy + 0.5)
            self.size = max(self.SMALLEST, min(wanted, 2 * self.size, self.LARGEST))
            self._start_round()

    @property
    def finishing_together(self) -> int:
        """Among how many tasks to share what is left. More would make them needlessly short."""
        return max(4, 2 * self.size // self.DEPTH)


def count_on(executor: Executor, options: Mapping[str, Any]) -> dict[str, Any]:
    """Count with the executor's workers. It is left running, with none of our batches queued."""
    if options["threads"] is not None:
        raise ValueError("pass threads or executor, not both: an executor brings its own workers")
    _check(executor)
    run, checkpoint = Run(options["engine"]), options["checkpoint"]
    if checkpoint is not None:
        # A process pool forks at its first submit. Forked later, its workers would inherit the
        # checkpoint's lock, and hold it after this process was killed.
        executor.submit(int)

    # The engine is the workers' affair, and the plan's progress comes from its ticks.
    planned = dict(options, engine="auto", progress=None)
    with reporting(options["progress"]) as report, closing(_native.Plan(planned)) as plan:
        _work_through(plan, executor, run, report, _how_to_resume(checkpoint))
        plan.tick(report)
        return plan.finish()


def _check(executor: object) -> None:
    if not callable(getattr(executor, "submit", None)) or isinstance(executor, type):
        kind = type(executor).__name__
        raise TypeError(f"executor must be a concurrent.futures.Executor, not {kind}")
    if not isinstance(executor, Executor) and hasattr(executor, "get_executor"):
        raise TypeError("pass client.get_executor() as the executor, not the Dask client itself")
    if isinstance(executor, getattr(concurrent.futures, "InterpreterPoolExecutor", ())):
        raise TypeError("queenside does not load in a subinterpreter; use threads or processes")


def _how_to_resume(checkpoint: str | os.PathLike[str] | None) -> str:
    if checkpoint is None:
        return "pass checkpoint= to make a count that can resume after this"
    file = os.fspath(checkpoint)
    return f"the finished work is in {file}; the same call with a working executor resumes from it"


@contextmanager
def _advising(advice: str) -> Iterator[None]:
    """Add the advice to a failure of the executor."""
    try:
        yield
    except CancelledError as error:
        problem = "the executor cancelled a task, as when it is shut down or loses its scheduler"
        raise CancelledError(f"{problem}: {advice}") from error
    except Exception as error:
        error.add_note(f"queenside: {advice}")
        raise


def _lost_its_workers(future: Future[Answer]) -> bool:
    return not future.cancelled() and type(future.exception()).__name__ == "KilledWorker"


def _work_through(
    plan: _native.Plan, executor: Executor, run: Run, report: Report | None, advice: str
) -> None:
    window = _Window()
    in_flight: dict[Future[Answer], tuple[str, int]] = {}
    # concurrent.futures.wait would miss the batches that shutdown(cancel_futures=True) cancels.
    finished: SimpleQueue[Future[Answer]] = SimpleQueue()

    def send(batch: str, attempt: int) -> None:
        with _advising(advice):
            future = executor.submit(count_batch, batch, run, attempt)
        in_flight[future] = batch, attempt
        future.add_done_callback(finished.put)

    next_report = 0.0
    try:
        while True:
            while len(in_flight) < window.size and (
                batch := plan.next_batch(window.finishing_together)
            ):
                send(batch, 1)
            if not in_flight:
                return
            if time.monotonic() >= next_report:
                plan.tick(report)
                next_report = time.monotonic() + _REPORT_SECONDS
            try:
                future = finished.get(timeout=_REPORT_SECONDS)
            except Empty:
                continue
            sent, attempt = in_flight.pop(future)
            if _lost_its_workers(future) and attempt < _MOST_ATTEMPTS:
                send(sent, attempt + 1)
                continue
            with _advising(advice):
                result, seconds = future.result()
            plan.record(result)
            window.note(seconds)
    finally:
        # Threads see this and stop at once. Other processes finish the batch that they are on.
        run.over = True
        for future in in_flight:
            # A failure elsewhere is no reason to lose what has been computed.
            if not future.cancel() and future.done() and future.exception() is None:
                # If the disk or a card is what failed, its first error names the cause.
                with suppress(OSError, RuntimeError):
                    plan.record(future.result()[0])
