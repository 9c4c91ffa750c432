#!/usr/bin/env python3
"""Times counting and listing beside the baselines. Run it on an otherwise idle machine.

    scripts/bench/counter.py [PART...] [--sizes N...] [--paths PATH...] [--repeats R]

Commands that are compared take turns, and each figure is the best of the repeats. Commands that
disagree about a count end the run with an error.
"""

import argparse
import json
import random
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from plot import log_plot
from timing import EXAMPLES, QUEENSIDE, ROOT, Command, race, run

BASELINES = EXAMPLES / "baselines"


def count(size: int, *options: object, path: str = "", threads: int = 1) -> Command:
    line = (QUEENSIDE, "count", size, "--threads", threads, *options)
    return Command(line, {"QUEENSIDE_VECTOR_PATH": path})


def vector_paths() -> list[str]:
    """The paths that this CPU has."""
    return [
        path
        for path in ("portable", "neon", "avx2", "avx512")
        if json.loads(run(count(14, "--json", path=path)).output)["vector_path"] == path
    ]


def pairs(size: int, walks: int = 200_000) -> float:
    """About how many pairs a count finds: an eighth of the ways to place either colour's queens.

    This is Knuth's estimate: follow random branches, and multiply the choices on the way.
    """
    chance = random.Random(size)
    total = 0
    for walk in range(walks):
        colour = walk % 2
        ways, sums, differences, columns, balance = 1, 0, 0, 0, 0
        for row in range(size):
            taken = columns | sums >> row | differences >> (size - row)
            safe = [c for c in range((row + colour) % 2, size, 2) if not taken >> c & 1]
            ways *= 2
            if chance.random() < 0.5:
                continue
            ways *= len(safe)
            if not safe:
                break
            column = chance.choice(safe)
            columns |= 1 << column
            sums |= 1 << (row + column)
            differences |= 1 << (size - row + column)
            balance += 1 - 2 * (row % 2)
        total += ways if balance == (size % 2 if colour == 0 else 0) else 0
    return 2 * total / walks / 8


def paths(options: argparse.Namespace) -> None:
    """One thread on each vector path."""
    for size in options.sizes:
        rivals = {path: count(size, path=path) for path in options.paths or vector_paths()}
        runs, found = race(rivals, options.repeats), pairs(size)
        for name, best in runs.items():
            print(
                f"N = {size} {name:>8}: {best.seconds:8.3f} s, {best.megabytes:4.0f} MB, "
                f"{1e9 * best.seconds / found:.2f} ns for each of {found:.2g} pairs"
            )


def threads(options: argparse.Namespace) -> None:
    """What two threads gain, beside what two separate processes gain."""
    size = max(options.sizes)
    one = count(size)
    rivals = {
        "one": one,
        "threads": count(size, threads=2),
        "processes": Command(one.line, copies=2),
    }
    runs = race(rivals, options.repeats)
    by_threads = runs["one"].seconds / runs["threads"].seconds
    by_processes = 2 * runs["one"].seconds / runs["processes"].seconds
    print(
        f"N = {size}: two threads take {runs['threads'].seconds:.2f} s and "
        f"{runs['threads'].megabytes:.0f} MB, a gain of {by_threads:.2f}; two processes gain "
        f"{by_processes:.2f}; ratio {by_threads / by_processes:.2f}"
    )


def plain(options: argparse.Namespace) -> None:
    """The textbook methods, listing and a constrained count, each beside its baseline."""

    def compare(baseline: str, size: int, rivals: dict[str, Command], *, agree: bool) -> None:
        rivals[baseline] = Command((BASELINES, baseline, size))
        runs = race(rivals, options.repeats, agree=agree)
        for name, best in runs.items():
            share = best.seconds / runs[baseline].seconds
            print(f"N = {size} {name:>9}: {best.seconds:7.3f} s, {share:.3g} x {baseline}'s time")

    methods = {method: count(13, "--method", method) for method in ("recursive", "stack")}
    compare("board", 13, methods, agree=True)
    listing = Command((QUEENSIDE, "list", 15, "--format", "columns"), is_read=False)
    compare("bitmask", 15, {"list": listing}, agree=False)
    compare("bitmask", 16, {"auto": count(16), "blocked": count(16, "--block", "5,7")}, agree=False)


def small(options: argparse.Namespace) -> None:
    """The time inside the library call, in a fresh process."""
    for size in range(8, 15):
        line = (QUEENSIDE, "count", size, "--json")
        reports = [json.loads(run(Command(line)).output) for _ in range(10 * options.repeats)]
        times = sorted(1e3 * report["seconds"] for report in reports)
        print(
            f"N = {size}: best {times[0]:.3f} ms, median {times[len(times) // 2]:.3f} ms, "
            f"{reports[0]['engine']}, threads: {reports[0]['threads']}"
        )


def plot(_: argparse.Namespace) -> None:
    """Draws time against N for each method, each up to its first run of over five seconds."""
    methods: dict[str, Callable[[int], Command]] = {
        "recursive": lambda size: count(size, "--method", "recursive"),
        "stack": lambda size: count(size, "--method", "stack"),
        "bitmask baseline": lambda size: Command((BASELINES, "bitmask", size)),
        "auto": count,
    }
    curves: dict[str, dict[int, float]] = {name: {} for name in methods}
    for name, command in methods.items():
        for size in range(10, 25):
            curves[name][size] = run(command(size)).seconds
            if curves[name][size] > 5:
                break
    picture = Path("docs/images/time.svg")
    (ROOT / picture).write_text(log_plot("Time to count on one thread, start to exit", curves))
    print(f"wrote {picture}")


def main() -> None:
    parts = {part.__name__: part for part in (paths, threads, plain, small, plot)}
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="\n".join(f"{name:8} {part.__doc__}" for name, part in parts.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="default: all but plot")
    parser.add_argument("--sizes", nargs="+", type=int, default=[17, 18, 19], metavar="N")
    parser.add_argument("--paths", nargs="+", help="default: all that this CPU has")
    parser.add_argument("--repeats", type=int, default=3, metavar="R")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"unknown part {unknown.pop()}; use {', '.join(parts)}")
    subprocess.run(["cargo", "build", "--release", "--bins", "--examples"], cwd=ROOT, check=True)
    for name in options.parts or list(parts)[:-1]:
        parts[name](options)
        sys.stdout.flush()


if __name__ == "__main__":
    main()
