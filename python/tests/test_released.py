"""What a released version wrote must still load."""

import pickle
from pathlib import Path

import pytest

import queenside
from queenside import Progress, Puzzle, check, trace

DATA = Path(__file__).parent / "data"
# Release 0.1.1 wrote each call, its result and the result's repr.
CALLS = pickle.loads((DATA / "0.1.1.pickle").read_bytes())
MEASURED = (queenside.Counted, queenside.Merged, queenside.Estimate, queenside.Approximation)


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


@pytest.mark.parametrize(("call", "old", "shown"), CALLS, ids=[call for call, *_ in CALLS])
def test_the_pickles_of_the_second_release(call, old, shown):
    assert repr(old) == shown
    if isinstance(old, MEASURED):
        assert str(old)
        return
    new = eval(call, dict(vars(queenside)))
    assert (old, str(old)) == (new, str(new))
    for name in ("puzzle", "seed"):
        assert getattr(old, name, None) == getattr(new, name, None)
    if hasattr(new, "to_svg"):
        assert old.to_svg() == new.to_svg()
