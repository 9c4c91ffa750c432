#!/usr/bin/env python3
"""Measure heat maps, ranks, samples, approximations and arrays.

cargo build --release --bins --examples
scripts/bench/explorer.py costs 18
scripts/bench/explorer.py margins 29 100 1000
scripts/bench/explorer.py coverage 8 16 27 --repeats 200
scripts/bench/explorer.py arrays
"""

import argparse
import json
import math
import statistics
import tempfile
from pathlib import Path
from typing import Any

from timing import EXAMPLES, QUEENSIDE, Command, race, run

# OEIS A000170.
PUBLISHED = {8: 92, 12: 14200, 16: 14772512, 20: 39029188884, 27: 234907967154122528}


def on_one_thread(*words: object) -> Command:
    return Command((QUEENSIDE, *words, "--threads", 1))


def costs(options: argparse.Namespace) -> None:
    """Time each job on one thread, in counts of the same board."""
    for size in options.sizes:
        total = int(run(on_one_thread("count", size)).output)
        jobs = {
            "count": on_one_thread("count", size),
            "heatmap": on_one_thread("heatmap", size),
            "1,000 samples": on_one_thread("sample", size, "--count", 1000, "--seed", 1),
        }
        with tempfile.TemporaryDirectory() as folder:
            for percent in options.percents:
                skip, file = total * percent // 100, Path(folder, f"{percent}.txt")
                listing = ("list", size, "--skip", skip, "--limit", 1)
                file.write_text(run(Command((QUEENSIDE, *listing))).output, encoding="utf-8")
                jobs[f"skip {percent}%"] = on_one_thread(*listing)
                jobs[f"rank at {percent}%"] = on_one_thread("rank", file)
            runs = race(jobs, options.repeats, agree=False)
        for percent in options.percents:
            if int(runs[f"rank at {percent}%"].output) != total * percent // 100:
                raise SystemExit(f"rank does not undo the skip of {percent}%")
        for name, one in runs.items():
            counts = one.seconds / runs["count"].seconds
            cost = f"{one.seconds:.2f} s, {counts:.1f} counts, {one.megabytes:.0f} MB"
            print(f"N = {size}, {name}: {cost}")


def approximate(size: int, *words: object) -> Any:
    return json.loads(run(on_one_thread("approximate", size, "--json", *words)).output)


def margins(options: argparse.Namespace) -> None:
    """How far above the estimate its interval ends, after a time on one thread."""
    for size in options.sizes:
        time = ["--seconds", options.seconds] if options.seconds else []
        found = [approximate(size, "--seed", seed, *time) for seed in range(options.repeats)]
        if not all(one["log10_interval"] for one in found):
            raise SystemExit(f"N = {size}: the time is too short for an interval")
        margin = statistics.median(10 ** (one["log10_interval"][1] - one["log10"]) for one in found)
        first = found[0]
        print(
            f"N = {size}: {margin - 1:.1%} in {first['seconds']:.1f} s, "
            f"from {first['runs']} runs; log10 Q(N) is about {first['log10']:.3f}"
        )


def coverage(options: argparse.Namespace) -> None:
    """How many intervals hold the published count, or else the estimate from all their runs."""
    for size in options.sizes:
        seeds = range(options.repeats)
        found = [approximate(size, "--seed", seed, "--runs", options.runs) for seed in seeds]
        first = found[0]["log10"]
        pooled = first + math.log10(statistics.mean(10 ** (one["log10"] - first) for one in found))
        truth = math.log10(PUBLISHED[size]) if size in PUBLISHED else pooled
        covering = sum(
            low <= truth <= high for low, high in (one["log10_interval"] for one in found)
        )
        source = "published" if size in PUBLISHED else "pooled"
        print(
            f"N = {size}: {covering} of {len(found)} intervals cover the {source} count; "
            f"the mean estimate is {10 ** (pooled - truth):.4f} of it"
        )


def arrays(_: argparse.Namespace) -> None:
    print(run(Command((EXAMPLES / "arrays",))).output, end="")


def main() -> None:
    measures = {measure.__name__: measure for measure in (costs, margins, coverage, arrays)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("measure", choices=measures)
    parser.add_argument("sizes", type=int, nargs="*", default=[18], metavar="N")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--percents", type=int, nargs="*", default=[45, 99], help="how far to skip")
    parser.add_argument("--seconds", type=float, help="for margins; the command's own by default")
    parser.add_argument("--runs", type=int, default=16, help="for coverage; 16 is the fewest")
    options = parser.parse_args()
    measures[options.measure](options)


if __name__ == "__main__":
    main()
