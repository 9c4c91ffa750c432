"""Solving as a person does."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, SupportsIndex, cast

from ._call import Drawn, as_puzzle, result, run
from ._native import Puzzle
from ._types import Base, Difficulty

Squares = tuple[tuple[int, int], ...]


@dataclass(frozen=True, kw_only=True)
class Deduction:
    """One step: its reason, the squares that show it, and those that it decides."""

    kind: Literal["last-square", "confined", "shadow", "supposition"]
    difficulty: Difficulty
    text: str
    because: Squares
    queens: Squares
    crosses: Squares
    details: Mapping[str, Any] = field(hash=False, repr=False)
    """The step's object in the command's JSON, which also names its groups."""


@dataclass(frozen=True, kw_only=True)
class Mistake:
    """A player's wrong move, and why it is wrong."""

    square: tuple[int, int]
    mark: Literal["queen", "cross"]
    kind: Literal["blocked", "attack", "taken", "empties", "no-solution", "with-others"]
    text: str
    details: Mapping[str, Any] = field(hash=False, repr=False)
    """The mistake's object in the command's JSON."""


@dataclass(frozen=True, kw_only=True)
class Explanation(Drawn):
    """The steps that solve a puzzle, or else a player's mistakes. It draws itself in a notebook."""

    puzzle: Puzzle
    moves: Puzzle | None
    solved: bool
    """Whether the steps fill the board."""
    difficulty: Difficulty | Literal["guess"]
    """The grade of the hardest step, also past a limit, or "guess" unless steps can solve it."""
    score: int
    """A number that grows with the work, also past a limit."""
    mistakes: tuple[Mistake, ...]
    steps: tuple[Deduction, ...]
    ending: Literal["solved", "limit", "stuck", "mistakes", "dead-end"]

    def _write(self, format: str, base: Base) -> str:
        options = dict(vars(self), limit=len(self.steps), format=format, base=base)
        return cast(str, run("write_explanation", options))


def explain(
    puzzle: Puzzle | SupportsIndex,
    *,
    moves: Puzzle | str | None = None,
    limit: SupportsIndex | None = None,
    timeout: float | None = None,
) -> Explanation:
    """Solve a puzzle as a person does, without a guess, and grade it.

    >>> explain(Puzzle(4, queens=[(0, 1)]), limit=1).steps[0].text
    'Row 1 has one open square, so a queen stands on (1, 3).'

    Args:
        moves: A player's board: a Puzzle whose blocked squares are the crosses, or a text with Q
            and x. The explanation names the wrong moves, or if there are none goes on from there.
        limit: The most steps to give. One is the next hint.
        timeout: The seconds after which to raise TimeoutError.
    """
    if isinstance(moves, str):
        moves = cast(Puzzle, run("read_moves", locals()))
    facts = run("explain", locals())
    return result(
        Explanation,
        facts,
        puzzle=as_puzzle(puzzle),
        moves=moves,
        mistakes=tuple(result(Mistake, one, details=one) for one in facts["mistakes"]),
        steps=tuple(result(Deduction, one, details=one) for one in facts["steps"]),
        ending=facts["ending"]["kind"],
    )
