#!/usr/bin/env python3
"""Measure how well estimates, checkpoints and shards keep their promises.

    cargo build --release
    scripts/bench/long_runs.py estimate 18 19 20 21
    scripts/bench/long_runs.py checkpoint 19
    scripts/bench/long_runs.py shards 20 --shards 7 64

Every time is the one that the command reports with --json.
"""

import argparse
import json
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]


def run(options: argparse.Namespace, *words: object) -> Any:
    """The JSON that the command prints."""
    threads = ["--threads", options.threads] if options.threads else []
    command = [str(word) for word in [options.command, *words, "--json", *threads]]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def estimate(options: argparse.Namespace, size: int) -> None:
    """Compare estimates with one true count."""
    truth = run(options, "count", size)
    estimates = [
        run(options, "estimate", size, "--seconds", options.seconds) for _ in range(options.repeats)
    ]
    ratios = [one["seconds"] / truth["seconds"] for one in estimates]
    intervals = [one["interval"] for one in estimates]
    covering = sum(low <= truth["count"] <= high for low, high in intervals)
    margin = statistics.median((high - low) / 2 / truth["count"] for low, high in intervals)
    print(
        f"N = {size}: the count took {truth['seconds']:.2f} s; "
        f"estimated / true time {min(ratios):.2f} to {max(ratios):.2f}, "
        f"median {statistics.median(ratios):.2f}; "
        f"{covering} of {len(estimates)} intervals cover the count, median margin {margin:.1%}; "
        f"{sum(one['exact'] for one in estimates)} counted in full"
    )


def checkpoint(options: argparse.Namespace, size: int) -> None:
    """Time counts with and without a checkpoint, in pairs whose order alternates."""
    ratios = []
    for repeat in range(options.repeats):
        with tempfile.TemporaryDirectory(dir=options.folder) as folder:
            log = Path(folder, "log")
            flags: dict[bool, list[object]] = {False: [], True: ["--checkpoint", log]}
            seconds = {
                logged: run(options, "count", size, *flags[logged])["seconds"]
                for logged in sorted(flags, reverse=repeat % 2 == 1)
            }
            ratios.append(seconds[True] / seconds[False])
            length = log.stat().st_size
    print(
        f"N = {size}: time with / without a checkpoint {min(ratios):.3f} to {max(ratios):.3f}, "
        f"median {statistics.median(ratios):.3f}; the file has {length} bytes"
    )


def shards(options: argparse.Namespace, size: int) -> None:
    """Time each shard. Noise only ever adds time, so the best of the repeats stands for it."""
    for of in options.shards:
        rounds = [
            [run(options, "count", size, "--shard", f"{i}/{of}")["seconds"] for i in range(of)]
            for _ in range(options.repeats)
        ]
        seconds = [min(times) for times in zip(*rounds, strict=True)]
        mean = statistics.mean(seconds)
        print(
            f"N = {size}, {of} shards: mean {mean:.3f} s, "
            f"shortest {min(seconds) / mean - 1:+.1%}, longest {max(seconds) / mean - 1:+.1%}"
        )


def main() -> None:
    """Run one measurement for each size."""
    measures = {"estimate": estimate, "checkpoint": checkpoint, "shards": shards}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", choices=measures)
    parser.add_argument("sizes", metavar="N", type=int, nargs="+")
    parser.add_argument("--command", default=ROOT / "target/release/queenside")
    parser.add_argument("--threads", type=int, help="default: one a core")
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=3, help="for each estimate")
    parser.add_argument("--folder", help="on the disk to write checkpoints to")
    parser.add_argument("--shards", metavar="K", type=int, nargs="+", default=[2, 7, 16, 64])
    options = parser.parse_args()
    if options.repeats < 1:
        parser.error("--repeats must be at least 1")
    for size in options.sizes:
        measures[options.measure](options, size)


if __name__ == "__main__":
    main()
