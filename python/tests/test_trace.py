import json
import re

import pytest

from queenside import Puzzle, Step, solutions, trace


@pytest.mark.parametrize("method", ["recursive", "stack"])
def test_the_whole_of_eight_queens_fits_the_default_limit(method):
    search = trace(8, method=method)
    assert (search.method, search.puzzle, search.cut_short) == (method, Puzzle(8), False)
    assert (search.squares_tried, search.queens_placed, search.solutions_found) == (15720, 2056, 92)
    depths = (8, None) if method == "recursive" else (None, 43)
    assert (search.deepest_call, search.tallest_stack) == depths


def test_the_fields_of_a_step():
    puzzle = Puzzle(6, queens=[(3, 0)], blocked=[(0, 0)])
    steps = [(s.event, s.row, s.column, s.depth, s.reason, s.queen) for s in trace(puzzle)]
    assert ("reject", 0, 0, 0, "blocked", None) in steps
    assert ("reject", 1, 1, 1, "queen", (0, 1)) in steps
    [found] = [step.solution for step in trace(puzzle) if step.solution]
    assert ([found], found.puzzle) == (list(solutions(puzzle)), puzzle)


def test_a_step_names_the_excluded_diagonal():
    search = trace(Puzzle(4, excluded_sums=[0], excluded_differences=[-1]), limit=4)
    assert [(step.reason, step.excluded_sum, step.excluded_difference) for step in search[1:]] == [
        ("excluded", 0, None),
        ("excluded", None, -1),
        (None, None, None),
    ]


def test_it_is_a_sequence_of_steps():
    search = trace(4)
    steps = list(search)
    assert isinstance(search[0], Step)
    assert (len(search), search[-1], search[5:1:-2]) == (len(steps), steps[-1], steps[5:1:-2])
    with pytest.raises(IndexError):
        search[len(search)]


def test_it_says_when_it_was_cut_short():
    short = trace(8, limit=10)
    assert (len(short), short.cut_short) == (10, True)
    assert "limit" in repr(short)
    assert "limit" not in repr(trace(4))
    assert trace(12).cut_short
    with pytest.raises(TimeoutError):
        trace(12, limit=None, timeout=0.001)
    assert not trace(9, limit=None).cut_short


def test_formats():
    search = trace(4, method="stack")
    lines = [json.loads(line) for line in format(search, "jsonl").splitlines()]
    assert [line["event"] for line in lines[: len(search)]] == [step.event for step in search]
    assert str(search) == format(search, "text")
    assert search.to_html().lower().startswith("<!doctype html>")
    with pytest.raises(ValueError, match="jsonl"):
        format(search, "xml")


def test_a_notebook_gets_a_player_and_an_untrusted_one_the_totals():
    outside, frames = re.subn(r"(?s)<iframe.*script.*</iframe>", "", trace(4)._repr_html_())
    assert frames == 1
    assert "squares tried 60" in outside
    assert "trust" in outside.lower()


def test_totals_have_no_limit_and_until_stops_at_the_first_solution():
    whole = trace(9, method="stack", format="totals")
    assert (whole.solutions_found, whole.cut_short, trace(9).cut_short) == (352, False, True)
    first = trace(8, until="first")
    assert (first.squares_tried, first[-1].event) == (876, "solution")
    assert format(first, "totals").rstrip().endswith("stopped at the first solution")
