"""The wheel's `queenside` command. The command's own tests are in crates/cli."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from known import wait_until

SCRIPT = [str(Path(sys.executable).with_name("queenside"))]
MODULE = [sys.executable, "-m", "queenside"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}


@pytest.mark.parametrize("command", [SCRIPT, MODULE], ids=["script", "module"])
def test_output_and_exit_status(command):
    def run(*arguments, **options):
        return subprocess.run([*command, *arguments], **PIPES, **options)

    counted = run("count", "8")
    assert (counted.returncode, counted.stdout, counted.stderr) == (0, "92\n", "")
    assert run("check", "-", input="1 3 0 2").returncode == 0
    assert run("find", "3").returncode == 1
    refused = run("count", "31")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "30" in refused.stderr
    assert "Usage: queenside " in run("--help").stdout


@pytest.mark.skipif(sys.platform != "linux", reason="needs a file name that is not Unicode")
def test_a_file_name_keeps_its_bytes(tmp_path):
    file = tmp_path / os.fsdecode(b"caf\xe9.txt")
    file.write_text("-Q--\n----\n----\n----\n")
    assert subprocess.run([*SCRIPT, "count", file], **PIPES).stdout == "1\n"


def test_a_closed_pipe_ends_it_quietly():
    with subprocess.Popen([*SCRIPT, "list", "20", "--format", "columns"], **PIPES) as process:
        assert len(process.stdout.readline().split()) == 20
        process.stdout.close()
        assert process.stderr.read() == ""
    assert process.returncode == 0


def test_an_ignored_ctrl_c_stays_ignored():
    ignoring = ["sh", "-c", 'trap "" INT; exec "$@"', "sh"]
    with subprocess.Popen([*ignoring, *SCRIPT, "list", "11"], **PIPES) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        process.stdout.read()
    assert process.returncode == 0


def test_ctrl_c_ends_a_count_cleanly(tmp_path):
    file = tmp_path / "24.checkpoint"
    with subprocess.Popen([*SCRIPT, "count", "24", "--checkpoint", file], **PIPES) as process:
        wait_until(lambda: file.exists() and file.stat().st_size > 0)
        process.send_signal(signal.SIGINT)
        printed, complaints = process.communicate()
    assert (process.returncode, printed) == (-signal.SIGINT, "")
    assert "Traceback" not in complaints
