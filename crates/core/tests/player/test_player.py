"""What the player shows, against the jsonl trace of the same search."""

import json

import pytest
from playwright.sync_api import expect

# Moves the scrubber to each position, and reads the page there.
READ = """(positions) => positions.map((position) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const numbers = (element, names) => names.map((name) => Number(element.getAttribute(name)));
  const scrubber = document.getElementById("scrubber");
  if (position !== null) {
    scrubber.value = position;
    scrubber.dispatchEvent(new Event("input"));
  }
  return {
    queens: all("#board .queen").map((queen) => numbers(queen, ["y", "x"])),
    culprit: all("#board circle.attack").flatMap((ring) =>
      numbers(ring, ["cy", "cx"]).map(Math.floor)),
    calls: all("#calls .call").length,
    nodes: all("#nodes .node").map((node) => node.title).sort(),
    arrays: all("#arrays dd").map((array) => array.textContent),
    lines_lit: all(".code [aria-current]").length,
    gallery: all(".thumbnail:not([hidden])").length,
  };
})"""
SHARED = {"reject", "place", "solution", "remove"}


def expected_frames(run, size, *options):
    """What each position should show, worked out from both methods' steps."""

    def steps(method):
        lines = run("queenside", "trace", size, *options, "--method", method, "--format", "jsonl")
        return [json.loads(line) for line in lines.splitlines()[:-1]]

    def frame(step):
        def array(length, index):
            taken = {index(*queen) for queen in queens}
            return "".join("01"[at in taken] for at in range(length))

        return {
            "queens": list(queens),
            "culprit": step.get("queen", []),
            "calls": calls,
            "nodes": sorted(
                f"row {row}, column {column}, {'' if [row, column] in queens else 'not '}placed"
                for row, column in nodes
            ),
            "arrays": [
                array(size, lambda _, column: column),
                array(2 * size - 1, lambda row, column: row + column),
                array(2 * size - 1, lambda row, column: row - column + size - 1),
            ],
            "lines_lit": 2 if step else 0,
            "gallery": found,
        }

    queens, nodes, calls, found = [], [], 0, 0
    frames, waiting = [frame({})], steps("stack")[::-1]
    for step in steps("recursive"):
        event = step["event"]
        if event in SHARED:
            assert waiting.pop() == step
        while waiting and waiting[-1]["event"] == ("push" if event == "call" else "pop"):
            own = waiting.pop()
            nodes = [*nodes, (own["row"], own["column"])] if event == "call" else nodes[:-1]
        if event == "place":
            queens.append([step["row"], step["column"]])
        elif event == "remove":
            queens.pop()
        calls += (event == "call") - (event == "return")
        found += event == "solution"
        frames.append(frame(step))
    return frames


def shown(page):
    return page.evaluate(READ, [None])[0]


def position(page):
    return int(page.input_value("#scrubber"))


@pytest.mark.parametrize(
    "puzzle", [[1], [4], [6, "--queen", "3,0", "--block", "0,0", "--block", "2,4"]]
)
def test_every_position_shows_the_trace(run, player, puzzle):
    frames, page = expected_frames(run, *puzzle), player(*puzzle)
    assert page.get_attribute("#scrubber", "max") == str(len(frames) - 1)
    assert page.evaluate(READ, list(reversed(range(len(frames))))) == frames[::-1]


def test_eight_queens_scrub_to_any_position(run, player):
    frames, page = expected_frames(run, 8), player(8)
    positions = [7919 * hop % len(frames) for hop in range(60)] + [len(frames) - 1]
    assert page.evaluate(READ, positions) == [frames[at] for at in positions]
    totals = page.locator(".totals dd").all_inner_texts()
    assert totals == ["15,720", "2,056", "8", "43"]
    expect(page.locator("#cut-short")).to_be_hidden()

    page.click("#scrubber")
    assert 0.45 < position(page) / len(frames) < 0.55
    assert shown(page) == frames[position(page)]


