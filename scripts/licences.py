#!/usr/bin/env python3
"""Prints the licences of the crates that are linked into a build.

    scripts/licences.py --package queenside-cli --features gpu > LICENSE-THIRD-PARTY

The arguments choose the build, as for `cargo tree`.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

Package = dict[str, Any]

NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice|unlicense", re.IGNORECASE)


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def linked_packages(choice: list[str]) -> list[Package]:
    edges = ["--edges", "normal,no-proc-macro"]
    tree = output_of("cargo", "tree", "--locked", "--prefix", "none", *edges, *choice)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = output_of("cargo", "metadata", "--locked", "--all-features", "--format-version=1")
    return [
        package
        for package in json.loads(metadata)["packages"]
        if package["source"] and (package["name"], f"v{package['version']}") in linked
    ]


def notices(package: Package) -> list[str]:
    """The crate's own licence files, or else the standard text of a licence that it offers."""
    folder = Path(package["manifest_path"]).parent
    files = [path for path in sorted(folder.iterdir()) if NOTICE.match(path.name)]
    files = [
        file for path in files for file in (sorted(path.iterdir()) if path.is_dir() else [path])
    ]
    if not files:
        standard = Path(output_of("rustc", "--print", "sysroot").strip(), "share/doc/rust/licenses")
        names = re.findall(r"[\w.-]+", package["license"] or "")
        files = [path for name in names if (path := standard / f"{name}.txt").exists()]
    if not files:
        raise SystemExit(f"{package['name']}: found no text for its licence, {package['license']}")
    return [file.read_text(encoding="utf-8", errors="replace").strip() for file in files]


def credit(package: Package) -> str:
    authors = ", ".join(re.sub(r"\s*<.*>", "", author) for author in package["authors"])
    line = f"{package['name']} {package['version']} ({package['license']})"
    return f"{line}, by {authors}" if authors else line


def main() -> None:
    users: defaultdict[str, list[str]] = defaultdict(list)
    for package in linked_packages(sys.argv[1:]):
        for text in notices(package):
            users[text].append(credit(package))
    sections = ["This build of Queenside contains the software below, under these licences."]
    for text, names in users.items():
        sections.append("\n".join(["=" * 80, *names, "=" * 80, "", text]))
    sys.stdout.buffer.write(("\n\n".join(sections) + "\n").encode())


if __name__ == "__main__":
    main()
