import errno
import os
import subprocess
import sys
import threading

import numpy as np
import pytest

import queenside
from known import METHODS, TOTALS, Stop
from queenside import Progress, Puzzle, count


@pytest.mark.parametrize("threads", [None, 1, 3, np.int8(2)])
def test_the_details_say_how_it_was_done(threads):
    fast = count(14, threads=threads, details=True)
    assert (fast.total, fast.partial, fast.engine) == (TOTALS[14], False, "colour-split")
    assert fast.vector_path in ("avx2", "avx512", "neon", "portable")
    assert fast.seconds > 0
    plain = count(8, method="stack", unique=True, threads=1, details=True)
    assert (plain.total, plain.engine, plain.vector_path, plain.threads) == (12, "stack", None, 1)


@pytest.mark.parametrize("size", [np.int64(8), np.uint8(8), np.array(8), Puzzle(8)])
def test_any_integer_is_a_puzzle(size):
    assert repr(count(size)) == "92"


def test_progress_rises_to_one_on_the_calling_thread():
    reports, threads = [], set()

    def listener(progress):
        reports.append(progress)
        threads.add(threading.get_ident())

    assert count(16, threads=2, progress=listener) == TOTALS[16]
    assert (type(reports[-1]), reports[-1].fraction) == (Progress, 1)
    assert threads == {threading.get_ident()}


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("n", [5, 22])
def test_an_exception_from_progress_propagates(method, n):
    error, calls = Stop("mine"), []

    def listener(progress):
        calls.append(progress)
        raise error

    with pytest.raises(Stop) as caught:
        count(n, method=method, progress=listener)
    assert caught.value is error
    assert len(calls) == 1


def test_progress_may_call_the_library():
    inner = []
    assert count(12, progress=lambda _: inner.append(count(6))) == TOTALS[12]
    assert set(inner) == {4}


def test_progress_true_draws_a_bar_on_stderr(capsys):
    assert count(12, progress=True) == TOTALS[12]
    printed = capsys.readouterr()
    assert printed.out == ""
    assert "100%|" in printed.err


def test_the_bar_is_drawn_no_more_often_than_tqdm_is_told():
    script = "import queenside; queenside.count(24, progress=True, timeout=0.5)"
    settings = os.environ | {"TQDM_MININTERVAL": "600"}
    done = subprocess.run([sys.executable, "-c", script], env=settings, capture_output=True)
    assert b"TimeoutError" in done.stderr
    # It is drawn when it opens and when it closes.
    assert done.stderr.count(b"%|") == 2


def test_progress_true_without_tqdm_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "tqdm.auto", None)
    with pytest.raises(ImportError, match=r"queenside\[progress\]"):
        count(8, progress=True)


def test_a_damaged_record_is_a_warning(tmp_path):
    file = tmp_path / "14.checkpoint"
    count(14, checkpoint=file)
    file.write_text(file.read_text()[:-3] + "??\n")
    with pytest.warns(RuntimeWarning, match="14.checkpoint") as warnings:
        assert count(14, checkpoint=file) == TOTALS[14]
    assert warnings[0].filename == __file__


def test_a_checkpoint_in_a_missing_folder(tmp_path):
    file = tmp_path / "missing" / "12.checkpoint"
    with pytest.raises(FileNotFoundError) as caught:
        count(12, checkpoint=file)
    assert (caught.value.errno, caught.value.filename) == (errno.ENOENT, str(file))


def test_estimate():
    guess = queenside.estimate(19, seconds=0.3, threads=2)
    assert (guess.n, guess.threads, guess.exact) == (19, 2, None)
    assert guess.interval[0] < guess.count < guess.interval[1]
    assert TOTALS[19] / 3 < guess.count < TOTALS[19] * 3
    assert 0 < guess.seconds <= guess.core_seconds
    assert guess.memory_bytes > 0
    assert "95%" in str(guess)
    assert [queenside.estimate(n).exact for n in (3, 8)] == [0, 92]
