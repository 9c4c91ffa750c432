"""The values that several functions' options take."""

from typing import Literal, SupportsIndex, TypedDict

Base = Literal[0, 1]
Difficulty = Literal["easy", "medium", "hard", "expert"]
Engine = Literal["auto", "joins", "strips"]
Method = Literal["auto", "recursive", "stack"]
Rules = Literal["classic", "toroidal", "amazon", "regions"]
Star = Literal["queen", "blocked"]
Symmetry = Literal["none", "half-turn", "quarter-turn"]
Until = Literal["end", "first"]


class ReadOptions(TypedDict, total=False):
    base: Base | None
    star: Star | None
    diagonals: SupportsIndex | None
    queen_sign: str | None
    rules: Rules | None