def test_buttons_and_keys_step_and_jump(run, player):
    frames, page = expected_frames(run, 4), player(4)
    first, second = ([frame["gallery"] for frame in frames].index(found) for found in (1, 2))
    last = len(frames) - 1
    for control, target in [
        ("#forward", 1),
        ("#forward", 2),
        ("#back", 1),
        ("#next-solution", first),
        ("n", second),
        ("n", second),
        ("ArrowRight", second + 1),
        ("ArrowLeft", second),
        ("#previous-solution", first),
        ("End", last),
        ("ArrowRight", last),
        ("p", second),
        (".thumbnail >> nth=0", first),
        ("Home", 0),
        ("ArrowLeft", 0),
    ]:
        (page.click if control[0] in "#." else page.keyboard.press)(control)
        assert (position(page), shown(page)) == (target, frames[target]), control


def test_attacked_squares_are_shaded_and_the_right_lines_lit(player):
    page = player(4)
    page.evaluate(READ, [4])
    shaded = page.get_attribute("#board .shade", "d").replace("h1v1h-1z", "").split("M")[1:]
    assert shaded == ["0 1", "1 1", "0 2", "2 2", "0 3", "3 3"]
    assert page.locator(".code [aria-current]").all_inner_texts() == [
        "if the square is unsafe: skip it",
        "else if its square is taken: pop",
    ]


def test_it_plays_pauses_and_stops_at_the_end(player):
    page = player(5)
    page.keyboard.press("Space")
    expect(page.locator("#scrubber")).not_to_have_value("0")
    page.click("#play")
    paused_at = position(page)
    for _ in range(6):
        page.keyboard.press("+")
    page.wait_for_timeout(200)
    assert position(page) == paused_at
    page.keyboard.press("Space")
    expect(page.locator("#event")).to_have_text("Done", timeout=30_000)
    expect(page.locator("#play")).to_have_attribute("aria-label", "Play")


@pytest.mark.parametrize("method", ["recursive", "stack"])
def test_a_limit_is_announced(player, method):
    page = player(30, "--method", method, "--limit", 2000)
    page.keyboard.press("End")
    expect(page.locator("#cut-short")).to_contain_text("Cut short")
    state = shown(page)
    assert len(state["queens"]) == state["arrays"][0].count("1") > 0


@pytest.mark.parametrize("arguments", [[0], [3], [4, "--limit", 0], [256, "--limit", 600]])
def test_it_fits_a_phone_whatever_the_board(player, arguments):
    page = player(*arguments, viewport={"width": 360, "height": 740})
    page.keyboard.press("End")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_it_follows_the_system_theme_until_told_otherwise(player):
    page = player(4, color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(20, 23, 28)")
    page.keyboard.press("t")
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 243, 236)")


def test_a_file_name_stays_text(player, tmp_path):
    board = tmp_path / "<b>\"mine\" &amp; @queen@ 'yours' <!-- 皇后.txt"
    board.write_text("-Q--\n----\n----\n----\n")
    page = player(board)
    assert page.inner_text("h1").endswith(board.name)
    assert board.name in page.title()
    page.keyboard.press("n")
    assert shown(page)["queens"] == [[0, 1], [1, 3], [2, 0], [3, 2]]


def test_several_players_share_a_page_as_in_a_notebook(run, visit):
    page = visit(run("examples/handout"))
    players = [frame.element_handle().content_frame() for frame in page.locator("iframe").all()]
    titles = [player.inner_text("h1") for player in players]
    assert titles == ["4 queens", 'The "<exercise>" & its search', "12 queens"]

    players[1].click("#next-solution")
    page.keyboard.press("ArrowLeft")
    assert shown(players[1])["queens"] == [[0, 1], [1, 3], [2, 5], [3, 0], [4, 2], [5, 4]]
    assert shown(players[1])["gallery"] == 0
    assert position(players[0]) == position(players[2]) == 0
    players[1].wait_for_function("Math.abs(innerHeight - document.body.offsetHeight) <= 2")
