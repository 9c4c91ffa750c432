"""A browser, and pages for it. scripts/test-player sets BUILT and CHROMIUM."""

import os
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=os.environ["CHROMIUM"])


@pytest.fixture
def run():
    def run(program, *arguments):
        command = [Path(os.environ["BUILT"]) / program, *map(str, arguments)]
        return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout

    return run


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a page offline. The test fails if it logs, throws or asks for another file."""
    complaints, requests, pages = [], [], []

    def visit(html, **options):
        path = tmp_path / f"{len(pages)}.html"
        path.write_text(html, encoding="utf-8")
        page = browser.new_page(offline=True, **options)
        pages.append(page)
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", complaints.append)
        page.on("request", lambda request: requests.append(request.url))
        page.goto(path.as_uri())
        return page

    yield visit
    for page in pages:
        page.close()
    assert complaints == []
    assert len(requests) == len(pages), requests


@pytest.fixture
def player(run, visit):
    def player(*arguments, **options):
        return visit(run("queenside", "trace", *arguments, "--format", "html"), **options)

    return player
