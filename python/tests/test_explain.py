"""`explain`, and the options of `generate`."""

import json

import pytest

from queenside import Puzzle, count, explain, find, generate


def test_a_set_comes_as_puzzles_as_answers_or_as_text():
    options = {"rules": "regions", "count": 3, "difficulty": "hard", "seed": 1}
    puzzles, answers = generate(7, **options), generate(7, answers=True, **options)
    assert answers == [(puzzle, find(puzzle), "hard") for puzzle in puzzles]
    lines = generate(7, answers=True, format="json", **options).splitlines()
    assert [json.loads(line)["solution"] for line in lines] == [list(a.solution) for a in answers]
    assert generate(7, **options | {"count": None}) == puzzles[0]
    assert (puzzles[0].rules, generate(3)) == ("regions", None)


def test_givens_may_be_unsolvable():
    puzzle, solution, difficulty = generate(8, givens=3, unsolvable=True, answers=True)
    assert (len(puzzle.queens), count(puzzle), solution, difficulty) == (3, 0, None, None)


def test_the_steps_place_the_solution():
    puzzle = generate(7, rules="regions", difficulty="expert", seed=1)
    whole = explain(puzzle)
    assert (whole.solved, whole.difficulty, whole.ending) == (True, "expert", "solved")
    assert sorted(at for step in whole.steps for at in step.queens) == list(enumerate(find(puzzle)))
    first = explain(puzzle, limit=1)
    assert (first.steps, first.solved, first.score) == (whole.steps[:1], False, whole.score)
    assert str(first).endswith(f"More steps follow: expert, score {whole.score}.")
    assert first.to_svg().count('class="because"') == 1


def test_moves_are_a_board_or_its_text():
    (mistake,) = explain(4, moves=".Q..\n...x\n....\n....").mistakes
    assert (mistake.square, mistake.mark, mistake.kind) == ((1, 3), "cross", "empties")
    assert mistake.details["group"] == {"family": "row", "index": 1}
    assert explain(4, moves=Puzzle(4, queens=[(0, 1)])) == explain(4, moves="b4")
    assert explain(4, moves="b4").solved
    with pytest.raises(TypeError, match="a Puzzle or a str"):
        explain(4, moves=4)
