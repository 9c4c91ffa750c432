"""Ctrl-C, the GIL, threads and fork."""

import itertools
import multiprocessing
import os
import signal
import subprocess
import sys
import sysconfig
import threading
from concurrent import futures
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

import pytest

import queenside
from known import METHODS, TOTALS
from queenside import check, count, find, solutions


@contextmanager
def interrupted(after=0.1):
    """The signal comes from a Python thread, which can run only if the search lets the GIL go."""
    timer = threading.Timer(after, os.kill, (os.getpid(), signal.SIGINT))
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            yield
    finally:
        timer.cancel()
        timer.join()


@contextmanager
def alarms(handler, first, every=0):
    previous = signal.signal(signal.SIGALRM, handler)
    signal.setitimer(signal.ITIMER_REAL, first, every)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)


# Each of these would run for hours.
REPORTING = [
    partial(count, 24),
    partial(count, 24, threads=1),
    partial(solutions, 24, skip=10**13),
    partial(queenside.solution_array, 24, skip=10**13),
    partial(queenside.rank, [*range(1, 24, 2), *range(0, 24, 2)]),
    partial(queenside.estimate, 24, seconds=10**5),
    partial(queenside.approximate, 100, seconds=10**5),
    partial(queenside.heatmap, 24),
    partial(queenside.sample, 24),
]
SILENT = [
    lambda **options: next(solutions(64, **options)),
    lambda **options: max(solutions(19, **options)),
    partial(queenside.solution_array, 64),
    partial(queenside.hint, queenside.Puzzle(1000, queens=[(0, 0)])),
]


@pytest.mark.parametrize("job", REPORTING + SILENT)
def test_ctrl_c_a_time_out_or_its_listener_stops_a_long_job(job):
    with interrupted():
        job()
    with pytest.raises(TimeoutError, match="gave up"):
        job(timeout=0.02)
    if job in REPORTING:
        with pytest.raises(ZeroDivisionError):
            job(progress=lambda _: 1 / 0)


# These end by themselves, so the test is that they never return.
@pytest.mark.parametrize(
    "call",
    [
        lambda: find(10**8, seed=1),
        lambda: queenside.trace(12, limit=None),
        lambda: check(itertools.repeat(0, 10**8)),
    ],
    ids=["find", "trace", "check"],
)
def test_ctrl_c_comes_before_the_answer(call):
    answers, times = [], itertools.count(1)

    def interrupt_the_second_time(*_):
        # Python handles the waiting alarms as one when a call returns, even if the call was deaf.
        if next(times) == 2:
            raise KeyboardInterrupt

    # An alarm needs no GIL, which `check` keeps while it reads Python's integers.
    with alarms(interrupt_the_second_time, 0.02, every=0.02), pytest.raises(KeyboardInterrupt):
        answers.extend(call() for _ in range(1))
    assert not answers


@pytest.mark.parametrize("method", METHODS)
def test_an_interrupted_iterator_misses_nothing(method):
    search, found = solutions(16, method=method), []
    with interrupted():
        found.extend(search)
    found.extend(itertools.islice(search, 10))
    assert found == list(itertools.islice(solutions(16), len(found)))


def test_a_solution_that_ctrl_c_takes_on_its_way_comes_again():
    search, found = solutions(8), []
    for _ in range(46):
        with pytest.raises(KeyboardInterrupt):
            found.insert(next(search), signal.raise_signal(signal.SIGINT))
        with pytest.raises(KeyboardInterrupt):
            found.insert(found.append(next(search)), signal.raise_signal(signal.SIGINT))
        found.append(next(search))
    assert found == list(solutions(8))


def test_a_signal_handler_that_does_not_raise_lets_the_count_go_on():
    handled = []
    with alarms(lambda *_: handled.append(True), 0.01, every=0.01):
        assert count(12, method="recursive", threads=1) == TOTALS[12]
    assert handled


def test_a_signal_handler_may_not_enter_a_running_iterator():
    search = solutions(64)
    # The second time shows that the first left the iterator free.
    for _ in range(2):
        with (
            pytest.raises(ValueError, match="already executing"),
            alarms(lambda *_: next(search), 0.1),
        ):
            next(search)


def test_many_threads_at_once():
    def work(n):
        return count(n), sum(1 for _ in solutions(n)), bool(check(find(n, seed=n)))

    sizes = [8, 9, 10, 11, 12] * 4
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(work, sizes)) == [(TOTALS[n], TOTALS[n], True) for n in sizes]


def test_threads_that_share_an_iterator_get_each_solution_once():
    with ThreadPoolExecutor(4) as pool:
        shares = list(pool.map(list, [solutions(12)] * 4))
    assert sorted(itertools.chain(*shares)) == list(solutions(12))


@pytest.mark.filterwarnings("ignore:.*multi-threaded.*:DeprecationWarning")
def test_after_fork():
    assert count(15, threads=2) == TOTALS[15]
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.apply(count, (15,), {"threads": 2}) == TOTALS[15]
        assert pool.map(find, [4, 8]) == [find(4), find(8)]
        with pytest.raises(ValueError, match="30"):
            pool.apply(count, (31,))


def test_python_exits_quietly_while_daemon_threads_are_inside_it():
    script = """
import threading, time, queenside

def dawdle(*_):
    while True:
        time.sleep(0.001)

class Slow:
    __index__ = __float__ = __fspath__ = __str__ = __eq__ = dawdle

class Lingering:
    def __del__(self, sleep=time.sleep):
        sleep(0.1)

for job in (
    lambda: queenside.count(24, progress=lambda _: None),
    lambda: sum(1 for _ in queenside.solutions(19)),
    lambda: queenside.count(8, progress=dawdle),
    lambda: queenside.Solution(map(dawdle, [0])),
    lambda: queenside.count(Slow()),
    lambda: queenside.find(8, timeout=Slow()),
    lambda: queenside.Puzzle.read(Slow()),
    lambda: queenside.check([[Slow()]]),
    lambda: queenside.find(8).count(Slow()),
):
    threading.Thread(target=job, daemon=True).start()
time.sleep(0.2)
# This holds the exit up, so that each thread is sure to wake during it.
queenside.lingering = Lingering()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="has a GIL")
def test_a_free_threaded_python_stays_free():
    assert not sys._is_gil_enabled()


@pytest.mark.skipif(sys.version_info < (3, 14), reason="has no pool of interpreters")
def test_a_pool_of_interpreters_is_refused():
    with futures.InterpreterPoolExecutor(1) as pool, pytest.raises(TypeError, match="processes"):
        count(8, executor=pool)
