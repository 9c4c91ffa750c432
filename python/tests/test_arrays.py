import array
import ctypes
import itertools
from collections.abc import Sequence

import numpy as np
import pytest

from queenside import Boards, Puzzle, Solution, attacking_pairs, find, solution_array, solutions

CANDIDATES = np.random.default_rng(1).integers(8, size=(50, 8))


def plain_pairs(board):
    pairs = itertools.combinations(enumerate(map(int, board)), 2)
    return sum(abs(a - b) in (0, below - above) for (above, a), (below, b) in pairs)


def test_numpy_views_the_solutions_as_rows():
    boards = solution_array(7)
    rows = np.asarray(boards)
    assert (rows.dtype, rows.shape, rows.flags.writeable) == (np.int32, (40, 7), False)
    assert np.shares_memory(rows, np.asarray(boards))
    del boards
    assert list(map(tuple, rows)) == list(solutions(7))


@pytest.mark.parametrize(("n", "shape"), [(0, (1, 0)), (1, (1, 1)), (3, (0, 3))])
def test_the_smallest_boards_keep_two_dimensions(n, shape):
    boards = solution_array(n)
    assert np.asarray(boards).shape == shape
    assert list(boards) == list(solutions(n))


@pytest.mark.parametrize(
    "options", [{"skip": 30}, {"unique": True}, {"symmetry": "half-turn"}, {"method": "stack"}]
)
def test_an_array_has_the_options_of_a_listing(options):
    listed = list(solutions(8, **options))
    assert list(solution_array(8, **options)) == listed
    assert list(solution_array(8, limit=3, **options)) == listed[:3]


def test_boards_are_a_sequence_and_a_value():
    puzzle = Puzzle(8, blocked=[(0, 0)])
    boards, listed = solution_array(puzzle), list(solutions(puzzle))
    assert isinstance(boards, Sequence)
    assert (boards[0], boards[np.int8(-1)], boards.index(listed[5])) == (listed[0], listed[-1], 5)
    assert boards.puzzle == boards[0].puzzle == puzzle
    for part in (slice(3, 9), slice(None, None, -7), slice(99, None), slice(1, None, 10**30)):
        assert list(boards[part]) == listed[part]
    with pytest.raises(IndexError):
        boards[88]
    assert len({boards, Boards(listed), Boards(np.asarray(boards)), boards[1:]}) == 2
    assert Boards(listed).puzzle == puzzle
    assert repr(boards) == "<Boards: 88 solutions for N = 8>"


def test_boards_hold_only_solutions():
    with pytest.raises(ValueError, match="attacks"):
        Boards([[1, 3, 0, 2], [0, 1, 2, 3]])
    with pytest.raises(ValueError, match="4"):
        Boards([find(4), find(5)])
    with pytest.raises(ValueError, match="block"):
        Boards([[1, 3, 0, 2]], puzzle=Puzzle(4, blocked=[(0, 1)]))


def test_boards_print_and_draw_a_sheet():
    assert f"{solution_array(4):columns}" == "1 3 0 2\n2 0 3 1"
    assert solution_array(4).to_text("json", base=1) == "[2, 4, 1, 3]\n[3, 1, 4, 2]"
    assert str(solution_array(4)) == "\n\n".join(map(str, solutions(4)))
    assert solution_array(9).to_svg().count('class="board"') == 100
    assert "no. 103<" in solution_array(9, skip=100)[2:].to_svg()
    assert Boards([find(5000)])._repr_svg_() is None


@pytest.mark.parametrize(
    "arrange",
    [
        *(lambda rows, kind=kind: rows.astype(kind) for kind in [*"bBhHiIlLqQ", ">i4", object]),
        np.asfortranarray,
        lambda rows: rows[::-2, ::-1],
        lambda rows: np.frombuffer(b"." + rows.tobytes(), rows.dtype, offset=1).reshape(-1, 8),
        lambda rows: rows[:0],
        lambda rows: rows[:, :0],
    ],
)
def test_attacking_pairs_in_any_numpy_array(arrange):
    boards = arrange(CANDIDATES)
    pairs = attacking_pairs(boards)
    assert (type(pairs), pairs.dtype, pairs.flags.writeable) == (np.ndarray, np.int64, True)
    assert pairs.tolist() == list(map(plain_pairs, boards))


def test_attacking_pairs_without_numpy():
    lists = CANDIDATES.tolist()
    expected = array.array("q", map(plain_pairs, lists))
    in_c = (ctypes.c_int * 8 * 50)(*map(tuple, lists))
    assert attacking_pairs(lists) == attacking_pairs(iter(lists)) == expected
    assert attacking_pairs(in_c) == expected
    assert list(attacking_pairs(solution_array(8))) == [0] * 92
    assert list(attacking_pairs([])) == []
    singles = [range(8), np.zeros(8, int), Solution([1, 3, 0, 2])]
    assert [attacking_pairs(board) for board in singles] == [28, 28, 0]


@pytest.mark.parametrize(
    ("kind", "message", "boards"),
    [
        (ValueError, "board 1", np.array([[0, 1], [0, 2]])),
        (ValueError, "board 1", np.array([[0, 1], [-1, 0]], np.int8)),
        (ValueError, "board 1 has 3 rows", [[0, 1], [0, 1, 2]]),
        (TypeError, "must be an integer, not float", np.zeros((2, 2))),
        (TypeError, "must be an integer", np.zeros((2, 2, 2), int)),
        (TypeError, "iterable", 8),
    ],
)
def test_attacking_pairs_refuses_what_is_no_board(kind, message, boards):
    with pytest.raises(kind, match=message):
        attacking_pairs(boards)
