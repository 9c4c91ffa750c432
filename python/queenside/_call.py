"""The way into the extension module, and back."""

from collections.abc import Mapping
from dataclasses import fields
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeVar

from . import _native
from ._native import Puzzle
from ._progress import reporting

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Result = TypeVar("Result", bound="DataclassInstance")


class Grown:
    """The base of a result with more fields than it was once pickled with. Those have defaults."""

    def __setstate__(self, state: dict[str, object] | list[object]) -> None:
        if isinstance(state, list):
            state = dict(zip(type(self).__annotations__, state, strict=False))
        vars(self).update(state)


def run(verb: str, arguments: Mapping[str, Any], **changed: object) -> Any:
    """Run a verb on a function's `locals()`, so that only its signature lists its options."""
    options = {**arguments, **changed}
    if options.get("progress") is None:  # the context would take longer than a small `check`
        return _native.run(verb, options)
    with reporting(options["progress"]) as report:
        return _native.run(verb, options | {"progress": report})


def result(kind: type[Result], facts: Mapping[str, Any], **changed: object) -> Result:
    """Fill a class from one of the core's reports, which may hold more."""
    facts = {**facts, **changed}
    return kind(**{field.name: facts[field.name] for field in fields(kind)})


def as_puzzle(puzzle: Puzzle | SupportsIndex) -> Puzzle:
    return puzzle if isinstance(puzzle, Puzzle) else Puzzle(puzzle)
