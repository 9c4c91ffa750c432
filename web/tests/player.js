// The offline page.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  all,
  attribute,
  browserTest,
  folder,
  isChromium,
  openFile,
  page,
  run,
  text,
  until,
  use,
} from "./browser.js";
import {
  expectedFrames,
  expectPhonesToFit,
  expectPositions,
  readAt,
  scattered,
  shown,
} from "./frames.js";

const player = (...words) => openFile(run("queenside", "trace", ...words, "--format", "html"));
const position = async () => (await shown()).position;

// Returns the sentence and the lit lines of every position.
const everyStep = () =>
  page.evaluate(() => {
    const scrubber = document.getElementById("scrubber");
    return Array.from({ length: Math.min(Number(scrubber.max) + 1, 150) }, (_, position) => {
      scrubber.value = position;
      scrubber.dispatchEvent(new Event("input"));
      const parts = document.querySelectorAll("#sentence, .code [aria-current]");
      return [...parts].map((part) => part.textContent.replaceAll("\u00a0", " ")).join(" | ");
    });
  });

browserTest("eight queens scrub to any position, and the gallery keeps its place", async () => {
  const frameAt = expectedFrames(8);
  await player(8);
  await expectPositions(frameAt, scattered(frameAt, 30));
  await use("Home", "End");
  assert.deepEqual(await all(".totals dd"), ["15,720", "2,056", "8", "43"]);
  assert.deepEqual(await all("#found, #notice"), ["", "92 in all"]);
  assert.equal(await text("#sentence"), "The search is over. The board has 92 solutions.");

  await page.click("#solution-85", { count: 2 });
  assert.deepEqual(await shown(), frameAt(frameAt.solutionAt(85)));
  assert.equal((await all(".thumbnail")).length, 92);
  const columns = (await shown()).queens.map(([, column]) => column).join(" ");
  assert.equal(await text("#sentence"), `Every row has its queen. The columns are ${columns}.`);

  await use("#scrubber");
  assert(Math.abs((await position()) / frameAt.count - 0.5) < 0.05);
});

browserTest("buttons and keys step and jump", async () => {
  const frameAt = expectedFrames(4);
  const [first, second, last] = [frameAt.solutionAt(1), frameAt.solutionAt(2), frameAt.count - 1];
  await player(4);
  for (const [control, target] of [
    ["#forward", 1],
    ["#forward", 2],
    ["#back", 1],
    ["#next-solution", first],
    ["n", second],
    ["n", second],
    ["ArrowRight", second + 1],
    ["ArrowLeft", second],
    ["#previous-solution", first],
    ["End", last],
    ["ArrowRight", last],
    ["p", second],
    ["#solution-1", first],
    ["Home", 0],
    ["ArrowLeft", 0],
  ]) {
    await use(control);
    assert.deepEqual(await shown(), frameAt(target), control);
  }
  await page.focus("#speed");
  await use("Tab", "ArrowRight", "ArrowRight");
  assert.equal(await page.evaluate(() => document.activeElement.id), "gallery");
  assert.equal(await position(), second);
});

browserTest("Space plays after any choice, and play stops at the end", async () => {
  await player(5);
  await use("n");
  for (const choose of [() => use("#solution-1"), () => use("#back"), () => page.focus("#speed")]) {
    await choose();
    const before = await position();
    await use(" ");
    await page.waitForFunction((at) => document.getElementById("scrubber").value > at, {}, before);
    await use("#play");
    assert.equal(await attribute("#play", "aria-label"), "Play");
  }
  await use(..."======", " ");
  await until("#event", "Done");
  assert.equal(await attribute("#play", "aria-label"), "Play");
});

browserTest("every position shows the trace, and gives the true reason", async () => {
  const regions = join(folder, "regions.txt");
  writeFileSync(regions, "AAAB\nCAAB\nCCBB\nCDDB\n");
  for (const [puzzle, shaded, steps] of [
    [[1], null, []],
    [[6, "--queen", "3,0", "--block", "0,0"], null, []],
    [
      [4],
      "0 1,1 1,0 2,2 2,0 3,3 3",
      [
        "(1, 0) shares a column with the queen on (0, 0). | if the square is unsafe: skip it | else if one of its lines is taken: pop",
      ],
    ],
    [
      [4, "--queen", "0,1", "--block", "1,3"],
      null,
      [
        "(0, 0) shares a row with the fixed queen on (0, 1). | if a fixed queen attacks it: skip it | else if a fixed queen attacks it: pop",
        "(1, 3) is blocked. | if it is blocked: skip it | else if it is blocked: pop",
        "All is tried below the fixed queen on (0, 1). She stays",
      ],
    ],
    [
      [4, "--rules", "toroidal"],
      "0 1,1 1,3 1,0 2,2 2,0 3,1 3,3 3",
      [
        "(1, 3) shares a wrapped diagonal with the queen on (0, 0). | if the square is unsafe: skip it | else if a queen above attacks it: pop",
      ],
    ],
    [
      [4, "--rules", "amazon"],
      "0 1,1 1,2 1,0 2,1 2,2 2,0 3,3 3",
      ["(1, 2) is a knight's move from the queen on (0, 0)."],
    ],
    [
      [regions, "--rules", "regions"],
      "0 1,1 1,2 1,0 2,0 3",
      ["(1, 2) shares a region with the queen on (0, 0).", "(1, 0) touches the queen on (0, 1)."],
    ],
  ]) {
    await player(...puzzle);
    const frameAt = expectedFrames(...puzzle);
    assert.equal(await attribute("#scrubber", "max"), `${frameAt.count - 1}`);
    await expectPositions(frameAt, [...Array(frameAt.count).keys()].reverse());
    if (steps.length === 0) continue;
    const told = await everyStep();
    for (const step of steps)
      assert(
        told.some((one) => one.startsWith(step)),
        step,
      );
    await readAt([4]);
    const squares = (await attribute("#board .shade", "d")).replaceAll("h1v1h-1z", "").split("M");
    if (shaded) assert.equal(squares.slice(1).join(), shaded);
  }
});

