#!/usr/bin/env python3
"""Times `find` on folders of boards beside CaDiCaL, and on very large boards.

    pip install . python-sat
    scripts/bench/puzzles.py FOLDER... [--cadical K] [--fresh COUNT] [--large]

Both solvers are timed in CPU seconds, on solving alone, and take turns board by board. A wrong
verdict or an invalid solution ends the run with an error.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from puzzle_boards import Board, cadical, is_solution, read_folder, write_fresh

import queenside


@dataclass(frozen=True)
class Run:
    seconds: float
    solution: queenside.Solution | None

    @property
    def is_solved(self) -> bool:
        return self.solution is not None

    def columns(self) -> list[int]:
        return list(self.solution or ())


def find(puzzle: queenside.Puzzle | int, seed: int | None = None) -> Run:
    start = time.process_time()
    solution = queenside.find(puzzle, seed=seed)
    return Run(time.process_time() - start, solution)


def solve(board: Board) -> Run:
    run = find(queenside.Puzzle.read(board.path, diagonals=board.diagonals))
    if run.is_solved and not board.is_solved_by(run.columns()):
        raise SystemExit(f"{board}: the solution is invalid")
    if board.is_solvable not in (None, run.is_solved):
        raise SystemExit(f"{board}: the verdict differs from verdicts.tsv")
    return run


def report_folder(folder: Path, sample_size: int | None) -> None:
    boards = read_folder(folder)
    if not boards:
        raise SystemExit(f"{folder}: no boards here")
    count = len(boards) if sample_size is None else min(sample_size, len(boards))
    sample = set(random.Random(0).sample(range(len(boards)), count))
    runs, ours, theirs = [], 0.0, 0.0
    for index, board in enumerate(boards):
        runs.append(run := solve(board))
        if index in sample:
            is_solvable, seconds = cadical(board)
            if is_solvable != run.is_solved:
                raise SystemExit(f"{board}: the verdict differs from CaDiCaL's")
            ours, theirs = ours + run.seconds, theirs + seconds
    times = [run.seconds for run in runs]
    print(
        f"{folder.name}: {len(boards)} boards, {sum(run.is_solved for run in runs)} solved, "
        f"{sum(board.is_solvable is not None for board in boards)} listed verdicts confirmed; "
        f"{sum(times):.3f} s in all, {max(times):.3f} s at most",
        flush=True,
    )
    if sample:
        print(f"  on {count}: {ours:.3f} s, CaDiCaL {theirs:.2f} s, {theirs / ours:.0f} times")


def report_command(*arguments: str) -> None:
    """Runs the wheel's command, so the peak memory includes a Python interpreter's."""
    start = time.perf_counter()
    line = [sys.executable, "-m", "queenside", "find", *arguments]
    child = subprocess.Popen(line, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode != 0:
        raise SystemExit(f"{' '.join(line)} failed")
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    print(f"find {' '.join(arguments)}: {time.perf_counter() - start:.1f} s, {megabytes:.0f} MB")


def report_large() -> None:
    # A child's peak memory counts this process's too, so these go first, while that is small.
    report_command(str(10**9))
    report_command(str(10**7), "--seed", "1")
    pairs = [(find(10**6, seed).seconds, find(10**7, seed).seconds) for seed in range(3)]
    small, large = map(statistics.median, zip(*pairs, strict=True))
    print(f"seeded, N = 10^6: {small:.3f} s; N = 10^7: {large:.3f} s, {large / small:.1f} times")
    for size, fixed in [(10**5, 10_000), (10**5, 50_000), (10**5, 90_000), (2550, 2540)]:
        pairs = [completion(size, fixed, seed) for seed in range(1, 10)]
        completed, empty = map(statistics.median, zip(*pairs, strict=True))
        print(
            f"N = {size} with {fixed} queens fixed: {completed * 1000:.2f} ms, "
            f"{completed / empty:.1f} times a seeded empty board"
        )


def completion(size: int, fixed: int, seed: int) -> tuple[float, float]:
    """The seconds to complete part of a random solution, and to find that solution."""
    empty = find(size, seed)
    queens = random.Random(seed).sample(list(enumerate(empty.columns())), fixed)
    run = find(queenside.Puzzle(size, queens=queens))
    columns = run.columns()
    if not is_solution(size, columns) or any(columns[row] != column for row, column in queens):
        raise SystemExit(f"N = {size} with {fixed} queens fixed: the completion is invalid")
    return run.seconds, empty.seconds


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("folders", nargs="*", type=Path, metavar="FOLDER", help="boards, and perhaps verdicts.tsv")
    add("--cadical", type=int, metavar="K", help="run CaDiCaL on only K boards a folder; 0 skips")
    add("--fresh", type=int, metavar="COUNT", help="add COUNT random boards of each family")
    add("--seed", type=int, default=0, help="for --fresh")
    add("--large", action="store_true", help="time the formula, seeds and completions")
    options = parser.parse_args()
    if not (options.folders or options.fresh or options.large):
        parser.error("give a folder, --fresh or --large")
    if options.large:
        report_large()
    with tempfile.TemporaryDirectory() as name:
        fresh = write_fresh(Path(name), options.fresh, options.seed) if options.fresh else []
        for folder in options.folders + fresh:
            report_folder(folder, options.cadical)


if __name__ == "__main__":
    main()
