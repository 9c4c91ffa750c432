import dataclasses
import math

import numpy as np
import pytest

from known import TOTALS
from queenside import Puzzle, approximate, heatmap, rank, sample, solution_array, solutions

BLOCKED = Puzzle(7, blocked=[(0, 0), (5, 6)])


def test_a_heat_map_in_each_form():
    heat = heatmap(np.int8(6), threads=1)
    rows = np.array(heat).tolist()
    assert rows[0] == [0, 1, 1, 1, 1, 0]
    assert (heat.total, heat.puzzle, len(heat)) == (4, Puzzle(6), 6)
    assert (heatmap(0).rows, heatmap(0).total, heatmap(BLOCKED).puzzle) == ((), 1, BLOCKED)
    assert f"{heat:csv}".splitlines() == [",".join(map(str, row)) for row in rows]
    assert str(heat) == f"{heat:table}"
    assert heat.to_svg(base=1) != heat.to_svg() == f"{heat:svg}"
    with pytest.raises(ValueError, match="csv"):
        format(heat, "png")
    for rows in (heat.rows[1:], ((9,) * 6, *heat.rows[1:])):
        with pytest.raises(ValueError, match="no heat map"):
            str(dataclasses.replace(heat, rows=rows))


def test_rank_takes_a_base_and_another_puzzle():
    last = list(solutions(BLOCKED))[-1]
    assert next(solutions(BLOCKED, skip=rank(last))) == last
    assert list(solutions(BLOCKED, skip=10**50)) == []
    assert rank(last, puzzle=7) == rank([column + 1 for column in last], base=1) == 39
    with pytest.raises(ValueError, match="attacks"):
        rank([0, 1, 2, 3])


def test_a_seed_repeats_the_samples():
    fresh = sample(12, count=20)
    assert sample(12, 20, seed=fresh.seed, threads=1) == fresh != sample(12, 20)
    assert np.asarray(fresh).shape == (20, 12)
    assert (len(sample(8)), len(sample(3, 5)), solution_array(4).seed) == (1, 0, None)


def test_approximate():
    about = approximate(19, runs=16, seed=1)
    low, high = about.log10_interval
    assert (about.n, about.runs, about.seed) == (19, 16, 1)
    assert low < about.log10 < high
    assert about.log10 == pytest.approx(math.log10(TOTALS[19]), abs=0.3)
    assert approximate(19, runs=16, seed=1, threads=1).log10 == about.log10
    assert approximate(19, runs=1).log10_interval is None
    assert approximate(3).log10 == -math.inf
    assert "95%" in str(about)


def test_images():
    solution = list(solutions(BLOCKED))[-1]
    images = solution.images()
    assert (images[0], images[4]) == (solution, tuple(6 - column for column in solution))
    assert solution.canonical() == min(images)
    assert {image.puzzle for image in images} == {Puzzle(7)}
    assert [found.symmetry() for found in solutions(6, symmetry="half-turn")] == ["half-turn"] * 4


def test_a_listing_that_gives_up_has_missed_nothing():
    found = []
    with pytest.raises(TimeoutError):
        found.extend(solutions(16, timeout=0.05))
    assert found == list(solution_array(16, limit=len(found)))
