"""The way into the extension module, and back."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, SupportsIndex, TypedDict, TypeVar

from . import _native
from ._native import Puzzle
from ._progress import Listener, reporting
from ._types import Base

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Result = TypeVar("Result", bound="DataclassInstance")


class Control(TypedDict, total=False):
    """The options of a long job, for the overloads of its function."""

    threads: SupportsIndex | None
    timeout: float | None
    progress: bool | Listener | None


class Drawn:
    """The base of a report that the core writes, in words and as a picture."""

    def _write(self, format: str, base: Base) -> str:
        """The empty format is the report's usual text."""
        raise NotImplementedError

    def __str__(self) -> str:
        return self.to_text()

    def __format__(self, format: str) -> str:
        return self._write(format, 0)

    def to_text(self, *, base: Base = 0) -> str:
        """What this prints as, with rows and columns counted from `base`."""
        return self._write("", base)

    def to_svg(self, *, base: Base = 0) -> str:
        """What a notebook shows of this, as an SVG document labelled from `base`."""
        return self._write("svg", base)

    def _repr_svg_(self) -> str | None:
        return self.to_svg()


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
    """Fill a class from one of the core's reports, which leave out what does not apply."""
    facts = {**facts, **changed}
    return kind(**{name: facts.get(name) for name in kind.__dataclass_fields__})


def as_puzzle(puzzle: Puzzle | SupportsIndex) -> Puzzle:
    return puzzle if isinstance(puzzle, Puzzle) else Puzzle(puzzle)
