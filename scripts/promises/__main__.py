"""Fails if a released promise is no longer made. scripts/test-released builds and then runs it."""

import argparse
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from . import command, headers, python, rust

RELEASED = Path("released")


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/test-released", description=__doc__)
    parser.add_argument("--target", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--write", action="store_true", help="record a release in released/")
    options = parser.parse_args()

    target: Path = options.target
    rustdoc = target / "rustdoc-json/doc"
    library = "libqueenside.dylib" if sys.platform == "darwin" else "libqueenside.so"
    interfaces: dict[str, Callable[[], Iterable[str]]] = {
        "rust": lambda: rust.promises(rustdoc / "queenside.json"),
        "rust-cli": lambda: rust.promises(rustdoc / "queenside_cli.json"),
        "c": lambda: headers.c_promises(target / "debug" / library),
        "cpp": headers.cpp_promises,
        "python": python.promises,
        "command": lambda: command.promises(target / "debug/queenside"),
    }

    all_kept = True
    for name, promises in interfaces.items():
        snapshot = RELEASED / f"{name}.txt"
        current = set(promises())
        # Writing only ever adds, so that a release cannot record a break by accident.
        if options.write:
            earlier = snapshot.read_text().splitlines() if snapshot.exists() else []
            snapshot.write_text("".join(f"{line}\n" for line in sorted(current.union(earlier))))
        all_kept &= compare(snapshot, current)
    if not all_kept:
        print("Programs rely on these. Restore them, and add what is new beside them.")
    return 0 if all_kept else 1


def compare(snapshot: Path, current: set[str]) -> bool:
    """Prints the outcome, and returns whether every line of the snapshot is still promised."""
    released = snapshot.read_text().splitlines()
    if not released:
        print(f"{snapshot}: the snapshot is empty, so it guards nothing")
        return False
    broken = [line for line in released if line not in current]
    for line in broken:
        print(f"{snapshot}: broken: {line}")
    if not broken:
        print(f"{snapshot}: {len(released)} kept, {len(current) - len(released)} new")
    return not broken


if __name__ == "__main__":
    sys.exit(main())
