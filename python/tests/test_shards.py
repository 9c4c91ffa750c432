from concurrent.futures import ThreadPoolExecutor

import pytest

from known import TOTALS
from queenside import count, merge


def test_shards_add_up_and_merge(tmp_path):
    files, reports = [tmp_path / f"{index}.log" for index in range(3)], []
    shares = [count(14, shard=(index, 3), checkpoint=files[index]) for index in range(2)]
    with pytest.raises(ValueError, match="2/3"):
        merge(files[:2])
    with ThreadPoolExecutor(2) as pool:
        last = count(14, shard=(2, 3), checkpoint=files[2], executor=pool, details=True)
    assert last.partial
    assert sum(shares) + last.total == TOTALS[14]
    assert merge(tmp_path.glob("*.log"), threads=1, progress=reports.append) == TOTALS[14]
    assert reports[-1].fraction == 1
    with pytest.raises(TimeoutError):
        merge(files, timeout=0)


def test_merge_names_the_file_at_fault(tmp_path):
    whole, empty = tmp_path / "whole", tmp_path / "empty"
    count(10, checkpoint=whole)
    empty.touch()
    with pytest.warns(RuntimeWarning, match="empty") as warnings:
        assert merge([whole, str(empty)]) == TOTALS[10]
    assert warnings[0].filename == __file__
    with pytest.raises(FileNotFoundError, match="missing"):
        merge([whole, tmp_path / "missing"])


def test_a_recount_by_the_other_engine(tmp_path):
    first, second = tmp_path / "joins", tmp_path / "strips"
    count(12, engine="joins", checkpoint=first)
    with ThreadPoolExecutor(1) as pool:
        count(12, engine="strips", checkpoint=second, executor=pool)
    twice = merge([first, second], details=True)
    assert (twice.n, twice.total, twice.recounted_batches) == (12, TOTALS[12], twice.batches)
    again = count(12, engine="strips", checkpoint=first, details=True)
    assert (again.engine, again.resumed_batches) == ("joins", twice.batches)
    assert twice.engine == "joins+strips"
