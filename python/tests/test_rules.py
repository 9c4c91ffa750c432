import dataclasses
import pickle

import numpy as np
import pytest

from queenside import Boards, Puzzle, Solution, check, find, hint, sample, solutions

GRID = ["ABBBB", "ABBCC", "CCCCC", "DDDDD", "DEEEE"]
REGIONS = Puzzle(5, regions=GRID)
PUZZLES = [Puzzle(7, rules="toroidal"), Puzzle(7, rules="amazon"), REGIONS]


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.rules)
def test_a_puzzle_keeps_its_rules(puzzle):
    puzzle = puzzle.with_queens([(0, 1)]).with_blocked([(2, 2)])
    assert eval(repr(puzzle)) == puzzle
    for text in (str(puzzle), repr(puzzle), f"{puzzle:json}"):
        assert Puzzle.parse(text) == puzzle
    classic = puzzle.with_rules("classic")
    assert classic == Puzzle(puzzle.n, queens=[(0, 1)], blocked=[(2, 2)]) != puzzle
    assert (classic.rules, classic.regions) == ("classic", None)


def test_regions_in_each_form():
    numbers = tuple(tuple("ABCDE".index(letter) for letter in row) for row in GRID)
    assert (REGIONS.rules, REGIONS.regions) == ("regions", numbers)
    colours, names = np.array(numbers) + 0xFF000000, np.char.add("light ", list(map(list, GRID)))
    for grid in (numbers, colours, names, map(list, GRID), map(" ".join, GRID)):
        assert Puzzle(5).with_regions(grid) == REGIONS
    assert Puzzle.parse("\n".join(GRID), rules="regions") == REGIONS


def test_a_solution_of_regions_need_not_be_a_classic_one():
    solution = next(found for found in solutions(REGIONS) if not check(list(found)))
    assert check(solution)
    assert not check(solution, rules="classic")
    for same in (eval(repr(solution)), pickle.loads(pickle.dumps(solution)), Boards([solution])[0]):
        assert (same, same.puzzle) == (solution, REGIONS)
    assert all(map(check, pickle.loads(pickle.dumps(sample(REGIONS, 20)))))
    with pytest.raises(ValueError, match="attacks"):
        Solution(solution)
    assert all(map(check, solution.images()))


def test_check_takes_rules():
    assert not check([1, 3, 0, 2], rules="amazon")
    assert not check(find(8), rules="toroidal")
    assert not check([".Q..", "...Q", "Q...", "..Q."], rules="toroidal")
    assert check([1, 3, 5, 2, 4], rules="toroidal", base=1)
    assert {image.puzzle for image in find(PUZZLES[0]).images()} == {PUZZLES[0]}


def test_a_hint_has_its_squares_and_prints_them():
    found = hint(Puzzle(4, queens=[(0, 1)]))
    assert (found.solutions, found.forced) == ("one", ((1, 3), (2, 0), (3, 2)))
    assert (len(found.impossible), hint(4).puzzle) == (12, Puzzle(4))
    assert "(1, 3)" in str(found)
    assert "(2, 4)" in found.to_text(base=1)
    with pytest.raises(ValueError, match="off the 4 x 4 board"):
        str(dataclasses.replace(found, forced=((4, 0),)))
