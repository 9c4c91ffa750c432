"""Checking boards that came from elsewhere."""

import sys
from array import array
from collections.abc import Iterable, Mapping, Sized
from itertools import chain, islice
from typing import Any, SupportsIndex, cast

from ._call import run
from ._native import Puzzle, Solution, Verdict
from ._types import Base, Rules, Star


def check(
    columns: Iterable[SupportsIndex] | Iterable[Iterable[object]] | Puzzle,
    *,
    puzzle: Puzzle | SupportsIndex | None = None,
    base: Base | None = None,
    rules: Rules | None = None,
    queen_sign: str | None = None,
    star: Star | None = None,
) -> Verdict:
    """Check a board in linear time.

    The board is the column of each row, a matrix of 0 and 1, a string for each row, or a puzzle
    with its fixed queens.

    >>> bool(check([1, 3, 0, 2])), bool(check([".Q..", "...Q", "Q...", "..Q."]))
    (True, True)
    >>> check([1, 3, 2, 0]).attacks
    (((1, 3), (2, 2)),)
    >>> check("2 0 3 1", puzzle=Puzzle(4, queens=[(0, 1)])).score
    0.75

    Args:
        puzzle: Mark the board, which may then be any text, as an answer to this. The puzzle's fixed
            queens are not added: the answer must have them.
        base: The number of the first row and column, in the numbers given and in the verdict's
            text and picture. Its attributes always count from 0.
        rules: The default is those of `puzzle`, of a `Puzzle` or a `Solution`, or else "classic".
        queen_sign, star: As for `Puzzle.parse`.

    Raises:
        ValueError: A column is off the board, or the rows are no board.
    """
    columns, has_rows = _peek(columns)
    if has_rows or (isinstance(columns, str) and puzzle is not None):
        columns = run("read_board", locals(), rules=rules if puzzle is None else None)
    return cast(Verdict, run("check", locals()))


def _peek(board: Any) -> tuple[Any, bool]:
    """Return the board, none of it used up, and whether it is made of rows and not of numbers."""
    if isinstance(board, str):
        return board, "\n" in board
    if isinstance(board, Solution | set | frozenset | Mapping) or not _is_row(board):
        return board, False
    if getattr(board, "ndim", 1) == 2:
        # Iterating would give a DataFrame's labels, and a `numpy.matrix` more matrices.
        cells: Any = board.__array__() if hasattr(board, "__array__") else board
        return cells.tolist(), True
    rest = iter(board)
    first = list(islice(rest, 1))
    return chain(first, rest), any(map(_is_row, first))


def _is_row(item: Any) -> bool:
    # An array of no dimensions is a number, though its type is that of a row.
    is_array_number = getattr(item, "ndim", 1) == 0 and not isinstance(item, str)
    return isinstance(item, Iterable | Sized) and not is_array_number


def attacking_pairs(boards: Any) -> Any:
    """Count the pairs of queens that share a column or a diagonal, on each of many boards.

    Unlike `check`, this counts a pair with a queen between as well, as the fitness functions of
    genetic algorithms do.

    >>> attacking_pairs([[1, 3, 0, 2], [0, 1, 2, 3]]).tolist()
    [0, 6]

    Args:
        boards: The column of each row, for each board: a two-dimensional array of any integer type,
            which is not copied, or an iterable of sequences.

    Returns:
        A NumPy array for a NumPy array, and otherwise an `array.array`, of 64-bit integers. One
        board by itself gives an int.

    Raises:
        ValueError: A column is off the board, or the boards differ in size.
    """
    if (view := _integer_matrix(boards)) is not None:
        # Python casts only an unbroken run of memory, and only by way of bytes.
        flat = (view if view.c_contiguous else memoryview(view.tobytes())).cast("B")
        counts = run("pairs_in_buffer", dict(flat=flat.cast(view.format), size=view.shape[1]))
    else:
        rows, has_rows = _peek(boards)
        if not has_rows and (rows := list(rows)):
            return attacking_pairs([rows])[0]
        counts = run("pairs_in_lists", dict(boards=rows))
    numpy = sys.modules.get("numpy")
    if numpy and isinstance(boards, numpy.ndarray):
        return numpy.frombuffer(counts, numpy.int64)
    return array("q", counts)


def _integer_matrix(boards: Any) -> Any:
    """A view of the boards, if they are a matrix of this machine's integers that is not empty."""
    try:
        view = memoryview(boards)
    except (TypeError, ValueError):
        return None
    return view if view.ndim == 2 and view.nbytes and view.format in set("bBhHiIlLqQ") else None
