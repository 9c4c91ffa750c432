import errno
import itertools
import math
import multiprocessing
import pickle
import resource
import threading
from concurrent import futures
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor

import pytest

from known import TOTALS, UNIQUE, Stop, wait_until
from queenside import Puzzle, _native, _worker, count
from queenside._executor import _Window

PLAIN = {"method": "auto", "unique": False, "device": "cpu", "engine": "auto"}


class KilledWorker(Exception):
    """Dask's error for a task that it has given up."""


class Inline(Executor):
    """Runs each call inside `submit`, unless `before(number)` returns an error for it."""

    def __init__(self, before=lambda number: None):
        self.before, self.numbers = before, itertools.count(1)

    def submit(self, function, /, *args):
        future = Future()
        if isinstance(error := self.before(next(self.numbers)), Exception):
            future.set_exception(error)
        else:
            future.set_result(function(*args))
        return future


class Idle(Executor):
    """Has no workers."""

    def __init__(self):
        self.futures = []

    def submit(self, function, /, *args):
        self.futures.append(Future())
        return self.futures[-1]


def test_small_boards_and_unique_counts():
    with ThreadPoolExecutor(2) as pool:
        assert [count(n, executor=pool) for n in range(13)] == TOTALS[:13]
        assert [count(n, executor=pool, unique=True) for n in range(13)] == UNIQUE


@pytest.mark.filterwarnings("ignore:.*multi-threaded.*:DeprecationWarning")
@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_a_process_pool_with_progress_and_a_checkpoint(start, tmp_path):
    file, reports = tmp_path / "16.checkpoint", []
    with futures.ProcessPoolExecutor(2, multiprocessing.get_context(start)) as pool:
        count(16, executor=pool, engine="joins", checkpoint=file, progress=reports.append)
        # The workers are still alive, and must not hold the file.
        resumed = count(16, checkpoint=file, details=True)
    assert (resumed.total, resumed.engine, reports[-1].fraction) == (TOTALS[16], "joins", 1)


def test_a_pool_may_fork_before_the_checkpoint_is_locked(tmp_path):
    file, was_open = tmp_path / "8.checkpoint", []
    watchful = Inline(lambda _: was_open.append(file.exists()))
    assert count(8, executor=watchful, checkpoint=file) == TOTALS[8]
    assert was_open[:2] == [False, True]


def test_a_failure_propagates_and_keeps_the_finished_work(tmp_path):
    file, reports = tmp_path / "16.checkpoint", []
    with pytest.raises(Stop, match="a worker failed") as caught:
        count(16, executor=Inline({4: Stop("a worker failed")}.get), checkpoint=file)
    # The traceback is alive, as in a notebook, and yet the file is free.
    assert caught.traceback
    assert f"is in {file}; the same call" in caught.value.__notes__[0]
    assert count(16, executor=Inline(), checkpoint=file, progress=reports.append) == TOTALS[16]
    assert reports[0].fraction > 0


def test_a_full_disk_is_named_as_the_cause(tmp_path):
    file, limits = tmp_path / "16.checkpoint", resource.getrlimit(resource.RLIMIT_FSIZE)

    def fill_the_disk(_progress):
        resource.setrlimit(resource.RLIMIT_FSIZE, (file.stat().st_size, limits[1]))

    try:
        with pytest.raises(OSError, match=r"16\.checkpoint") as caught:
            count(16, executor=Inline(), checkpoint=file, progress=fill_the_disk)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert caught.value.errno == errno.EFBIG


def test_few_batches_are_in_flight_and_none_is_left_queued():
    idle, reports = Idle(), []

    def listener(progress):
        reports.append(progress)
        if len(reports) == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        count(26, executor=idle, progress=listener)
    assert len(idle.futures) == _Window.SMALLEST
    assert all(future.cancelled() for future in idle.futures)


@pytest.mark.parametrize("workers", [1, 2, 16, 1000])
def test_the_window_settles_at_a_few_tasks_a_worker(workers, monkeypatch):
    now = 0.0
    monkeypatch.setattr("time.perf_counter", lambda: now)
    window = _Window()
    for _ in range(60 * workers):
        now += 2.0 / min(workers, window.size)
        window.note(2.0)
    assert window.size == _Window.DEPTH * workers


def test_an_adaptive_cluster_grows_to_its_maximum(monkeypatch):
    now, workers = 0.0, 1
    monkeypatch.setattr("time.perf_counter", lambda: now)
    window = _Window()
    while now < 120:
        now += 2.0 / workers
        window.note(2.0)
        # Dask asks for a worker for every five seconds in its queue.
        workers = min(math.ceil(2.0 * window.size / 5), 24)
    assert workers == 24


def test_a_task_that_always_kills_its_workers_ends_the_count():
    with pytest.raises(KilledWorker, match="pass checkpoint="):
        count(12, executor=Inline(lambda _: KilledWorker()))


def test_a_time_out_ends_the_wait_for_workers():
    with pytest.raises(TimeoutError):
        count(20, executor=Idle(), timeout=0.01)


def test_a_shutdown_from_elsewhere_ends_the_count():
    pool, release = ThreadPoolExecutor(1), threading.Event()
    pool.submit(release.wait)
    try:
        with pytest.raises(CancelledError, match=r"shut down.*pass checkpoint="):
            count(20, executor=pool, progress=lambda _: pool.shutdown(False, cancel_futures=True))
    finally:
        release.set()


@pytest.mark.parametrize(
    ("puzzle", "method"), [(Puzzle(8, blocked=[(0, 0)]), "auto"), (8, "stack"), (31, "auto")]
)
def test_a_job_that_cannot_be_shared_out_is_refused(puzzle, method):
    idle = Idle()
    with pytest.raises(ValueError, match=r"empty board|auto|30"):
        count(puzzle, method=method, executor=idle)
    assert not idle.futures


def test_threads_drop_their_batch_once_the_count_is_over():
    run = _worker.Run("auto")
    run.over = True
    plan = _native.Plan(dict(PLAIN, puzzle=28))
    # The first batches may be over before the first poll.
    batches = iter(lambda: plan.next_batch(1), None)
    with pytest.raises(CancelledError):
        all(_worker.count_batch(batch, run) for batch in batches)


def test_a_worker_process_keeps_its_lists_until_it_is_idle(monkeypatch):
    monkeypatch.setattr(_worker, "IDLE_SECONDS", 0.5)
    batch = _native.Plan(dict(PLAIN, puzzle=8)).next_batch(1)
    _worker.count_batch(batch, pickle.loads(pickle.dumps(_worker.Run("auto"))))
    [kept] = _worker._keepers.values()
    assert _worker._keeper("auto") is kept
    wait_until(lambda: not _worker._keepers)
