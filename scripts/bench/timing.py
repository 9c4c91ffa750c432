"""Timing whole commands, from start to exit."""

import os
import subprocess
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

MOST_ROUNDS = 7
ENOUGH_SECONDS = 3
"""Rounds end once the commands have had this long each, on average."""


@dataclass(frozen=True)
class Command:
    program: Path
    arguments: str
    environment: dict[str, str] = field(default_factory=dict)
    statuses: tuple[int, ...] = (0,)
    """Any other exit status ends the benchmark."""

    def __str__(self) -> str:
        return f"{self.program} {self.arguments}"


@dataclass(frozen=True)
class Run:
    seconds: float
    output: str


def run(command: Command) -> Run:
    """Runs a command. Arguments that end with `> /dev/null` have their output thrown away."""
    arguments, is_discarded, _ = command.arguments.partition("> /dev/null")
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        ended = subprocess.run(
            [command.program, *arguments.split()],
            env=os.environ | command.environment,
            stdout=subprocess.DEVNULL if is_discarded else output,
            stderr=subprocess.PIPE,
            text=True,
        )
        seconds = time.perf_counter() - start
        if ended.returncode not in command.statuses:
            raise SystemExit(f"{command} ended with status {ended.returncode}: {ended.stderr}")
        output.seek(0)
        return Run(seconds, output.read())


def race(*rivals: Command) -> list[Run]:
    """The best run of each. They take turns, so that a slow minute of the machine hits them all."""
    rounds: list[list[Run]] = []
    end = time.perf_counter() + ENOUGH_SECONDS * len(rivals)
    while len(rounds) < MOST_ROUNDS and time.perf_counter() < end:
        rounds.append([run(rival) for rival in rivals])
    return [min(runs, key=lambda one: one.seconds) for runs in zip(*rounds, strict=True)]


def rounded(number: float) -> str:
    """Two significant digits, which is all that a timing can claim."""
    return f"{float(f'{number:.2g}'):,g}"


def duration(seconds: float) -> str:
    if seconds < 0.1:
        return f"{rounded(seconds * 1000)} ms"
    return f"{rounded(seconds)} s" if seconds < 7200 else f"{rounded(seconds / 3600)} h"
