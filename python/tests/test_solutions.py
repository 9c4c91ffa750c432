import io
import itertools
import struct
from collections.abc import Iterator, Sequence

import numpy as np
import pytest

from known import TOTALS, UNIQUE
from queenside import Solution, check, find, solutions

FOUR = Solution([1, 3, 0, 2])


@pytest.mark.parametrize("n", [0, 1, 3, 12])
def test_looking_ahead_drops_and_repeats_nothing(n):
    search = solutions(n)
    found = list(search)
    assert (len(found), list(search)) == (TOTALS[n], [])
    assert len(list(solutions(n, unique=True))) == UNIQUE[n]
    assert all(earlier < later for earlier, later in itertools.pairwise(found))


def test_it_is_a_lazy_iterator():
    search = solutions(24)
    assert isinstance(search, Iterator)
    assert iter(search) is search
    assert all(map(check, itertools.islice(search, 3)))


def test_a_solution_is_a_sequence():
    assert isinstance(FOUR, Sequence)
    assert (len(FOUR), list(FOUR), list(reversed(FOUR))) == (4, [1, 3, 0, 2], [2, 0, 3, 1])
    assert (FOUR[0], FOUR[-1], FOUR[np.int64(1)]) == (1, 2, 3)
    assert (FOUR[1:3], FOUR[::-2], FOUR[9:]) == ((3, 0), (2, 3), ())
    assert [value in FOUR for value in (3, 3.0, 4, "3")] == [True, True, False, False]
    assert (FOUR.index(0), FOUR.index(2, -2), FOUR.count(3), FOUR.count(4)) == (2, 3, 1, 0)
    assert FOUR.index(0, -(10**30), 10**30) == 2
    match FOUR:
        case [top, *_, bottom]:
            assert (top, bottom) == (1, 2)
        case _:
            pytest.fail("a sequence pattern did not match")


def test_a_solution_fails_as_a_tuple_does():
    for row in (4, -5, 10**30):
        with pytest.raises(IndexError):
            FOUR[row]
    with pytest.raises(TypeError):
        FOUR["0"]
    with pytest.raises(ValueError, match="not in"):
        FOUR.index(0, 0, 2)
    with pytest.raises(TypeError):
        FOUR[0] = 0
    with pytest.raises(AttributeError):
        FOUR.note = ""


def test_the_empty_boards_solution_is_true():
    assert find(0) == ()
    assert find(0)


def test_it_compares_and_hashes_as_the_tuple_of_its_columns():
    first, second = solutions(4)
    assert first == FOUR == (1, 3, 0, 2) == first
    assert first != second
    assert first != [1, 3, 0, 2]
    assert (1,) < first <= FOUR < second < (3,)
    assert {first: "found"}[1, 3, 0, 2] == "found"
    assert len({first, second, FOUR}) == 2
    with pytest.raises(TypeError):
        sorted([first, 3])


def test_it_prints_as_a_board():
    assert str(FOUR) == f"{FOUR}" == "-Q--\n---Q\nQ---\n--Q-"
    assert repr(FOUR) == "Solution([1, 3, 0, 2])"
    assert len(repr(find(10**5))) < 200


def test_formats():
    assert f"{FOUR:columns}" == "1 3 0 2"
    with pytest.raises(ValueError, match="unknown format"):
        format(FOUR, "png")
    with pytest.raises(ValueError, match="4096"):
        format(find(4097), "board")


def test_numpy_shares_its_memory():
    found = find(1000)
    columns = np.asarray(found)
    assert (columns.dtype, columns.shape) == (np.int32, (1000,))
    assert np.shares_memory(columns, np.asarray(found))
    assert not columns.flags.writeable
    expected = list(found)
    del found
    assert columns.tolist() == expected
    assert np.array(list(solutions(8))).shape == (92, 8)
    assert Solution(columns) == tuple(expected)


def test_the_buffer_is_read_only():
    view = memoryview(FOUR)
    assert (view.format, view.shape, view.strides, view.readonly) == ("i", (4,), (4,), True)
    assert bytes(FOUR) == struct.pack("4i", 1, 3, 0, 2)
    assert memoryview(find(0)).tolist() == []
    with pytest.raises(TypeError):
        io.BytesIO(bytes(16)).readinto(FOUR)
