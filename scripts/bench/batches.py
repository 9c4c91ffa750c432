#!/usr/bin/env python3
"""Times the same batches of large boards beside another build, or beside the single engines.

    scripts/bench/batches.py N... [--beside COMMAND] [--engines E...] [--batches B] [--repeats R]

With as many shards as there are batches, shard I is the batch that the cost model ranks I-th. The
batches are spaced evenly in that order, so their total times compare as whole counts would. All
run on one thread and in turns, and a disagreement about a batch ends the run with an error.
"""

import argparse
import subprocess
from bisect import bisect_right
from pathlib import Path

from timing import QUEENSIDE, ROOT, Command, race


def batch_count(size: int) -> int:
    """The number of batches, by the definitions in docs/internals.md and docs/long-runs.md."""
    even_lines, odd_lines = (size + 1) // 2, size // 2

    def mirrored(lines: int, width: int) -> int:
        return int(f"{lines:0{width}b}"[::-1], 2)

    def even_rank(lines: int) -> int:
        return min(lines, mirrored(lines, even_lines) if size % 2 else 2**even_lines - 1 - lines)

    odd_ranks: list[list[int]] = [[] for _ in range(odd_lines + 1)]
    for lines in range(2**odd_lines):
        rank = 0 if size % 2 else even_rank(mirrored(lines, odd_lines))
        odd_ranks[lines.bit_count()].append(rank)
    for ranks in odd_ranks:
        ranks.sort()
    runs = [
        bisect_right(odd_ranks[lines.bit_count() - size % 2], lines)
        for lines in range(size % 2, 2**even_lines)
        if lines == even_rank(lines)
    ]
    return sum(-(-units // (64 if size < 20 else 16)) for units in runs)


def compare(size: int, lines: dict[str, tuple[object, ...]], samples: int, repeats: int) -> None:
    batches = batch_count(size)
    totals = dict.fromkeys(lines, 0.0)
    for sample in range(samples):
        shard = f"{(2 * sample + 1) * batches // (2 * samples)}/{batches}"
        options = (size, "--threads", 1, "--shard", shard)
        runs = race({name: Command((*line, *options)) for name, line in lines.items()}, repeats)
        figures = (f"{name} {r.seconds:.2f} s, {r.megabytes:.0f} MB" for name, r in runs.items())
        print(f"N = {size}, shard {shard}: {'; '.join(figures)}", flush=True)
        for name, best in runs.items():
            totals[name] += best.seconds
    for name, seconds in totals.items():
        hours, ratio = seconds / samples * batches / 3600, seconds / totals["auto"]
        print(f"N = {size} {name:>6}: {hours:.3g} core-hours, {ratio:.2f} times auto's", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("sizes", nargs="+", type=int, metavar="N")
    parser.add_argument("--beside", type=Path, metavar="COMMAND", help="another queenside")
    parser.add_argument("--engines", nargs="+", default=[], metavar="E", help="joins or strips")
    parser.add_argument("--batches", type=int, default=8, metavar="B")
    parser.add_argument("--repeats", type=int, default=1, metavar="R")
    options = parser.parse_args()
    subprocess.run(["cargo", "build", "--release", "--bins"], cwd=ROOT, check=True)
    lines: dict[str, tuple[object, ...]] = {"auto": (QUEENSIDE, "count")}
    lines |= {engine: (QUEENSIDE, "count", "--engine", engine) for engine in options.engines}
    if options.beside:
        lines["beside"] = (options.beside, "count")
    for size in options.sizes:
        compare(size, lines, options.batches, options.repeats)


if __name__ == "__main__":
    main()
