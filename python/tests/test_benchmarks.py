"""The benchmarks' own reader of boards."""

import importlib
from pathlib import Path


def test_the_hidden_files_of_an_archive_from_a_mac_are_no_boards(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "scripts/bench")
    (tmp_path / "four.param").write_text("letting n = 4\nletting blocks = [[1, 1]]\n")
    (tmp_path / "._four.param").write_bytes(b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X\xb0")
    [board] = importlib.import_module("puzzle_boards").read_folder(tmp_path)
    assert (board.path.name, len(board.open_squares)) == ("four.param", 15)
