import math
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import queenside
from queenside import Puzzle, Solution, check, count, estimate, find, merge, solutions, trace

NAMES = "approximate count estimate explain find generate heatmap hint sample solutions trace"
VERBS = [Puzzle, queenside.solution_array, *(getattr(queenside, name) for name in NAMES.split())]


def raises_plainly(kind, message, call):
    """The exception is exactly the built-in one, and crosses between processes."""
    with pytest.raises(kind, match=message) as caught:
        call()
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), copy.args) == (kind, caught.value.args)


@pytest.mark.parametrize("verb", VERBS)
@pytest.mark.parametrize("size", [-1, np.int64(-8), -(10**50)])
def test_a_negative_size(verb, size):
    raises_plainly(ValueError, "must not be negative", lambda: verb(size))


@pytest.mark.parametrize("verb", VERBS)
@pytest.mark.parametrize("size", [2**32 + 8, 2**64 + 8, 2**128 + 8, np.uint64(2**63 + 8)])
def test_a_huge_size_names_a_limit(verb, size):
    raises_plainly(ValueError, "1000000000|30|10000|64", lambda: verb(size))


@pytest.mark.parametrize("verb", VERBS)
@pytest.mark.parametrize("size", [8.5, 8.0, np.float64(8), "8", None, True, [8]])
def test_a_size_of_the_wrong_type(verb, size):
    raises_plainly(TypeError, f"an integer.*, not {type(size).__name__}", lambda: verb(size))


@pytest.mark.parametrize(
    ("message", "call"),
    [
        ("thread", lambda: count(8, threads=0)),
        ("threads must not be negative", lambda: count(8, threads=-1)),
        ("auto, recursive or stack", lambda: count(8, method="fast")),
        ("not both", lambda: count(8, threads=2, executor=ThreadPoolExecutor())),
        ("seed must be from 0", lambda: find(8, seed=-1)),
        ("seed must be from 0", lambda: find(8, seed=2**64)),
        ("timeout must be 0 or more", lambda: find(8, timeout=-1)),
        ("timeout must be 0 or more", lambda: find(8, timeout=math.nan)),
        ("timeout is out of range", lambda: find(8, timeout=10**5000)),
        ("timeout is out of range", lambda: count(8, timeout=-(10**5000))),
        ("seconds is out of range", lambda: estimate(8, seconds=10**5000)),
        ("method is too long", lambda: count(8, method="a" * 10**6)),
        ("joins or strips", lambda: count(8, engine="fast", executor=ThreadPoolExecutor())),
        ("leave out device=", lambda: count(8, method="stack", device="gpu:0")),
        ("hard or expert$", lambda: queenside.generate(8, difficulty="tricky")),
        ("gpu:K", lambda: count(8, device="cuda")),
        ("half-turn", lambda: count(8, symmetry="mirror")),
        (r"\(index, of\) pair, not \(1\)", lambda: count(8, shard=[1])),
        ("skip must not be negative", lambda: solutions(8, skip=-1)),
        ("count must not be negative", lambda: queenside.sample(8, -1)),
        ("toroidal", lambda: Puzzle(8, rules="torus")),
        ("regions", lambda: Puzzle(8, rules="regions")),
        ("4 x 4", lambda: Puzzle(4, regions=["ABC", "ABC", "AAC"])),
        ("amazon rules take no regions", lambda: Puzzle(1, regions=["A"], rules="amazon")),
        ("count from 1 to 4", lambda: check([1, 3, 0, 2], base=1)),
        ("unknown base", lambda: check([0], base=2)),
        ("one character", lambda: Puzzle.parse("Q", queen_sign="QQ")),
        ("seconds must be 0 or more", lambda: estimate(8, seconds=-1)),
        ("limit must not be negative", lambda: trace(8, limit=-1)),
        ("off the 2 x 2 board", lambda: check([0, 2**32 + 1])),
        ("column must not be negative", lambda: check([0, -1])),
        (r"\(0, 0\) attacks \(1, 1\)", lambda: Solution([0, 1, 2, 3])),
        ("off the 8 x 8 board", lambda: Puzzle(8, queens=[(8, 0)])),
        ("must not be negative", lambda: Puzzle(8, blocked=[(0, -1)])),
        (r"pair, not \(1, 2, 3\)", lambda: Puzzle(8, queens=[(1, 2, 3)])),
    ],
)
def test_a_bad_value(message, call):
    raises_plainly(ValueError, message, call)


@pytest.mark.parametrize(
    ("message", "call"),
    [
        ("positional", lambda: count(8, "stack")),
        ("keyword argument 'stars'", lambda: Puzzle.parse("*", stars="queen")),
        ("method must be a str", lambda: count(8, method=None)),
        ("unique must be True or False", lambda: count(8, unique="no")),
        ("threads must be an integer", lambda: count(8, threads=1.5)),
        ("threads must be an integer", lambda: count(8, threads=True)),
        ("progress must be", lambda: count(8, progress="bar")),
        ("checkpoint must be a path", lambda: count(8, checkpoint=3)),
        ("shard must be", lambda: count(8, shard="0/2")),
        ("paths must be an iterable of paths, not str", lambda: merge("one.log")),
        ("executor must be", lambda: count(8, executor=4)),
        ("executor must be", lambda: count(8, executor=ThreadPoolExecutor)),
        ("seed must be an integer", lambda: find(8, seed="1")),
        ("timeout must be a number", lambda: find(8, timeout="1")),
        ("sequence of integers, not str", lambda: check("1302")),
        ("sequence of integers, not int", lambda: check(8)),
        ("sequence of integers, not set", lambda: check({1, 3, 0, 2})),
        ("sequence of integers, not dict", lambda: check({0: 1, 1: 3, 2: 0, 3: 2})),
        ("column must be an integer", lambda: check([1.0, 3.0, 0.0, 2.0])),
        (r"each square in queens must be a \(row, column\)", lambda: Puzzle(8, queens=(1, 2))),
    ],
)
def test_a_bad_type(message, call):
    raises_plainly(TypeError, message, call)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("*.\n..", 'blocked square; pass star="queen" or star="blocked"$'),
        ("n = 4", "diagonals=$"),
        ("a --star queen", "'a --star queen' is not a board"),
    ],
)
def test_advice_names_the_keywords_and_quoted_text_is_left_alone(text, message):
    with pytest.raises(ValueError, match=message):
        Puzzle.parse(text, diagonals=2)
