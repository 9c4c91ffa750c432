// The Play and Explore views, against the command.

import assert from "node:assert/strict";
import {
  all,
  browserTest,
  PHONES,
  page,
  placesOnScreen,
  run,
  text,
  until,
  use,
} from "../../crates/core/tests/player/browser.js";
import { address, columnsOn, go, idle, isShown } from "./site.js";

const lines = (...words) =>
  run("queenside", ...words)
    .trim()
    .split("\n");

async function ask(...controls) {
  await use(...controls);
  await idle();
}

browserTest("queens placed by hand clash, get hints and solve the board", async () => {
  await go("view=play&n=4");
  await use("#queen-tool", "#play-board-0", "#play-board-10");
  assert.equal(
    await text("#play-caption"),
    "Clash (2, 2) shares a diagonal with the queen on (0, 0).",
  );
  await ask("#undo", "#hint");
  assert.match(await text("#play-caption"), /^Dead end No solution has a queen on \(0, 0\)/);
  await ask("#play-board-0", "h");
  assert.match(await text("#play-caption"), /^Hint Several solutions .* red cross/);
  await ask("#play-board-1", "h");
  assert.equal(await text("#play-caption"), "Hint Every solution from here has a queen on (1, 3).");
  await use("#play-board-7", "#play-board-8", "#play-board-14");
  assert.match(await text("#play-caption"), /^Solved/);

  await ask("#clear", "#play-board-2", "#solve");
  assert.equal(await columnsOn("#play-board"), "2 0 3 1");
  await go("view=play&n=3");
  await ask("s");
  assert.match(await text("#play-caption"), /^No solution/);
  await ask("n");
  assert.match(await text("#message-text"), /no board with N = 3 has a solution/);
});

browserTest("a new puzzle has one solution, under any rules", async () => {
  for (const [size, rules] of [
    [8, "classic"],
    [7, "toroidal"],
    [10, "amazon"],
    [7, "regions"],
  ]) {
    await go(`view=play&n=${size}`);
    await page.select("#rules", rules);
    await idle();
    await ask("n");
    assert.match(await address(), rules === "regions" ? /regions=[A-G]{49}$/ : /queens=/);
    await ask("s");
    const solution = await columnsOn("#play-board");
    await use("3");
    await until("#explore-caption", "Heat map");
    assert.equal(await text("#total"), "1");
    await ask("n");
    assert.equal(await columnsOn("#explore-board"), solution);
  }
});

browserTest("counts, heat maps and solutions are the command's", async () => {
  await go("view=explore&n=9&blocked=0,3");
  const options = [9, "--block", "0,3"];
  const heat = JSON.parse(run("queenside", "heatmap", ...options, "--format", "json")).flat();
  assert.deepEqual(await all(".heat text"), heat.filter(Boolean).map(String));
  const solutions = lines("list", ...options, "--format", "columns");
  const jump = async (typed) => {
    await page.$eval("#number", (field) => field.select());
    await page.keyboard.type(typed);
    await ask("Enter");
  };
  await jump("200");
  assert.equal(await columnsOn("#explore-board"), solutions[199]);
  await ask("#earlier");
  assert.equal(await columnsOn("#explore-board"), solutions[198]);
  await ask("#random");
  const number = (await text("#explore-caption strong")).split(" ")[1];
  assert.equal(await columnsOn("#explore-board"), solutions[number - 1]);
  await jump("9000");
  assert.match(await text("#explore-caption"), new RegExp(`only ${solutions.length} solutions`));
  await jump("0");
  assert.match(await text("#explore-caption"), /Give a whole number/);

  // At this size the counter does the work, with its 64-bit words on a 32-bit machine.
  await go("view=explore&n=15");
  await jump("2,000,000");
  const [wanted] = lines("list", 15, "--skip", 1_999_999, "--limit", 1, "--format", "columns");
  assert.equal(await columnsOn("#explore-board"), wanted);
  await ask("#count");
  assert.equal(await text("#total"), "2,279,184");
});

browserTest("a long count shows its progress and stops, and the page stays alive", async () => {
  await go("view=explore&n=21");
  await use("#count");
  await until("#task:not([hidden]) #progress-text", "%");
  await page.setViewport(PHONES[2]);
  await placesOnScreen(["#stop"]);
  await use("t", "t", "#stop");
  assert.deepEqual([await isShown("task"), await text("#total")], [false, "?"]);
  await go("view=explore&n=10");
  assert.equal(await text("#total"), "724");
});

browserTest("both views fit a phone", async () => {
  for (const [view, button] of [
    ["play", "#new-puzzle"],
    ["explore", "#random"],
  ]) {
    await go(`view=${view}&n=8`);
    for (const phone of PHONES) {
      await page.setViewport(phone);
      await placesOnScreen([`#${view}-board`, `#${view}-caption`, button, "#rules", "#theme"]);
    }
  }
});