browserTest("the page says why a search ends early or finds nothing", async () => {
  for (const method of ["recursive", "stack"]) {
    await player(30, "--method", method, "--limit", 2000);
    await use("End");
    assert.match(await text("#notice"), /^Cut short.*limit/);
    assert.match(await text("#narration"), /^Stopped.*step limit/);
    const { queens, arrays } = await shown();
    assert(queens.length > 0 && queens.length === arrays[0].split("1").length - 1);
  }
  await player(6, "--queen", "0,0", "--queen", "3,3");
  const reason = "The fixed queen on (0, 0) shares a diagonal with the one on (3, 3).";
  assert.deepEqual(await all("#sentence"), [reason]);
});

browserTest("it fits a phone, whatever the board and the language", async () => {
  await player(8, "--queen", "0,0");
  await expectPhonesToFit([1, 2, 5, Number(await attribute("#scrubber", "max")) - 8]);
  await use("l");
  await expectPhonesToFit([2]);
  await page.setViewport({ width: 360, height: 740 });
  for (const puzzle of [[0], [4, "--limit", 0], [256, "--limit", 600]]) {
    await player(...puzzle);
    await use("End");
    assert((await page.evaluate(() => document.documentElement.scrollWidth)) <= 360);
  }
});

browserTest("it follows the browser's language and theme until told otherwise", async () => {
  const { identifier } = await page.evaluateOnNewDocument(() => {
    Object.defineProperty(navigator, "languages", { value: ["fr", "zh-CN", "en"] });
  });
  await player(4, "--queen", "0,1", "--block", "1,3");
  await page.removeScriptToEvaluateOnNewDocument(identifier);
  assert.equal(await text("h1"), "4 皇后");
  assert.doesNotMatch((await everyStep()).join().replace(/solve|row/g, ""), /[a-z]/i);
  await use("#language");
  assert.deepEqual(await all("h1, #event"), ["4 queens", "Done"]);

  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const [light, dark] = ["rgb(246, 243, 236)", "rgb(20, 23, 28)"];
  // Firefox cannot be told to pretend.
  if (isChromium) {
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
    assert.equal(await paper(), dark);
    await page.emulateMediaFeatures([]);
  }
  const before = await paper();
  await use("t");
  assert.equal(await paper(), before === dark ? light : dark);
});

browserTest("a file's name stays text", async () => {
  const name = `<b>"mine" &amp; @title@ 'yours' <!-- 皇后.txt`;
  writeFileSync(join(folder, name), "-Q--\n----\n----\n----\n");
  await player(join(folder, name));
  await use("n", "l");
  assert((await text("h1")).endsWith(name) && (await page.title()).includes(name));
  assert.equal((await shown()).queens.join(" "), "0,1 1,3 2,0 3,2");
});

browserTest("several players share a page, with their totals outside their frames", async () => {
  await openFile(run("examples/handout"));
  const players = page.mainFrame().childFrames();
  const titles = await Promise.all(players.map((frame) => text("h1", frame)));
  assert.deepEqual(titles, ["4 queens", 'The "<exercise>" & its search', "12 queens"]);
  const [, caption, cutShort] = await all("small");
  assert.match(caption, /^The "<exercise>" & its search: .* solutions 1, .* trust the notebook/);
  assert.match(cutShort, /cut short/);

  await players[1].waitForFunction(() => Math.abs(innerHeight - document.body.offsetHeight) <= 2);
  await players[1].click("#next-solution");
  await use("ArrowLeft");
  const [first, second, third] = await Promise.all(players.map(shown));
  assert.equal(second.queens.join(" "), "0,1 1,3 2,5 3,0 4,2 5,4");
  assert.deepEqual([first.position, second.found, third.position], [0, 0, 0]);
});
