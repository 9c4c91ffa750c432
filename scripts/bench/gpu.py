#!/usr/bin/env python3
"""Time whole counts on a GPU, check their totals, and project the larger boards.

    cargo build --release --features queenside-cli/gpu
    scripts/bench/gpu.py

It prints a Markdown table, and takes a few minutes on a fast card. The time of a whole count is
that of the process, so it includes loading the driver and compiling the shaders.
"""

import argparse
import json

from timing import QUEENSIDE, Command, run

# From OEIS A000170. A total is compared with these, and never taken from them.
PUBLISHED = {
    12: 14200,
    14: 365596,
    16: 14772512,
    18: 666090624,
    20: 39029188884,
    21: 314666222712,
    22: 2691008701644,
    23: 24233937684440,
    24: 227514171973736,
    25: 2207893435808352,
    26: 22317699616364044,
    27: 234907967154122528,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--command", default=QUEENSIDE)
    parser.add_argument("--device", default="gpu")
    parser.add_argument("--count", type=int, nargs="*", choices=PUBLISHED, default=[20, 21, 22, 24])
    parser.add_argument("--estimate", type=int, nargs="*", default=[24, 26, 28, 30])
    parser.add_argument("--seconds", type=float, default=15, help="for each estimate")
    options = parser.parse_args()
    on_device = ("--device", options.device, "--json")

    print(run(Command((options.command, "devices"))).output)
    print(f"| N | time on `{options.device}` | how |\n| --- | --- | --- |")
    for size in options.count:
        counted = run(Command((options.command, "count", size, *on_device)))
        total = json.loads(counted.output)["count"]
        if total != PUBLISHED[size]:
            raise SystemExit(f"N = {size} came to {total}, not {PUBLISHED[size]}")
        print(f"| {size} | {counted.seconds:.2f} s | a whole count, exact |", flush=True)
    for size in options.estimate:
        line = (options.command, "estimate", size, "--seconds", options.seconds, *on_device)
        estimate = json.loads(run(Command(line)).output)
        seconds, units = estimate["seconds"], estimate["sampled_units"]
        time = f"{seconds:.1f} s" if seconds < 7200 else f"{seconds / 3600:.1f} h"
        how = "a whole count" if estimate["exact"] else f"projected from {units:,} units"
        print(f"| {size} | {time} | {how} |", flush=True)


if __name__ == "__main__":
    main()
