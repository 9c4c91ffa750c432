import dataclasses
import json
import math
import pickle
from collections import Counter

import numpy as np
import pytest

from known import TOTALS, Stop, brute_force, is_picture, stop_past
from queenside import (
    Puzzle,
    Solution,
    approximate,
    count,
    heatmap,
    rank,
    sample,
    solution_array,
    solutions,
)

BLOCKED = Puzzle(7, blocked=[(0, 0), (5, 6)])
PUZZLES = [Puzzle(7), BLOCKED, Puzzle(7, rules="toroidal")]


def turned(columns):
    """The board after a quarter turn clockwise."""
    return tuple(len(columns) - 1 - columns.index(row) for row in range(len(columns)))


@pytest.mark.parametrize("puzzle", [*PUZZLES, Puzzle(0), Puzzle(3)], ids=repr)
def test_a_heat_map_counts_the_queens_of_each_square(puzzle):
    listed, lines = list(solutions(puzzle)), range(puzzle.n)
    queens = Counter(square for solution in listed for square in enumerate(solution))
    heat = heatmap(puzzle)
    assert list(heat) == [tuple(queens[row, column] for column in lines) for row in lines]
    assert (heat.total, heat.puzzle, len(heat)) == (len(listed), puzzle, puzzle.n)


def test_a_heat_map_in_each_form():
    heat = heatmap(np.int8(6), threads=1)
    rows = np.array(heat).tolist()
    assert rows[0] == [0, 1, 1, 1, 1, 0]
    assert json.loads(f"{heat:json}") == rows
    assert f"{heat:csv}".splitlines() == [",".join(map(str, row)) for row in rows]
    assert str(heat) == f"{heat:table}"
    assert is_picture(heat._repr_svg_())
    assert heat.to_svg(base=1) != heat.to_svg() == f"{heat:svg}"
    copy = pickle.loads(pickle.dumps(heat))
    assert (copy, hash(copy), copy.to_svg()) == (heat, hash(heat), heat.to_svg())
    with pytest.raises(ValueError, match="csv"):
        format(heat, "png")
    for rows in (heat.rows[1:], ((9,) * 6, *heat.rows[1:])):
        with pytest.raises(ValueError, match="no heat map"):
            str(dataclasses.replace(heat, rows=rows))


@pytest.mark.parametrize("puzzle", PUZZLES, ids=repr)
def test_skip_and_rank_undo_each_other(puzzle):
    listed = list(solutions(puzzle))
    for place, solution in enumerate(listed):
        assert next(solutions(puzzle, skip=place)) == solution
        assert rank(solution) == rank(list(solution), puzzle=puzzle) == place
    assert list(solutions(puzzle, skip=10**50)) == []


def test_rank_takes_a_base_and_another_puzzle():
    last = list(solutions(BLOCKED))[-1]
    assert rank(last, puzzle=7) == rank([column + 1 for column in last], base=1) == 39
    with pytest.raises(ValueError, match="attacks"):
        rank([0, 1, 2, 3])


def test_skipping_counts_and_does_not_walk():
    [last] = solutions(16, skip=TOTALS[16] - 1)
    assert last == tuple(15 - column for column in next(solutions(16)))


@pytest.mark.parametrize("puzzle", PUZZLES, ids=repr)
def test_samples_cover_the_solutions(puzzle):
    samples = sample(puzzle, 1000, seed=1)
    assert set(samples) == set(solutions(puzzle))
    assert np.asarray(samples).shape == (1000, 7)


def test_a_seed_repeats_the_samples():
    fresh = sample(12, count=20)
    assert sample(12, 20, seed=fresh.seed, threads=1) == fresh != sample(12, 20)
    assert pickle.loads(pickle.dumps(fresh)).seed == fresh.seed
    assert (len(sample(8)), len(sample(3, 5)), solution_array(4).seed) == (1, 0, None)


def test_approximate():
    about = approximate(19, runs=16, seed=1)
    low, high = about.log10_interval
    assert (about.n, about.runs, about.seed) == (19, 16, 1)
    assert low < about.log10 < high
    assert about.log10 == pytest.approx(math.log10(TOTALS[19]), abs=0.3)
    assert approximate(19, runs=16, seed=1, threads=1).log10 == about.log10
    assert approximate(19, runs=1).log10_interval is None
    assert "95%" in str(pickle.loads(pickle.dumps(about)))


@pytest.mark.parametrize("n", [5, 6, 7])
def test_symmetric_solutions(n):
    half = [columns for columns in brute_force(n) if turned(turned(columns)) == columns]
    quarter = [columns for columns in half if turned(columns) == columns]
    for symmetry, expected in (("half-turn", half), ("quarter-turn", quarter)):
        assert list(solutions(n, symmetry=symmetry)) == expected
        assert count(n, symmetry=symmetry) == len(expected)
    for solution in solutions(n):
        kind = (
            "quarter-turn" if solution in quarter else "half-turn" if solution in half else "none"
        )
        assert solution.symmetry() == kind


def test_images():
    solution = list(solutions(BLOCKED))[-1]
    turns = [tuple(solution)]
    for _ in range(3):
        turns.append(turned(turns[-1]))
    images = solution.images()
    assert list(images) == turns + [tuple(6 - column for column in turn) for turn in turns]
    assert solution.canonical() == min(images)
    assert {(type(image), image.puzzle) for image in images} == {(Solution, Puzzle(7))}


@pytest.mark.parametrize(
    "call",
    [
        lambda **options: count(24, **options),
        lambda **options: heatmap(22, **options),
        lambda **options: sample(24, **options),
        lambda **options: solutions(24, skip=10**13, **options),
        lambda **options: solution_array(24, skip=10**13, **options),
        lambda **options: rank([*range(1, 24, 2), *range(0, 24, 2)], **options),
    ],
    ids=["count", "heatmap", "sample", "skip", "array", "rank"],
)
def test_a_long_job_gives_up_and_reports(call):
    with pytest.raises(TimeoutError, match="gave up"):
        call(timeout=0.02)
    with pytest.raises(Stop):
        call(progress=stop_past(-1))


def test_a_listing_that_gives_up_has_missed_nothing():
    found = []
    with pytest.raises(TimeoutError):
        found.extend(solutions(16, timeout=0.05))
    assert found == list(solution_array(16, limit=len(found)))
