"""What all results share: they pickle, also across releases, and most draw themselves."""

import copy
import pickle
from pathlib import Path
from xml.etree import ElementTree

import pytest

import queenside
from queenside import Progress, Puzzle, check, trace

DATA = Path(__file__).parent / "data"
# Release 0.1.1 wrote each call, its result and the result's repr.
RELEASED = pickle.loads((DATA / "0.1.1.pickle").read_bytes())
MEASURED = (queenside.Counted, queenside.Merged, queenside.Estimate, queenside.Approximation)
UNDRAWN = (*MEASURED, queenside.Trace, queenside.Step, queenside.Adapter, Progress)
CALLS = [call for call, *_ in RELEASED] + [
    "Puzzle(0)",
    "Puzzle(7, rules='amazon', queens=[(0, 1)], blocked=[(2, 2)], excluded_sums=[3])",
    "generate(9, rules='regions', seed=7)",
    "generate(0, rules='regions')",
    "solution_array(3)",
    "check(Puzzle(4, queens=[(0, 1), (2, 2)], blocked=[(2, 2)]))",
    "check([2, 0, 3, 1], puzzle=Puzzle(4, queens=[(0, 1)]))",
    "check(find(generate(5, rules='regions', seed=1)), rules='classic')",
    "explain(generate(7, rules='regions', difficulty='expert', seed=1))",
    "trace(Puzzle(5, blocked=[(0, 0)]), method='stack', limit=0)",
    "trace(5, until='first')",
    "trace(5)",
]


def facts(thing):
    """All by which two results can differ, though equality may overlook some of it."""
    picture = thing.to_svg() if hasattr(thing, "to_svg") else None
    attributes = [getattr(thing, name, None) for name in ("puzzle", "seed")]
    return type(thing), thing, hash(thing), repr(thing), str(thing), picture, attributes


@pytest.fixture(params=CALLS)
def result(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    queenside.count(10, checkpoint="10.checkpoint")
    return eval(request.param, dict(vars(queenside)))


def test_a_result_pickles_under_its_public_name(result):
    pickles = [pickle.dumps(result, protocol) for protocol in range(pickle.HIGHEST_PROTOCOL + 1)]
    assert not any(b"queenside._" in pickled for pickled in pickles)
    for same in (copy.deepcopy(result), *map(pickle.loads, pickles)):
        assert facts(same) == facts(result)


def test_a_notebook_gets_the_picture_of_a_result_that_has_one(result):
    if not isinstance(result, UNDRAWN):
        assert result._repr_svg_() == result.to_svg()
        assert ElementTree.fromstring(result.to_svg()).tag.endswith("svg")


def test_the_pickles_of_the_first_release():
    old = pickle.loads((DATA / "0.1.0.pickle").read_bytes())
    puzzle = Puzzle(7, queens=[(0, 1)], blocked=[(2, 2)])
    puzzle = puzzle.with_excluded(sums=[3], differences=[-2, 5])
    assert (old["puzzle"], old["solution"]) == (puzzle, (1, 3, 0, 2))
    assert old["verdicts"] == [check([1, 3, 2, 0]), check(puzzle), check([1, 3, 0, 2])]
    assert list(old["trace"]) == list(trace(4, method="stack", limit=25))
    assert old["steps"] == [step for step in trace(4) if step.solution][:1]
    assert old["progress"] == Progress(fraction=0.5, elapsed=1.0, remaining=None)
    assert (old["estimate"].exact, old["estimate"].threads) == (92, 1)
    assert "92" in str(old["estimate"])
    names = ["count", "solutions", "find", "check", "trace", "estimate"]
    assert old["functions"] == [getattr(queenside, name) for name in names]


@pytest.mark.parametrize(("call", "old", "shown"), RELEASED, ids=CALLS[: len(RELEASED)])
def test_the_pickles_of_the_second_release(call, old, shown):
    assert repr(old) == shown
    if isinstance(old, MEASURED):
        assert str(old)
    else:
        assert facts(old) == facts(eval(call, dict(vars(queenside))))
