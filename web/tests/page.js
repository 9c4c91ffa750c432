// The playground as a whole: its address, its keys, its Watch view, and its fit on phones.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import {
  all,
  attribute,
  browserTest,
  PHONES,
  page,
  placesOnScreen,
  text,
  until,
  use,
} from "./browser.js";
import { expectedFrames, expectPhonesToFit, expectPositions, scattered, shown } from "./frames.js";
import { address, ask, choose, files, go, idle, isShown, load, site } from "./site.js";

browserTest("the whole site is under a megabyte, compressed", (context) => {
  const bytes = [...files.values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
  context.diagnostic(`${bytes} bytes`);
  assert(bytes < 1_000_000);
});

browserTest("the address holds what the controls choose, and gives it back", async () => {
  await load("");
  await use("#smaller", "#smaller", "#smaller");
  await use("#player-board-1", "#cross-tool", "#player-board-12");
  await page.select("#rules", "toroidal");
  const chosen = "view=watch&n=5&rules=toroidal&queens=0,1&blocked=2,2";
  assert.equal(await address(), chosen);
  await use("l");

  await load(chosen, "?");
  assert.equal(await address(), chosen);
  const rememberedLanguage = await text("#event");
  await use("l");
  assert.deepEqual([rememberedLanguage, await text("#event")], ["环面", "Toroidal"]);
  const frameAt = expectedFrames(5, "--rules", "toroidal", "--queen", "0,1", "--block", "2,2");
  await expectPositions(frameAt, [...Array(frameAt.count).keys()]);
  await use("#clear");
  assert.equal(await address(), "view=watch&n=5&rules=toroidal");
  await page.evaluate(() => history.back());
  await until("#legend", "fixed queen");
});

browserTest("a damaged address gets a message, in which it stays text", async () => {
  await load("view=explore&n=5&queens=<b>8</b>", "?");
  await ask("#smaller");
  await page.evaluate(() => history.back());
  await until("#message", "damaged");
  await idle();
  assert.match(
    await text("#message"),
    /damaged at “queens”: “<b>8<\/b>” is not a row and a column/,
  );
  assert.deepEqual([await all("#message b"), await text("#total")], [[], "10"]);
  await use("Escape");
  assert.equal(await isShown("message"), false);
});

browserTest("a new size or rules keep the board, or say why it has no solution", async () => {
  await go("view=watch&n=6&queens=5,1");
  await ask("#smaller");
  assert.match(await text("#message"), /kept: Classic, N = 6/);
  await ask("#larger");
  await choose("#rules", "regions");
  await choose("#rules", "classic");
  assert.equal(await address(), "view=watch&n=6&queens=5,1");

  await choose("#rules", "toroidal");
  assert.deepEqual(await all("#message .button"), ["Try N = 5", "Try N = 7"]);
  await ask("#message .button:last-child");
  assert.deepEqual(
    [await address(), await isShown("message")],
    ["view=watch&n=7&rules=toroidal&queens=5,1", false],
  );

  await go("view=watch&n=5&queens=0,0");
  await ask("#smaller");
  assert.match(await text("#message"), /This board has no solution.Empty board/);
  await ask("#message .button");
  await choose("#rules", "regions");
  await ask("#smaller");
  assert.match(await address(), /n=1&/);
  await ask("#larger");
  assert.match(await address(), /n=4&/);
});

browserTest("keys go to the player from the board, the size and the menu of rules", async () => {
  const isPlaying = async () => (await attribute("#play", "aria-label")) === "Pause";
  await go("view=watch&n=5");
  await page.focus("#player .squares");
  await use(" ");
  assert(await isPlaying());
  await use("Escape");
  assert(await page.evaluate(() => document.activeElement === document.body));
  await page.focus("#rules");
  await page.$eval("#rules", (menu) =>
    menu.dispatchEvent(new Event("pointerdown", { bubbles: true })),
  );
  await use("End", "ArrowRight", "ArrowDown", "a");
  assert.deepEqual([await address(), await text("#event")], ["view=watch&n=5", "Done"]);
  await use("#size", "6", "Enter", " ");
  assert.deepEqual([await address(), await isPlaying()], ["view=watch&n=6", true]);
  await use("#size", "1", "2", "#play", "#share");
  assert.deepEqual([await address(), await isPlaying()], ["view=watch&n=12", true]);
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
  await use("#start");
  const numbers = await all(".thumbnail");
  assert.deepEqual([numbers[0], numbers.length, await text("#found")], ["1", 120, "2,680 in all"]);
});

browserTest("an endless search can be stopped", async () => {
  await go("view=watch&n=30");
  await use("#end");
  await until("#event", "Searching");
  await use("Escape");
  assert.equal(await attribute("#play", "aria-label"), "Play");
  const { position } = await shown();
  await use("ArrowLeft");
  assert(position > 100_000 && (await shown()).position === position - 1);
});

browserTest("a failed load is told in the chosen language", async () => {
  const [name, whole] = [...files].find(([name]) => name.endsWith(".wasm"));
  files.set(name, "");
  await page.goto(`${site}index.html`);
  await until("#message", "The solver did not load").finally(() => files.set(name, whole));
  await use("l");
  assert.match(await text("#message"), /求解器加载失败/);
  await use("l");
});

browserTest("the keyboard alone sets up a puzzle", async () => {
  await load("n=4");
  const isOn = (id) => page.evaluate((id) => document.activeElement.matches(id), id);
  const tabTo = async (id) => {
    for (let tabs = 0; tabs < 20 && !(await isOn(id)); tabs += 1) await use("Tab");
    assert(await isOn(id), id);
  };
  await tabTo("#larger");
  await use("Enter");
  await tabTo(".squares");
  await use("ArrowRight", "Enter", "ArrowDown", "ArrowDown", "x", "3");
  await until("#total", "2");
  await idle();
  assert.equal(await address(), "view=explore&n=5&queens=0,1&blocked=2,1");
});

const NARROWEST = { width: 320, height: 568 };

// The controls that have no name, or are too small for a finger.
const awkwardControls = () =>
  page.evaluate(() =>
    [...document.querySelectorAll("a, button, input, select, summary, textarea")].flatMap(
      (control) => {
        const target = control.type === "checkbox" ? control.labels[0] : control;
        const { width, height } = target.getBoundingClientRect();
        const name = control.ariaLabel ?? (control.labels?.[0] ?? control).innerText.trim();
        const isCut = !control.matches("input, textarea") && control.scrollWidth > width + 1;
        const isSound = name && Math.min(width, height) >= 40 && !isCut;
        return !control.checkVisibility() || isSound
          ? []
          : `${control.outerHTML}: ${width} x ${height}`;
      },
    ),
  );

browserTest("every view fits a phone, with named controls of 40 pixels", async () => {
  await go("view=watch&n=8&queens=0,0");
  await expectPhonesToFit([1, 2, 5]);
  for (const phone of [...PHONES, NARROWEST]) {
    await page.setViewport(phone);
    for (const [key, ...parts] of [
      ["1", "#start", "#end"],
      ["2", "#play-board", "#play-caption", "#hint"],
      ["3", "#explore-board", "#explore-caption", "#random"],
      ["4", "#make-board", "#make-caption", "#any-region"],
    ]) {
      await ask(key);
      await placesOnScreen([...parts, "#rules", "#theme"]);
      assert.deepEqual(await awkwardControls(), []);
      if (phone !== NARROWEST) continue;
      await use("l");
      assert.deepEqual(await awkwardControls(), []);
      await use("l");
    }
  }
  await choose("#rules", "toroidal");
  await placesOnScreen(["#message", "#make-board", "#rules"]);
  assert.deepEqual(await awkwardControls(), []);
});
