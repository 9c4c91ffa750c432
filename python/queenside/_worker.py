"""What an executor's workers run."""

import os
import threading
import time
import uuid
from concurrent.futures import CancelledError

from ._native import Runner

IDLE_SECONDS = 5.0

Answer = tuple[str, float]
"""A batch's result, and the seconds that it took."""


class Run:
    """Goes with every batch of one count. Threads share it, and other processes get a copy."""

    def __init__(self, engine: str) -> None:
        # Dask takes calls with equal arguments for one task, so one count could cancel another's.
        self.name = uuid.uuid4().hex
        self.over = False
        self.engine = engine
        self.runner: Runner | None = Runner(engine)

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "runner": None}

    def poll(self) -> None:
        if self.over:
            raise CancelledError


class _Keeper:
    """Keeps a worker process's runner, and so its lists, until batches stop coming."""

    def __init__(self, engine: str) -> None:
        self.key = os.getpid(), engine
        self.runner = Runner(engine)
        self._used = True

    def poll(self) -> None:
        self._used = True

    def watch(self) -> None:
        while self._used:
            self._used = False
            time.sleep(IDLE_SECONDS)
        del _keepers[self.key]


# By engine, and by process, since a fork copies a keeper but not its thread.
_keepers: dict[tuple[int, str], _Keeper] = {}


def _keeper(engine: str) -> _Keeper:
    fresh = _Keeper(engine)
    keeper = _keepers.setdefault(fresh.key, fresh)
    if keeper is fresh:
        threading.Thread(target=keeper.watch, name="queenside-keeper", daemon=True).start()
    keeper.poll()
    return keeper


def count_batch(batch: str, run: Run, _attempt: int = 0) -> Answer:
    """Compute a batch on this thread. The attempt's number keeps Dask from repeating a failure."""
    start = time.perf_counter()
    if run.runner is not None:
        result = run.runner.run(batch, run.poll)
    else:
        keeper = _keeper(run.engine)
        result = keeper.runner.run(batch, keeper.poll)
    return result, time.perf_counter() - start
