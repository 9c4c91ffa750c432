"""Holds the core's source to its shape.

Imports run down the layers, no engine imports another, no files import each other in a ring, and
no two types of the core and the command share a name. Tests are exempt.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

LAYERS = ["verbs", "long_run", "textbook", "engines", "units", "formats", "board", "runtime"]
# A long count is written against the Backend trait alone, and the oracle needs no engine.
FORBIDDEN = {("long_run", "engines"), ("long_run", "textbook"), ("textbook", "engines")}

Module = tuple[str, ...]


def read_crate(source: Path) -> dict[Module, str]:
    """Returns the code of each module, without its comments and its tests."""
    modules = {}
    for file in sorted(source.rglob("*.rs")):
        parts = file.relative_to(source).with_suffix("").parts
        if "tests" not in parts:
            code = re.split(r"#\[cfg\(test\)\]\nmod \w+ \{", file.read_text(encoding="utf-8"))[0]
            module = parts[:-1] if parts[-1] in ("mod", "lib") else parts
            modules[module] = re.sub(r"//.*", "", code)
    return modules


def paths_in(code: str) -> Iterator[Module]:
    """Yields every path that the code imports, or spells out from `crate` or `super`."""
    for tree in re.findall(r"\buse ([^;]+);", code):
        while group := re.search(r"([\w:]*)\{([^{}]*)\}", tree):
            leaves = ",".join(
                group[1] + leaf.strip() for leaf in group[2].split(",") if leaf.strip()
            )
            tree = tree.replace(group[0], leaves)
        yield from (tuple(path.split()[0].split("::")) for path in tree.split(","))
    rest = re.sub(r"\buse [^;]+;|pub\([^)]*\)", "", code)
    yield from (
        tuple(path.split("::")) for path in re.findall(r"\b(?:crate|super)::[\w:]*\w", rest)
    )


def resolve(path: Module, origin: Module, modules: dict[Module, str]) -> Module | None:
    """Returns the module that defines what a path names, or None if it is in another crate."""
    if path[0] not in ("crate", "super", "self") and (*origin, path[0]) not in modules:
        return None
    module = origin
    for index, name in enumerate(path):
        if name == "crate":
            module = ()
        elif name == "super":
            module = module[:-1]
        elif (*module, name) in modules:
            module = (*module, name)
        elif name != "self":
            # The name may be one that this module has itself imported.
            imports = "".join(re.findall(r"\buse [^;]+;", modules[module]))
            for onward in paths_in(imports):
                if onward[-1] == name and len(onward) > 1:
                    return resolve((*onward, *path[index + 1 :]), module, modules)
            break
    return module


def spelt(module: Module) -> str:
    return "::".join(module)


def import_faults(modules: dict[Module, str]) -> Iterator[str]:
    graph: dict[Module, set[Module]] = defaultdict(set)
    for module, code in modules.items():
        if module and module[0] not in LAYERS:
            yield f"{spelt(module)} is in none of the layers"
            continue
        for target in {resolve(path, module, modules) for path in paths_in(code)}:
            if not module or not target or target[0] not in LAYERS:
                continue
            layers = (module[0], target[0])
            if LAYERS.index(target[0]) < LAYERS.index(module[0]) or layers in FORBIDDEN:
                yield f"{spelt(module)} may not import {spelt(target)}: see the order of the layers"
            elif layers == ("engines", "engines") and len(module) > 1 and module[1] != target[1]:
                yield f"{spelt(module)} may not import {spelt(target)}, which is another engine"
            if target != module:
                graph[module].add(target)
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as cycle:
        yield "these files import each other in a ring: " + ", ".join(map(spelt, cycle.args[1][1:]))


def name_faults(crates: list[dict[Module, str]]) -> Iterator[str]:
    homes = defaultdict(list)
    for modules in crates:
        for module, code in modules.items():
            for name in re.findall(r"^(?:pub\S* )?(?:struct|enum|trait|type) (\w+)", code, re.M):
                homes[name].append(spelt(module))
    for name, places in homes.items():
        if len(places) > 1:
            yield f"{name} names a type in each of {', '.join(places)}"


def main() -> int:
    crates = Path(__file__).parent.parent / "crates"
    core, command = read_crate(crates / "core/src"), read_crate(crates / "cli/src")
    faults = [*import_faults(core), *name_faults([core, command])]
    for fault in faults:
        print(f"error: {fault}", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
