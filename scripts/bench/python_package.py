"""Times the Python package: its iterator, its arrays, Ctrl-C, and a count on Dask.

    pip install ".[dask]" numpy
    python scripts/bench/python_package.py [PART...] [--dask-size N]

The exit status is 1 if a target was missed.
"""

import argparse
import itertools
import os
import resource
import signal
import statistics
import subprocess
import sys
import time
import timeit
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import queenside
from queenside import (
    Puzzle,
    approximate,
    attacking_pairs,
    check,
    count,
    estimate,
    find,
    heatmap,
    hint,
    sample,
    solution_array,
    solutions,
    trace,
)

ROOT = Path(__file__).parents[2]
ROUNDS = 7


def peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def in_rust(size: int) -> tuple[int, float]:
    """The number of solutions, and the seconds of a Rust loop over them."""
    rust = ["cargo", "run", "-q", "--release", "-p", "queenside", "--example", "iterate", str(size)]
    found, seconds = subprocess.check_output(rust, cwd=ROOT).split()
    return int(found), float(seconds)


def beside_rust(name: str, listing: Callable[[int], int], target: float, size: int = 14) -> bool:
    """Time a way to list all the solutions, taking turns with the Rust iterator."""
    rust_times, python_times, memory_before = [], [], peak_megabytes()
    for _ in range(ROUNDS):
        expected, seconds = in_rust(size)
        rust_times.append(seconds)
        start = time.perf_counter()
        found = listing(size)
        python_times.append(time.perf_counter() - start)
        assert found == expected
    rust, python = statistics.median(rust_times), statistics.median(python_times)
    print(f"N = {size}, median of {ROUNDS}: Rust {rust:.3f} s, {name} {python:.3f} s")
    print(f"  Python takes {python / rust:.2f} times as long (target: at most {target})")
    print(f"  its peak memory grew by {peak_megabytes() - memory_before:.1f} MB")
    return python <= target * rust


def loop(size: int) -> int:
    found = 0
    for _ in solutions(size):
        found += 1
    return found


def pairs(boards: int = 2_000_000) -> bool:
    """Random boards of N = 8 as NumPy makes them, and as bytes."""
    import numpy

    rates = []
    for kind in (numpy.int64, numpy.uint8):
        candidates = numpy.random.default_rng(1).integers(8, size=(boards, 8), dtype=kind)
        times = timeit.repeat(partial(attacking_pairs, candidates), number=1, repeat=ROUNDS)
        rates.append(boards / statistics.median(times) / 1e6)
        print(f"attacking pairs, {kind.__name__}: {rates[-1]:.1f} million boards a second")
    print(f"  the slower is {min(rates):.1f} million (target: at least 20)")
    return min(rates) >= 20


def long_calls() -> Iterator[tuple[str, Callable[[], object]]]:
    def on_threads() -> None:
        with ThreadPoolExecutor(2) as pool:
            count(24, executor=pool)

    blocked = Puzzle(24, blocked=[(1, 2)])
    for method in ("auto", "recursive", "stack"):
        yield f"count(24), {method}", partial(count, 24, method=method)
        yield f"count, constrained, {method}", partial(count, blocked, method=method)
        yield f"next(solutions(64)), {method}", partial(next, solutions(64, method=method))
        yield f"all of solutions(19), {method}", partial(deque, solutions(19, method=method), 0)
    yield "count(30), one thread", partial(count, 30, threads=1)
    yield "count(24, unique=True)", partial(count, 24, unique=True)
    yield "count(24) on a thread pool", on_threads
    yield "estimate(28)", partial(estimate, 28)
    yield "approximate(1000)", partial(approximate, 1000, seconds=60)
    yield "heatmap(22)", partial(heatmap, 22)
    yield "sample(22)", partial(sample, 22)
    yield "solutions(22, skip=10**12)", partial(solutions, 22, skip=10**12)
    yield "solution_array(18)", partial(solution_array, 18)
    yield "hint, N = 1000", partial(hint, Puzzle(1000, queens=[(0, 0)]))
    yield "find(10**9)", partial(find, 10**9)
    yield "find(10**8, seed=1)", partial(find, 10**8, seed=1)
    yield "check of 10**8 integers", lambda: check(itertools.repeat(0, 10**8))
    yield "trace(14, limit=None)", partial(trace, 14, limit=None)


def latency(call: Callable[[], object], after: float) -> float:
    """The seconds from a signal to its KeyboardInterrupt. An alarm needs no GIL to be sent."""
    due = time.perf_counter() + after
    signal.setitimer(signal.ITIMER_REAL, after)
    try:
        call()
    except KeyboardInterrupt:
        return time.perf_counter() - due
    raise RuntimeError("the call ended before the signal")


def interrupt() -> bool:
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    worst = 0.0
    for name, call in long_calls():
        slowest = max(latency(call, after) for after in (0.005, 0.13, 0.41))
        print(f"{name:36} {slowest:.3f} s")
        worst = max(worst, slowest)
    print(f"  the slowest Ctrl-C took {worst:.3f} s (target: at most 0.2)")
    return worst <= 0.2


def dask(size: int, rounds: int = 3) -> bool:
    """Two worker processes taking turns with two threads. Starting the cluster is not timed."""
    from distributed import Client, LocalCluster

    ratios = []
    for _ in range(rounds):
        start = time.perf_counter()
        expected = count(size, threads=2)
        on_threads = time.perf_counter() - start
        # A new cluster each time: an idle one would take processor time from the threads.
        cluster = LocalCluster(
            host="127.0.0.1", n_workers=2, threads_per_worker=1, dashboard_address=None
        )
        with cluster, Client(cluster) as client:
            start = time.perf_counter()
            total = count(size, executor=client.get_executor())
            on_dask = time.perf_counter() - start
        assert total == expected
        print(f"N = {size}: two threads {on_threads:.2f} s, two Dask workers {on_dask:.2f} s")
        ratios.append(on_threads / on_dask)
    ratio = statistics.median(ratios)
    print(f"  Dask has a median {ratio:.2f} of the threads' speed (target: at least 0.85)")
    return ratio >= 0.85


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the installed queenside package.")
    parser.add_argument(
        "parts", nargs="*", help="iterate, array, pairs, interrupt or dask; all by default"
    )
    parser.add_argument("--dask-size", type=int, default=20, metavar="N")
    options = parser.parse_args()
    parts: dict[str, Callable[[], bool]] = {
        "iterate": partial(beside_rust, "a for loop", loop, 2),
        "array": partial(beside_rust, "an array", lambda size: len(solution_array(size)), 1.1),
        "pairs": pairs,
        "interrupt": interrupt,
        "dask": partial(dask, options.dask_size),
    }
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    print(f"queenside {queenside.__version__}, {os.cpu_count()} cores")
    met = [parts[name]() for name in options.parts or parts]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
