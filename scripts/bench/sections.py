"""The tables. Each function yields a heading row and then the others, and its docstring is the
table's caption. A wrong answer ends the benchmark."""

import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from blocked import Board, cadical, write_boards
from timing import Command, duration, race, rounded, run

Table = Iterator[list[str]]

# OEIS A000170.
PUBLISHED = {
    13: 73712,
    14: 365596,
    15: 2279184,
    16: 14772512,
    17: 95815104,
    18: 666090624,
    19: 4968057848,
    20: 39029188884,
    21: 314666222712,
    22: 2691008701644,
    23: 24233937684440,
    24: 227514171973736,
    25: 2207893435808352,
    26: 22317699616364044,
    27: 234907967154122528,
}

JOBS = [
    "count 18 --threads 1",
    "count 17 --block 5,7 --threads 1",
    "count 18 --queen 3,5 --queen 9,9 --threads 1",
    "count 17 --rules amazon --threads 1",
    "count 23 --rules toroidal --threads 1",
    "count 41 --symmetry quarter-turn --threads 1",
    "list 15 --format columns > /dev/null",
    "list 16 --skip 7000000 --limit 1 --threads 1",
    "find 10000000 --seed 1 > /dev/null",
    "heatmap 18 --threads 1",
    "sample 18 --count 1000 --seed 1 --threads 1",
    "generate 11 --rules regions --seed 1",
]


@dataclass(frozen=True)
class Settings:
    queenside: Path
    bitmask: Path
    beside: Path | None
    kluev: Path | None
    device: str
    largest: int


def count_times(size: int, *rivals: Command) -> list[float]:
    """The seconds of commands that must all print the published count."""
    runs = race(*rivals)
    for rival, best in zip(rivals, runs, strict=True):
        if int(best.output) != PUBLISHED[size]:
            raise SystemExit(f"{rival} printed {best.output.strip()}, not {PUBLISHED[size]}")
    return [best.seconds for best in runs]


def vector_paths(queenside: Path) -> Iterator[str]:
    """Those that this CPU has."""
    for path in ("portable", "neon", "avx2", "avx512"):
        report = run(Command(queenside, "count 14 --json", {"QUEENSIDE_VECTOR_PATH": path}))
        if json.loads(report.output)["vector_path"] == path:
            yield path


def counting(settings: Settings) -> Table:
    """`count N --threads 1` on each vector path, as `QUEENSIDE_VECTOR_PATH` chooses it, and
    `count N` on the whole device."""
    paths = list(vector_paths(settings.queenside)) if settings.device == "cpu" else []
    yield ["N", *(f"one thread, {path}" for path in paths), f"whole {settings.device}"]
    for size in range(17, settings.largest + 1):
        alone = f"count {size} --threads 1"
        rivals = [Command(settings.queenside, alone, {"QUEENSIDE_VECTOR_PATH": p}) for p in paths]
        rivals.append(Command(settings.queenside, f"count {size} --device {settings.device}"))
        yield [str(size), *map(duration, count_times(size, *rivals))]


def methods(settings: Settings) -> Table:
    """`count N --threads 1 --method M`, beside the usual backtracking with three masks and a
    mirrored first row (`crates/core/examples/bitmask.rs`)."""
    yield ["N", "`recursive`", "`stack`", "bitmask", "`auto`", "bitmask / `auto`"]
    for size, textbook in [(13, ["recursive", "stack"]), (16, [])]:
        count = f"count {size} --threads 1 --method"
        rivals = [Command(settings.queenside, f"{count} {name}") for name in [*textbook, "auto"]]
        bitmask, *slow, auto = count_times(size, Command(settings.bitmask, str(size)), *rivals)
        cells = [duration(seconds) for seconds in slow] or ["", ""]
        yield [str(size), *cells, duration(bitmask), duration(auto), rounded(bitmask / auto)]


def peer(settings: Settings) -> Table:
    """`count N --threads 1` beside Evgeny Kluev's counter on one thread."""
    assert settings.kluev
    yield ["N", "Queenside", "Kluev", "Kluev / Queenside"]
    sizes = {total: size for size, total in PUBLISHED.items()}
    programs = (path for path in sorted(settings.kluev.iterdir()) if path.is_file())
    for program in (path for path in programs if os.access(path, os.X_OK)):
        # Each build counts one size, which its result tells.
        [theirs] = race(Command(program, "1"))
        result = re.search(r"Result: (\d+)", theirs.output)
        if not result or not (size := sizes.get(int(result[1]))):
            raise SystemExit(f"{program} printed no published count")
        [ours] = count_times(size, Command(settings.queenside, f"count {size} --threads 1"))
        yield [str(size), duration(ours), duration(theirs.seconds), rounded(theirs.seconds / ours)]


def find(program: Path, board: Board) -> Command:
    return Command(program, f"find {board.path} --format columns", statuses=(0, 1))


def finding(settings: Settings) -> Table:
    """`find FILE` on random boards of N = 48 with 85% of the squares blocked, beside the SAT solver
    CaDiCaL 1.9.5 on pairwise clauses. CaDiCaL's time is that of solving alone."""
    yield ["boards", "with a solution", "`find`", "CaDiCaL", "CaDiCaL / `find`"]
    boards, solved, ours, theirs = write_boards(Path()), 0, 0.0, 0.0
    for board in boards:
        [found] = race(find(settings.queenside, board))
        columns = [int(column) for column in found.output.split()]
        is_solvable, seconds = cadical(board)
        if not (board.is_solved_by(columns) if is_solvable else not columns):
            raise SystemExit(f"find is wrong about {board.path}")
        solved, ours, theirs = solved + is_solvable, ours + found.seconds, theirs + seconds
    yield [str(len(boards)), str(solved), duration(ours), duration(theirs), rounded(theirs / ours)]


def jobs(settings: Settings) -> Table:
    """Constrained counts, the other rules and the other commands."""
    yield ["command", "time"]
    for job in JOBS:
        [best] = race(Command(settings.queenside, job))
        yield [f"`{job}`", duration(best.seconds)]


def projections(settings: Settings) -> Table:
    """`estimate N --seconds 10` on the whole device. These counts have not been run."""
    yield ["N", "projected time", "units sampled"]
    for size in range(22, 30, 2):
        estimate = f"estimate {size} --seconds 10 --device {settings.device} --json"
        report = json.loads(run(Command(settings.queenside, estimate)).output)
        yield [str(size), duration(report["seconds"]), f"{report['sampled_units']:,}"]


def beside(settings: Settings) -> Table:
    """This build beside another. A ratio below 1 means that this one is faster."""
    assert settings.beside
    yield ["command", "this", "other", "this / other", "output"]
    programs = (settings.queenside, settings.beside)
    counts = [f"count {size} --threads 1" for size in range(13, settings.largest + 1)]
    # An earlier build may take many minutes over the torus of N = 23.
    chosen = [*counts, *(job.replace("count 23", "count 19") for job in JOBS)]
    pairs = {f"`{job}`": [[Command(program, job) for program in programs]] for job in chosen}
    pairs["`find` on the blocked boards"] = [
        [find(program, board) for program in programs] for board in write_boards(Path())
    ]
    for job, commands in pairs.items():
        races = [race(*pair) for pair in commands]
        ours, theirs = (sum(one.seconds for one in runs) for runs in zip(*races, strict=True))
        is_same = all(this.output == other.output for this, other in races)
        output = "unread" if "/dev/null" in job else "same" if is_same else "DIFFERS"
        yield [job, duration(ours), duration(theirs), f"{ours / theirs:.2f}", output]
