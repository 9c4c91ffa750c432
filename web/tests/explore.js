// The Explore view, against the command.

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
} from "./browser.js";
import { ask, columnsOn, go, idle, isShown } from "./site.js";

const lines = (...words) =>
  run("queenside", ...words)
    .trim()
    .split("\n");

browserTest("counts, heat maps and solutions are the command's", async () => {
  await go("view=explore&n=9&blocked=0,3");
  const options = [9, "--block", "0,3"];
  const heat = JSON.parse(run("queenside", "heatmap", ...options, "--format", "json")).flat();
  assert.deepEqual(await all(".heat text"), heat.filter(Boolean).map(String));
  assert.deepEqual(await all("#heat-table td"), heat.map(String));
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
  await use("n", "n", "n");
  await idle();
  const [wanted] = lines("list", 15, "--skip", 2_000_002, "--limit", 1, "--format", "columns");
  assert.equal(await columnsOn("#explore-board"), wanted);
  await ask("#count");
  assert.equal(await text("#total"), "2,279,184");
});

browserTest("a long count shows its progress, outlasts another view, and stops", async () => {
  await go("view=explore&n=21");
  await use("#count");
  await until("#task:not([hidden]) #progress-text", "%");
  await use("#share", "2", "Escape", "3");
  await page.setViewport(PHONES[2]);
  await placesOnScreen(["#stop", "#count", "#random"]);
  await use("t", "t", "#stop");
  assert.deepEqual([await isShown("task"), await text("#total")], [false, "?"]);
  await go("view=explore&n=10");
  assert.equal(await text("#total"), "724");
});

browserTest("a heat map's numbers are legible, in either language", async () => {
  await go("view=explore&n=14");
  await ask("h", "l");
  const cells = await page.evaluate(() =>
    [...document.querySelectorAll(".heat:has(text)")].map(({ children }) =>
      [...children].map((part) => getComputedStyle(part).fill),
    ),
  );
  const corner = await text(".heat text");
  await use("l");
  assert.deepEqual([corner, await text(".heat text")], ["1.2万", "12K"]);
  // The tiles are mixed, and so in `color(srgb 1 1 1)`. Black and white come as `rgb(...)`.
  const light = (colour) => {
    const parts = colour.match(/[\d.]+/g).map((part) => Math.min(part, 1));
    const [red, green, blue] = parts.map((part) => ((part + 0.055) / 1.055) ** 2.4);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const contrasts = cells.map(([one, other]) => Math.abs(Math.log(light(one) / light(other))));
  assert(cells.length === 196 && Math.min(...contrasts) >= Math.log(4.5));
});
