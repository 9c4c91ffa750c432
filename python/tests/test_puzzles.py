import pickle

import numpy as np
import pytest

from queenside import Puzzle, Solution, check, find, solutions

GRID = "-Q--\n----\n--#-\n----"
SMALL = Puzzle(4, queens=[(0, 1)], blocked=[(2, 2)])
DIAGONALS = Puzzle(7, queens=[(0, 1)], excluded_sums=[3], excluded_differences=[-2, 5])


def test_a_puzzle_is_a_value():
    same = Puzzle(np.int8(4), queens=np.array([[0, 1], [0, 1]]), blocked={(2, 2)})
    assert (same.n, same.queens, same.blocked) == (4, ((0, 1),), ((2, 2),))
    assert len({same, SMALL, Puzzle(4)}) == 2
    assert Puzzle(4) != 4
    assert Puzzle(4, queens=["b4"], blocked=["c2"]) == SMALL
    with pytest.raises(AttributeError):
        same.n = 5


def test_changed_copies():
    empty = Puzzle(4)
    assert empty.with_queens(["b4"]).with_blocked([(2, 2)]) == SMALL
    assert Puzzle(7, queens=[(0, 1)]).with_excluded(sums=[3], differences=[-2, 5]) == DIAGONALS
    assert (DIAGONALS.excluded_sums, DIAGONALS.excluded_differences) == ((3,), (-2, 5))
    assert empty == Puzzle(4)
    assert (eval(repr(SMALL)), eval(repr(DIAGONALS))) == (SMALL, DIAGONALS)


def test_a_conflict_names_the_queens_at_fault():
    assert SMALL.conflict() is None
    assert SMALL.with_queens([(2, 3)]).conflict() == ((0, 1), (2, 3))
    assert SMALL.with_queens([(2, 2)]).conflict() == ((2, 2),)


def test_a_puzzles_formats_read_back():
    assert Puzzle.parse(f"{DIAGONALS:json}") == DIAGONALS
    assert (f"{SMALL}", f"{SMALL:board}", f"{SMALL:svg}") == (GRID, GRID, SMALL.to_svg())
    assert Puzzle.parse(f"{find(SMALL):puzzle}") == SMALL.with_queens(enumerate(find(SMALL)))
    with pytest.raises(ValueError, match="json"):
        format(SMALL, "columns")


def test_it_prints_as_a_board_and_reads_back(tmp_path):
    assert str(SMALL) == GRID
    assert Puzzle.parse(GRID) == SMALL
    file = tmp_path / "board.txt"
    file.write_text(GRID, encoding="utf-16", newline="\r\n")
    assert Puzzle.read(file) == Puzzle.read(str(file)) == SMALL


def test_what_is_ambiguous_takes_a_keyword(tmp_path):
    starred = GRID.replace("#", "*")
    assert Puzzle.parse(starred, star="blocked") == SMALL
    assert Puzzle.parse("2 4 1 3", base=1) == Puzzle.parse("1 3 0 2", base=0)

    file = tmp_path / "diagonals.param"
    file.write_text("n = 5\nnumdiags = 3\ndiags = [[2, 1], [5, 0], [4, 1]]\n")
    expected = Puzzle(5, excluded_sums=[2], excluded_differences=[1])
    assert Puzzle.read(file, diagonals=2) == expected


def test_a_bad_file_names_itself(tmp_path):
    file = tmp_path / "board.txt"
    with pytest.raises(FileNotFoundError) as caught:
        Puzzle.read(file)
    assert pickle.loads(pickle.dumps(caught.value)).filename == str(file)
    with pytest.raises(IsADirectoryError):
        Puzzle.read(tmp_path)
    file.write_text("----\n----\n---\n----\n")
    with pytest.raises(ValueError, match=r"board\.txt:3"):
        Puzzle.read(file)


def test_find():
    assert [n for n in range(12) if find(n) is None] == [2, 3]
    assert check(find(1000, seed=2**64 - 1, timeout=float("inf")))
    assert find(50, seed=1) == find(50, seed=np.int64(1)) != find(50, seed=2)
    with pytest.raises(TimeoutError):
        find(10**7, seed=1, timeout=0.001)


def test_check_names_what_is_wrong():
    diagonal = check(range(3))
    assert not diagonal
    assert diagonal.attacks == (((0, 0), (1, 1)), ((1, 1), (2, 2)))
    assert "(0, 0) attacks (1, 1)" in str(diagonal)

    partial = check(Puzzle(4, queens=[(0, 1), (2, 2)], blocked=[(2, 2)]))
    assert not partial
    assert (partial.missing_rows, partial.blocked_queens) == ((1, 3), ((2, 2),))

    assert len({diagonal, partial, check(find(8)), check([0, 1, 2])}) == 3


def test_a_solution_is_drawn_on_its_puzzle():
    picture = next(solutions(SMALL)).to_svg()
    assert picture == f"{find(SMALL):svg}" != Solution([1, 3, 0, 2]).to_svg()


def test_a_board_too_large_to_draw_still_shows():
    found = find(5000)
    assert str(found) == format(found, "columns")
    for thing in (found, Puzzle(5000), check(found)):
        assert thing._repr_svg_() is None
        with pytest.raises(ValueError, match="4096"):
            thing.to_svg()
