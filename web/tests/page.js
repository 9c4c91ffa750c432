// The playground as a whole: its address, its size, and its Watch view.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import {
  all,
  attribute,
  browserTest,
  page,
  requests,
  text,
  until,
  use,
} from "../../crates/core/tests/player/browser.js";
import {
  expectedFrames,
  expectPhonesToFit,
  expectPositions,
  scattered,
  shown,
} from "../../crates/core/tests/player/frames.js";
import { address, files, go, idle, isShown, load, site } from "./site.js";

browserTest("the whole site is under a megabyte, compressed", (context) => {
  const bytes = [...files.values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
  context.diagnostic(`${bytes} bytes`);
  assert(bytes < 1_000_000);
});

browserTest("the address holds what the controls choose, and gives it back", async () => {
  await load("");
  await use(
    "#smaller",
    "#smaller",
    "#smaller",
    "#player-board-1",
    "#cross-tool",
    "#player-board-12",
  );
  await page.select("#rules", "toroidal");
  const chosen = "view=watch&n=5&rules=toroidal&queens=0,1&blocked=2,2";
  assert.equal(await address(), chosen);
  await use("l");

  await load(chosen);
  const rememberedLanguage = await text("#event");
  await use("l");
  assert.deepEqual([rememberedLanguage, await text("#event")], ["环面", "Toroidal"]);
  const frameAt = expectedFrames(5, "--rules", "toroidal", "--queen", "0,1", "--block", "2,2");
  await expectPositions(frameAt, [...Array(frameAt.count).keys()]);
  await use("#clear");
  assert.equal(await address(), "view=watch&n=5&rules=toroidal");
  await page.evaluate(() => history.back());
  await until("#legend", "fixed queen");
  assert.deepEqual(
    requests.filter((url) => url.startsWith("http") && !url.startsWith(site)),
    [],
  );
});

browserTest("a damaged address gets a message, in which it stays text", async () => {
  for (const [hash, words] of [
    ["n=31", "“31” is not a size from 1 to 30"],
    ["n=1e1", "“1e1” is not a size"],
    ["n=<b>8</b>", "“<b>8</b>” is not a size"],
    ["n=%E0%A4%A", "is not a size"],
    ["n=%E2%80%AE4", "“\ufffd4” is not a size"],
    ["n=4&n=5", "gives “n” twice"],
    ["size=4", "“size” is not one of: view, n,"],
    ["view=constructor", "“constructor” is not one of: watch, play, explore"],
    ["rules=__proto__", "“__proto__” is not one of: classic,"],
    ["n=4&queens=0,4", "“0,4” is not a row and a column, each from 0 to 3"],
    ["blocked=1,1;2", "“2” is not a row and a column"],
    [`queens=${"9".repeat(20_000)}`, `“${"9".repeat(40)}…”`],
    ["n=2&rules=regions&regions=AAAA", "are not 4 letters of 2 kinds"],
    ["rules=regions", "are not 64 letters of 8 kinds"],
    ["n=2&regions=AABB", "its rules are “classic”"],
  ]) {
    await go(hash);
    const message = await text("#message-text");
    assert(message.startsWith("This address is damaged") && message.includes(words), message);
  }
  assert.deepEqual(await all("#message-text *"), []);
  assert.equal(await text("#position"), "0 / 21,798");
  await use("Escape");
  assert.equal(await isShown("message"), false);
});

browserTest("steps on demand are the steps of the trace, in any order", async () => {
  const frameAt = expectedFrames(8);
  await go("view=watch&n=8");
  await expectPositions(frameAt, scattered(frameAt, 30));
  await use("End", "p", "p");
  assert.deepEqual(await shown(), frameAt(frameAt.solutionAt(91)));
});

browserTest("a long search runs to its end, steps back, and holds few thumbnails", async () => {
  await go("view=watch&n=11");
  assert.match(await text("#position"), /\+$/);
  await use("End");
  await until("#found", "2,680 in all");
  // These are the totals of `queenside trace 11` by either method.
  assert.deepEqual(await all(".totals dd"), ["1,806,706", "166,925", "11", "76"]);
  await use("p");
  assert.equal(
    await text("#sentence"),
    "Every row has its queen. The columns are 10 8 6 4 2 0 9 7 5 3 1.",
  );
  assert.equal((await all(".thumbnail")).length, 120);
});

browserTest("an endless search can be stopped", async () => {
  await go("view=watch&n=30");
  await use("End");
  await until("#event", "Searching");
  await use(" ");
  assert.equal(await attribute("#play", "aria-label"), "Play");
  const { position } = await shown();
  await use("ArrowLeft");
  assert(position > 100_000 && (await shown()).position === position - 1);
});

browserTest("the keyboard alone sets up a puzzle", async () => {
  await load("n=4");
  const tabTo = async (id) => {
    for (
      let tabs = 0;
      !(await page.evaluate((id) => document.activeElement.matches(id), id));
      tabs += 1
    ) {
      assert(tabs < 20, id);
      await use("Tab");
    }
  };
  await tabTo("#larger");
  await use("Enter");
  await tabTo(".squares");
  await use("ArrowRight", "Enter", "ArrowDown", "ArrowDown", "x", "3");
  await until("#total", "2");
  await idle();
  assert.equal(await address(), "view=explore&n=5&queens=0,1&blocked=2,1");
});

browserTest("the Watch view fits a phone", async () => {
  await go("view=watch&n=8&queens=0,0");
  await expectPhonesToFit([1, 2, 5]);
});
