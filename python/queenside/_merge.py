"""Adding up the checkpoints of one count."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from os import PathLike
from typing import Literal, SupportsIndex, Unpack, overload

from ._call import Control, Grown, result, run
from ._progress import Listener


@dataclass(frozen=True, kw_only=True)
class Merged(Grown):
    """What some checkpoints hold between them."""

    n: int
    total: int
    batches: int
    recounted_batches: int
    """How many of the batches two or more runs have computed, with the same value."""
    engine: str = field(default="unknown", repr=False)
    """What made the records, named as in `Counted`."""


Paths = Iterable[str | PathLike[str]]


@overload
def merge(paths: Paths, *, details: Literal[False] = False, **options: Unpack[Control]) -> int: ...
@overload
def merge(paths: Paths, *, details: Literal[True], **options: Unpack[Control]) -> Merged: ...
def merge(
    paths: Paths,
    *,
    threads: SupportsIndex | None = None,
    timeout: float | None = None,
    progress: bool | Listener | None = None,
    details: bool = False,
) -> int | Merged:
    """Add up the checkpoints of one count, such as its shards'. They may overlap.

    Args:
        threads: How many threads check the total, which takes minutes at N = 28.
        timeout, progress: As for `count`.
        details: Return a `Merged`, which also says how much was computed twice.

    Raises:
        ValueError: The files are of different boards, disagree, or leave something out.
    """
    # Python lists them, since only it survives an endless iterator.
    facts = run("merge", locals(), paths=list(paths) if isinstance(paths, Iterator) else paths)
    merged = result(Merged, facts, total=facts["count"])
    return merged if details else merged.total
