"""Making puzzles."""

from typing import Literal, NamedTuple, SupportsIndex, TypedDict, Unpack, overload

from ._call import run
from ._native import Puzzle, Solution
from ._types import Difficulty, Rules


class _Options(TypedDict, total=False):
    """Those of `generate`'s options that leave the type of its result alone."""

    rules: Rules
    difficulty: Difficulty | None
    givens: SupportsIndex | None
    unsolvable: bool
    seed: SupportsIndex | None
    timeout: float | None


class Generated(NamedTuple):
    """A puzzle with the solution that it was built on and its grade. Unsolvable, it has neither."""

    puzzle: Puzzle
    solution: Solution | None
    difficulty: Difficulty | Literal["guess"] | None


@overload
def generate(
    n: SupportsIndex,
    *,
    format: str,
    count: SupportsIndex = 1,
    answers: bool = False,
    **options: Unpack[_Options],
) -> str | None: ...
@overload
def generate(
    n: SupportsIndex, *, count: SupportsIndex, answers: Literal[True], **options: Unpack[_Options]
) -> list[Generated] | None: ...
@overload
def generate(
    n: SupportsIndex, *, count: SupportsIndex, **options: Unpack[_Options]
) -> list[Puzzle] | None: ...
@overload
def generate(
    n: SupportsIndex, *, answers: Literal[True], **options: Unpack[_Options]
) -> Generated | None: ...
@overload
def generate(
    n: SupportsIndex, *, count: None = None, format: None = None, **options: Unpack[_Options]
) -> Puzzle | None: ...
def generate(
    n: SupportsIndex,
    *,
    rules: Rules = "classic",
    count: SupportsIndex | None = None,
    difficulty: Difficulty | None = None,
    givens: SupportsIndex | None = None,
    unsolvable: bool = False,
    answers: bool = False,
    format: str | None = None,
    seed: SupportsIndex | None = None,
    timeout: float | None = None,
) -> object:
    """Make a puzzle with exactly one solution. None means that no board of this size has any.

    Under the "regions" rules it draws the regions, which by default need no supposition. Under the
    others it fixes queens, none of which can be spared.

    >>> [made.difficulty for made in generate(8, count=2, difficulty="medium", answers=True)]
    ['medium', 'medium']

    Args:
        count: Return a list of this many different puzzles, with different solutions while the
            board has enough.
        difficulty: The grade that `explain` gives each.
        givens: Fix exactly this many queens, which may leave several solutions.
        unsolvable: Fix queens that do not attack each other, and yet cannot be completed.
        answers: Return each puzzle as a `Generated`, with its solution and grade.
        format: Return them all as one text, such as "json" lines or an "svg" sheet.
        seed: From 0 to 2**64 - 1. It gives the same puzzles on every machine.
        timeout: The seconds after which to raise TimeoutError.

    Raises:
        ValueError: No more puzzles of this kind turn up.
    """
    made = run("generate", locals())
    if made is None or format is not None:
        return made
    puzzles = [Generated(*one) if answers else one[0] for one in made]
    return puzzles[0] if count is None else puzzles
