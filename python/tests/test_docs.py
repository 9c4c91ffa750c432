"""The documentation's snippets, the docstrings and the stubs."""

import doctest
import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest

import queenside

ROOT = Path(__file__).parents[2]
SNIPPET = re.compile(r"^```(?:python|pycon)\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md")]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_snippets(page, tmp_path, monkeypatch):
    """A page's transcripts run as one doctest, and each of its other snippets as a script."""
    monkeypatch.chdir(tmp_path)
    snippets = SNIPPET.findall(page.read_text())
    assert snippets or page.name != "python.md"
    transcript = "\n".join(snippet for snippet in snippets if snippet.startswith(">>>"))
    test = doctest.DocTestParser().get_doctest(transcript, {}, page.name, None, 0)
    assert not doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test).failed
    for snippet in snippets:
        if not snippet.startswith(">>>"):
            Path("snippet.py").write_text(snippet)
            subprocess.run([sys.executable, "snippet.py"], check=True)


def test_docstring_examples():
    results = doctest.testmod(queenside)
    assert results.attempted > queenside.__doc__.count(">>>")
    assert results.failed == 0


@pytest.mark.parametrize("name", sorted(set(queenside.__all__) - {"__version__"}))
def test_everything_public_has_a_docstring(name):
    thing = getattr(queenside, name)
    assert thing.__doc__
    for member, value in vars(thing).items():
        if inspect.isroutine(value) or inspect.isgetsetdescriptor(value):
            assert member.startswith("_") or getattr(thing, member).__doc__, member


def test_the_stubs_match_the_module(tmp_path):
    # stubtest does not recognise an alias of a Literal, and the module's `__all__` is pyo3's.
    allowed = [r"queenside\._types\.\w+", r"queenside\._native\.__all__"]
    if sys.version_info < (3, 12):
        # Type checkers know a buffer by this method, which Python itself does not show yet.
        allowed.append(r"queenside\._native\.(Solution|Table)\.__buffer__")
    (tmp_path / "allowed").write_text("\n".join(allowed))
    stubtest = [sys.executable, "-m", "mypy.stubtest", "queenside", "--allowlist", "allowed"]
    subprocess.run(stubtest, cwd=tmp_path, check=True)
