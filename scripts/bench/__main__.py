"""Prints the figures of docs/performance.md, in Markdown. Run it on an otherwise idle machine."""

import argparse
import contextlib
import inspect
import os
import platform
import re
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from sections import Settings, Table, beside, counting, finding, jobs, methods, peer, projections

SECTIONS = {one.__name__: one for one in (counting, methods, finding, jobs, projections)}


def machine() -> str:
    details = Path("/proc/cpuinfo")
    model = details.exists() and re.search(r"model name\s*: (.*)", details.read_text())
    processor = model[1] if model else platform.machine()
    rust = subprocess.check_output(["rustc", "--version"], text=True).split()[1]
    return f"The machine: {os.cpu_count()} cores of {processor}, {platform.system()}, Rust {rust}."


def print_section(section: Callable[[Settings], Table], settings: Settings) -> None:
    print(f"\n### {section.__name__.capitalize()}\n\n{inspect.getdoc(section)}\n")
    for index, row in enumerate(section(settings)):
        print(f"| {' | '.join(row)} |", flush=True)
        if index == 0:
            print("| --- " * len(row) + "|")


def main() -> None:
    parser = argparse.ArgumentParser("scripts/benchmark", description=__doc__)
    add = parser.add_argument
    add("sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)}; default: all")
    add("--beside", type=Path, metavar="PATH", help="compare with another build of the command")
    add("--kluev", type=Path, metavar="FOLDER", help="compare with the builds of his counter there")
    add("--device", default="cpu", metavar="D", help="for counting and projections")
    add("--up-to", type=int, default=20, choices=range(17, 28), metavar="N", help="for counts")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"there is no section {unknown.pop()}; use {', '.join(SECTIONS)}")
    if options.beside and not (options.beside.is_file() and os.access(options.beside, os.X_OK)):
        parser.error(f"{options.beside} is not a program")
    if options.kluev and not options.kluev.is_dir():
        parser.error(f"{options.kluev} is not a folder")

    kluev = options.kluev and options.kluev.resolve()
    built, other = Path(os.environ["BUILT"]).resolve(), options.beside and options.beside.resolve()
    settings = Settings(
        built / "queenside", built / "examples/bitmask", other, kluev, options.device, options.up_to
    )
    sections = [SECTIONS[name] for name in options.sections]
    sections += [section for section, given in [(peer, kluev), (beside, other)] if given]
    print(machine())
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for section in sections or SECTIONS.values():
            print_section(section, settings)


if __name__ == "__main__":
    main()
