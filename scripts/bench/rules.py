#!/usr/bin/env python3
"""Times the other rules, hint and generate.

    cargo build --release --bins --example other_rules
    pip install python-sat
    scripts/bench/rules.py counts|regions|tools

`counts` races one thread against plain bitmask backtracking. `regions` races CaDiCaL at telling
whether a board has no solution, one or many, on solving alone. `tools` times whole commands.
Answers that differ end the run with an error.
"""

import argparse
import itertools
import json
import random
import statistics
import subprocess
import time
from collections import Counter, defaultdict

from timing import EXAMPLES, QUEENSIDE, Command, race, run

BASELINES = EXAMPLES / "other_rules"

Regions = list[list[int]]


def count_command(size: int, rules: str) -> Command:
    return Command((QUEENSIDE, "count", size, "--rules", rules, "--threads", 1))


def report_counts(amazons: int, torus: int, stride: int) -> None:
    plain = Command((BASELINES, "amazon", amazons))
    ours, theirs = race({"ours": count_command(amazons, "amazon"), "plain": plain}, 1).values()
    print(
        f"amazons, N = {amazons}: {ours.output.strip()} in {ours.seconds:.2f} s; plain, mirrored: "
        f"{theirs.seconds:.2f} s, {theirs.seconds / ours.seconds:.1f} times",
        flush=True,
    )
    ours = run(count_command(torus, "toroidal"))
    sample = run(Command((BASELINES, "toroidal", torus, stride)))
    mirrored = sample.seconds * stride / 2
    print(
        f"torus, N = {torus}: {ours.output.strip()} in {ours.seconds:.2f} s; plain, on 1/{stride} "
        f"of the search: about {sample.output.strip()} in {sample.seconds:.2f} s, which projects "
        f"to {mirrored:.0f} s if mirrored, {mirrored / ours.seconds:.0f} times"
    )


def generated(size: int, seed: int) -> Regions:
    line = (QUEENSIDE, "generate", size, "--rules", "regions", "--seed", seed, "--format", "json")
    regions: Regions = json.loads(run(Command(line)).output)["regions"]
    return regions


def planted(size: int, seed: int) -> Regions:
    """Regions round queens that do not touch, so that there is a solution and mostly many."""
    chance, columns = random.Random(seed), list(range(size))
    while any(abs(upper - lower) == 1 for upper, lower in itertools.pairwise(columns)):
        chance.shuffle(columns)
    return grow(list(enumerate(columns)), chance)


def unplanted(size: int, seed: int) -> Regions:
    """Regions round any squares, which mostly leave no solution."""
    chance = random.Random(seed)
    return grow(chance.sample(list(itertools.product(range(size), range(size))), size), chance)


def grow(starts: list[tuple[int, int]], chance: random.Random) -> Regions:
    size = len(starts)
    owners = {square: region for region, square in enumerate(starts)}
    speeds = [chance.uniform(0.2, 1) for _ in starts]
    while len(owners) < size * size:
        (row, column), region = chance.choice(list(owners.items()))
        down, right = chance.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        square = (row + down, column + right)
        if min(square) >= 0 and max(square) < size and chance.random() < speeds[region]:
            owners.setdefault(square, region)
    return [[owners[row, column] for column in range(size)] for row in range(size)]


def cadical(regions: Regions) -> tuple[str, float]:
    """CaDiCaL's answer on the pairwise encoding, and the seconds that solving alone took."""
    from pysat.solvers import Cadical195

    size = len(regions)
    lines: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    clashes = set()
    for variable, (row, column) in enumerate(itertools.product(range(size), repeat=2), 1):
        for line in enumerate((row, column, regions[row][column])):
            lines[line].append(variable)
        below = [step for step in (-1, 1) if row + 1 < size and 0 <= column + step < size]
        clashes |= {(variable, variable + size + step) for step in below}
    with Cadical195() as solver:
        for variables in lines.values():
            solver.add_clause(variables)
            clashes |= set(itertools.combinations(variables, 2))
        for first, second in sorted(clashes):
            solver.add_clause([-first, -second])
        seconds = 0.0
        for answer in ("none", "one"):
            start = time.perf_counter()
            is_solved = solver.solve()
            seconds += time.perf_counter() - start
            if not is_solved:
                return answer, seconds
            solver.add_clause([-literal for literal in solver.get_model() if literal > 0])
    return "many", seconds


def report_regions(sizes: list[int], count: int) -> None:
    for family, size in itertools.product((generated, planted, unplanted), sizes):
        boards = [family(size, seed) for seed in range(count)]
        text = "".join(" ".join(map(str, itertools.chain(*board))) + "\n" for board in boards)
        timer = subprocess.run(
            [BASELINES, "regions"], input=text, capture_output=True, text=True, check=True
        )
        ours = [(answer, float(took)) for answer, took in map(str.split, timer.stdout.splitlines())]
        theirs = [cadical(board) for board in boards]
        answers = [answer for answer, _ in ours]
        if answers != [answer for answer, _ in theirs]:
            raise SystemExit(f"{family.__name__}, N = {size}: an answer differs from CaDiCaL's")
        mean, rival = (statistics.mean(took for _, took in runs) for runs in (ours, theirs))
        median = statistics.median(b / a for (_, a), (_, b) in zip(ours, theirs, strict=True))
        print(
            f"{family.__name__}, N = {size}, {dict(Counter(answers))}: {mean * 1e3:.3f} ms each, "
            f"CaDiCaL {rival * 1e3:.2f} ms, {rival / mean:.0f} times; median {median:.0f} times",
            flush=True,
        )


def report_tools(seeds: int) -> None:
    for line in [
        "find 1000000 --rules amazon --seed {}",
        "hint 50 --queen {},7 --queen 30,1 --json",
        "generate 30 --seed {}",
        "generate 30 --rules amazon --seed {}",
        "generate 29 --rules toroidal --seed {}",
        "generate 11 --rules regions --seed {}",
    ]:
        commands = (Command((QUEENSIDE, *line.format(seed).split())) for seed in range(seeds))
        times = [run(command).seconds for command in commands]
        print(
            f"{line.format('S')}: median {statistics.median(times):.3f} s, most {max(times):.3f} s",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("part", choices=["counts", "regions", "tools"])
    add("--torus", type=int, default=23, metavar="N", help="for counts")
    add("--amazons", type=int, default=18, metavar="N", help="for counts")
    add(
        "--stride",
        type=int,
        default=5003,
        help="plain search takes one in this many parts of a torus",
    )
    add("--sizes", type=int, nargs="+", default=[8, 11, 14, 18], help="for regions")
    add("--seeds", type=int, default=20, help="boards of each kind, for regions and tools")
    options = parser.parse_args()
    if options.part == "counts":
        report_counts(options.amazons, options.torus, options.stride)
    elif options.part == "regions":
        report_regions(options.sizes, options.seeds)
    else:
        report_tools(options.seeds)


if __name__ == "__main__":
    main()
