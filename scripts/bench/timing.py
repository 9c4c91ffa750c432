"""Timing whole commands, for the benchmarks beside this file."""

import os
import subprocess
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RELEASE = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "release"
QUEENSIDE = RELEASE / "queenside"
EXAMPLES = RELEASE / "examples"


@dataclass(frozen=True)
class Command:
    line: tuple[object, ...]
    environment: dict[str, str] = field(default_factory=dict)
    copies: int = 1
    """How many run at once."""
    is_read: bool = True
    """If not, its output is thrown away."""
    statuses: tuple[int, ...] = (0,)
    """Any other exit status ends the benchmark."""


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    """The peak. It is never less than this script's own, which a child starts from."""
    status: int
    output: str


def run(command: Command) -> Run:
    line = [str(part) for part in command.line]
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as messages:
        start = time.perf_counter()
        children = [
            subprocess.Popen(
                line,
                env=os.environ | command.environment,
                stdout=output if command.is_read and copy == 0 else subprocess.DEVNULL,
                stderr=messages,
            )
            for copy in range(command.copies)
        ]
        for child in children:
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)
        seconds = time.perf_counter() - start
        output.seek(0)
        messages.seek(0)
        if any(child.returncode not in command.statuses for child in children):
            raise SystemExit(f"{' '.join(line)}: {messages.read()}")
        return Run(seconds, usage.ru_maxrss * 1024 / 1e6, children[0].returncode, output.read())


def race(rivals: dict[str, Command], repeats: int, *, agree: bool = True) -> dict[str, Run]:
    """The best run of each, taking turns. With `agree`, all must print the same."""
    rounds = [{name: run(command) for name, command in rivals.items()} for _ in range(repeats)]
    outputs = {(name, one.output.strip()) for runs in rounds for name, one in runs.items()}
    if agree and len({output for _, output in outputs}) > 1:
        raise SystemExit(f"the results differ: {sorted(outputs)}")
    return {
        name: min((runs[name] for runs in rounds), key=lambda one: one.seconds) for name in rivals
    }
