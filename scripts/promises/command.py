"""What the command promises, read from its help."""

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

# An entry starts with its flags or its placeholder. Its description may run over several lines.
ENTRY = re.compile(r"^ {2,6}([-<\[]\S*(?: \S+)*)(.*(?:\n {8,}.*)*)", re.MULTILINE)


def promises(program: Path, *subcommand: str) -> Iterator[str]:
    text = subprocess.check_output([program, *subcommand, "-h"], text=True)
    name = " ".join(["queenside", *subcommand])

    arguments = 0
    for heading, description in ENTRY.findall(text):
        if heading.startswith("-"):
            subjects = re.findall(r"(?<!\S)--?[\w-]+", heading)
            value = "takes a value" if "<" in heading else "takes no value"
            facts = [value]
        else:
            arguments += 1
            subjects = [f"argument {arguments}"]
            facts = ["is taken", *["can be repeated"] * heading.endswith("...")]
        # A default of several words is a description, which may be reworded.
        facts += [f"defaults to {word}" for word in re.findall(r"\[default: (\S+)\]", description)]
        for values in re.findall(r"\[possible values: ([^]]+)\]", description):
            facts += [f"accepts {value.strip()}" for value in values.split(",")]
        yield from (f"{name} {subject}: {fact}" for subject in subjects for fact in facts)

    # The usage line has what is required outside square brackets.
    usage = re.sub(r"\[[^]]*\]", "", text.partition("Usage:")[2].splitlines()[0])
    flags = "".join(f" and {flag}" for flag in re.findall(r"--[\w-]+", usage))
    required = re.sub(r"--\S+ <\S+>", "", usage).count("<")
    for count in range(required, max(required, arguments) + 1):
        yield f"{name}: runs with {count} argument(s){flags}"

    listed = text.partition("\nCommands:\n")[2].partition("\n\n")[0]
    for child in re.findall(r"^  (\S+)", listed, re.MULTILINE):
        yield f"{name} {child}: subcommand"
        if child != "help":
            yield from promises(program, *subcommand, child)
