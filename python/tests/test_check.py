"""The forms in which `check` takes a board, and output that counts from 1."""

import numpy as np
import pytest

from queenside import Puzzle, Solution, check, trace


def matrix(columns):
    return np.eye(len(columns), dtype=int)[columns]


def strings(columns, queen="Q"):
    return ["".join(queen if cell else "." for cell in row) for row in matrix(columns)]


@pytest.mark.parametrize("columns", [[0, 1, 2], [1, 3, 0, 2], [1, 3, 2, 0], [2, 2, 2, 2]])
@pytest.mark.parametrize(
    "form",
    [
        matrix,
        tuple,
        iter,
        np.array,
        lambda columns: matrix(columns).tolist(),
        lambda columns: matrix(columns).astype(bool),
        lambda columns: matrix(columns).astype(float),
        lambda columns: iter(matrix(columns)),
        strings,
        lambda columns: np.array(strings(columns)),
        lambda columns: map(list, strings(columns)),
        lambda columns: "\n".join(strings(columns)) + "\n",
        lambda columns: map(np.array, columns),
    ],
)
def test_every_form_gets_the_same_verdict(form, columns):
    assert check(form(columns)) == check(columns)


def test_a_table_with_labels_is_read_by_its_cells():
    class Frame:
        ndim = 2

        def __iter__(self):
            return iter([1, 3, 0, 2])

        def __array__(self):
            return matrix([0, 1, 2, 3])

    assert check(Frame()) == check([0, 1, 2, 3])


def test_a_matrix_may_have_too_few_queens_or_too_many():
    cells = matrix([1, 3, 0, 2])
    cells[2, 0] = 0
    assert check(cells).missing_rows == (2,)
    cells[2, 0] = cells[2, 3] = 1
    assert ((2, 0), (2, 3)) in check(cells).attacks


def test_an_unclear_sign_takes_a_keyword():
    rows = strings([1, 3, 0, 2], queen="X")
    with pytest.raises(ValueError, match='queen_sign="X"'):
        check(rows)
    assert check(rows, queen_sign="X")
    assert check(strings([1, 3, 0, 2], queen="*"), star="queen")
    assert Puzzle.parse("\n".join(rows), queen_sign="X").queens == tuple(enumerate([1, 3, 0, 2]))


def test_a_verdict_speaks_in_its_base():
    assert check([2, 4, 1, 3], base=1)
    assert check(Solution([1, 3, 0, 2]), base=1)
    verdict, from_zero = check([2, 4, 3, 1], base=1), check([1, 3, 2, 0])
    assert verdict.attacks == from_zero.attacks
    assert "(2, 4) attacks (3, 3)" in str(verdict)
    assert ">4<" in verdict.to_svg()
    assert ">4<" not in from_zero.to_svg()


def test_output_counts_from_one():
    solution = Solution([1, 3, 0, 2])
    assert solution.to_text("columns", base=1) == "2 4 1 3"
    assert solution.to_text() == str(solution)
    for thing in (solution, Puzzle(4)):
        assert ">4<" in thing.to_svg(base=1)
        assert ">4<" not in thing.to_svg()
    search = trace(4, base=1)
    assert list(search) == list(trace(4))
    assert "(4, 4)" in str(search)
    assert "(4, 4)" not in str(trace(4))


@pytest.mark.parametrize("form", [list, Solution, matrix, strings, str, lambda c: "c4 a3 d2 b1"])
def test_an_answer_is_marked_against_its_puzzle(form):
    answer, puzzle = form([2, 0, 3, 1]), Puzzle(4, queens=[(0, 1)], blocked=[(1, 0)])
    verdict = check(answer, puzzle=puzzle)
    assert (verdict.missing_givens, verdict.blocked_queens) == (((0, 1),), ((1, 0),))
    assert (bool(verdict), verdict.score, verdict.attacking_pairs) == (False, 0.5, 0)
    assert "blocked" in verdict.to_svg()
    assert check(answer, puzzle=4)
    assert check(answer, puzzle=4, rules="amazon").attacking_pairs == 4
    assert "the board has N = 4, and the puzzle N = 5" in str(check(answer, puzzle=5))


def test_an_answer_may_repeat_the_regions_of_its_puzzle():
    grid = "AABBB\nAABCC\nADDCC\nDDDEC\nDDEEE"
    assert check(f"{grid}\n\n2 0 3 1 4", puzzle=Puzzle.parse(grid, rules="regions"))


@pytest.mark.parametrize(("answer", "base"), [([1, 3, 0], 0), ([2, 4, 1], 1), ("1 3 0", None)])
def test_an_answer_that_is_cut_short_has_the_wrong_size(answer, base):
    verdict = check(answer, puzzle=4, base=base)
    assert str(verdict).endswith("the board has N = 3, and the puzzle N = 4")
    assert "not a solution" in verdict.to_svg()
