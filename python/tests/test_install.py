"""Each way to install, into a new environment, and run away from the checkout."""

import os
import shutil
import subprocess
import sys
import time
import venv
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.timeout(600)

# Every route compiles our own crates afresh, from its own copy. So they skip optimisation and
# the GPU, and share the compiled dependencies with the wheel that scripts/test-python built.
CHEAP = ["--profile", "dev", "--no-default-features"]
for crate in ("queenside", "queenside-cli", "queenside-python"):
    CHEAP += ["--config", f"profile.dev.package.{crate}.opt-level=0"]
ENVIRONMENT = {
    **os.environ,
    "CARGO_TARGET_DIR": os.environ.get("CARGO_TARGET_DIR", str(ROOT / "target")),
    "MATURIN_PEP517_ARGS": " ".join(CHEAP),
    # The date of the sdist's files. Cargo would take older ones for already compiled.
    "SOURCE_DATE_EPOCH": str(int(time.time())),
}

USE = """
import importlib.resources, sys, queenside
assert queenside.__file__.startswith(sys.prefix), queenside.__file__
for name in ("py.typed", "_native.pyi"):
    assert importlib.resources.files(queenside).joinpath(name).is_file(), name
assert "<script" in queenside.trace(4).to_html()
print(queenside.count(8), *next(queenside.solutions(4)))
"""


def run(*command, cwd):
    options = {"cwd": cwd, "env": ENVIRONMENT, "stdout": subprocess.PIPE, "text": True}
    return subprocess.run(command, check=True, **options).stdout


def install_and_use(requirement, folder):
    venv.create(folder / "new", symlinks=True)
    python, command = folder / "new/bin/python", folder / "new/bin/queenside"
    run(sys.executable, "-m", "pip", "--python", python, "install", "-q", requirement, cwd=folder)
    assert run(python, "-I", "-c", USE, cwd=folder) == "92 1 3 0 2\n"
    assert run(python, "-I", "-m", "queenside", "count", "6", cwd=folder) == "4\n"
    assert run(command, "count", "7", cwd=folder) == "40\n"


def test_from_the_wheel(tmp_path):
    [wheel] = (ROOT / ".tools/wheel").glob("*.whl")
    assert "-cp311-abi3-" in wheel.name
    with zipfile.ZipFile(wheel) as contents:
        assert all(name.startswith("queenside") for name in contents.namelist())
    install_and_use(wheel, tmp_path)


def test_from_the_sdist(tmp_path):
    run(sys.executable, "-m", "maturin", "sdist", "--out", tmp_path, cwd=ROOT)
    [sdist] = tmp_path.glob("*.tar.gz")
    install_and_use(sdist, tmp_path)


def test_from_git(tmp_path):
    # A repository of the working tree, so that what is not yet committed is tested too.
    source = tmp_path / "source"
    files = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in files.split("\0"):
        if (ROOT / name).is_file():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, source / name)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    run("git", "init", "--quiet", cwd=source)
    run("git", "add", ".", cwd=source)
    run("git", *author, "commit", "--quiet", "--no-gpg-sign", "--message=test", cwd=source)
    install_and_use(f"git+{source.as_uri()}", tmp_path)
