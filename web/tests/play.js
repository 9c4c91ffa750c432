// The Play and Make views.

import assert from "node:assert/strict";
import { all, browserTest, page, placesOnScreen, run, text, until, use } from "./browser.js";
import { address, ask, choose, columnsOn, drag, go, load } from "./site.js";

const caption = () => text("#play-caption");
const grade = () => text("#grade");

// The player's queens and crosses, as a screen reader hears of them.
const marks = () =>
  page.evaluate(() =>
    [...document.querySelectorAll("#play-board [role=gridcell]")]
      .map(({ title }) =>
        title.endsWith("· queen") ? "Q" : title.endsWith("crossed out") ? "x" : ".",
      )
      .join("")
      .replace(/\.+$/, ""),
  );

browserTest("taps, strokes and keys make moves, which Undo takes back one by one", async () => {
  await go("view=play&n=4");
  await use("#play-board-0", "#play-board-0");
  await drag("#play-board", 3, 0);
  await drag("#play-board", 2, 3);
  await use("ArrowDown", "ArrowDown", "ArrowLeft", "q");
  assert.equal(await caption(), "Clash (2, 2) shares a diagonal with the queen on (0, 0).");
  for (const wanted of ["Qx........Q", "Qx", "Qxxx", "Q"]) {
    assert.equal(await marks(), wanted);
    await page.keyboard.down("Control");
    await use("z");
    await page.keyboard.up("Control");
  }
  assert.equal(await marks(), "");
  await use("#redo");
  await page.click("#play-board-6", { count: 2 });
  assert.equal(
    await caption(),
    "Dead end Row 2 has no open square: the queen on (1, 2) attacks the last.",
  );
  await ask("#clear", "#play-board-2", "q", "#solve");
  assert.equal(await columnsOn("#play-board"), "2 0 3 1");
});

browserTest("a game outlasts a reload, another puzzle and another view", async () => {
  const start = "view=play&n=6&blocked=5,5";
  const expectGame = async () => assert.deepEqual([await address(), await marks()], [start, "xQ"]);
  await go(start);
  await use("#play-board-0", "ArrowRight", "q");
  await load(start);
  await expectGame();
  await ask("n", "u");
  await expectGame();
  await ask("#larger", "#play-board-9", "#message .button");
  await expectGame();
  await choose("#rules", "regions");
  await page.evaluate(() => history.back());
  await until("#play-title", "Classic");
  await expectGame();
  await ask("1", "#player-board-20", "2");
  assert.equal(await marks(), "xQ");
  await ask("#undo");
  await expectGame();

  await page.evaluate(() => sessionStorage.clear());
  await use("#play-board-2");
  await load("");
  await ask("#message .button");
  assert.equal(await marks(), "xQx");

  // A frame stands for another tab, which plays on.
  await page.evaluate(() => {
    const frame = document.body.appendChild(document.createElement("iframe"));
    frame.contentWindow.localStorage.setItem("queenside-game:n=6&blocked=5,5", "xQxQ");
  });
  await until("#play-caption", "Clash");
  await page.$eval("iframe", (frame) => frame.remove());
  await use("#undo");
  assert.equal(await marks(), "xQx");
});

browserTest("under any rules, a new puzzle has one solution and its difficulty", async () => {
  for (const [size, rules, difficulty] of [
    [7, "toroidal", ""],
    [7, "regions", "easy"],
    [8, "classic", "medium"],
    [10, "amazon", ""],
  ]) {
    await go(`view=play&n=${size}`);
    await choose("#rules", rules);
    await choose("#difficulty", difficulty);
    await ask("n", "s");
    if (difficulty) assert.equal((await grade()).toLowerCase(), difficulty);
    const solution = await columnsOn("#play-board");
    await use("#views [data-view=explore]");
    await until("#explore-caption", "Heat map");
    assert.equal(await text("#total"), "1");
    await ask("n");
    assert.equal(await columnsOn("#explore-board"), solution);
  }
  await use("2");
  await until("#play-title", "Amazons");
  await choose("#rules", "classic");
  assert.deepEqual([await address(), await grade()], ["view=play&n=10", "Many solutions"]);
});

browserTest("hints look, reason and move, until the puzzle is solved", async () => {
  const options = ["--rules", "regions", "--difficulty", "expert", "--seed", 1];
  const puzzle = run("queenside", "generate", 7, ...options, "--format", "json");
  const letters = JSON.parse(puzzle)
    .regions.flat()
    .map((region) => "ABCDEFG"[region]);
  await go(`view=play&n=7&rules=regions&regions=${letters.join("")}`);
  assert.equal(await grade(), "Expert");
  // Every stage of every hint, in both languages.
  const told = await page.evaluate(async () => {
    const [hint, language, caption] = ["hint", "language", "play-caption"].map((id) =>
      document.getElementById(id),
    );
    const told = [];
    while (hint.ariaDisabled !== "true") {
      hint.click();
      while (document.body.matches(".working")) await new Promise(setTimeout);
      const before = caption.textContent;
      language.click();
      told.push(told.length % 2 ? [caption.textContent, before] : [before, caption.textContent]);
    }
    if (told.length % 2) language.click();
    return told;
  });
  for (const [index, [english, chinese]] of told.slice(0, -1).entries()) {
    assert.match(
      english,
      [/^Look Look at (row|column|region)/, /^Reason /, /^Move So /][index % 3],
    );
    assert.doesNotMatch(chinese, /[a-z]/);
  }
  assert.match(told.join(), /Suppose a queen/);
  assert.match(await caption(), /^Solved/);
});

browserTest("a hint names a wrong queen or cross, and says when reasoning ends", async () => {
  await go("view=play&n=4&blocked=0,2");
  await ask("#play-board-1", "h");
  assert.equal(await caption(), "Mistake The cross on (0, 1) is wrong.");
  await ask("h", "h", "ArrowLeft", "q", "h");
  assert.equal(await caption(), "Mistake The queen on (0, 0) is wrong.");
  await ask("h");
  assert.match(await caption(), /^Reason That queen .*leaves .* no open square/);
  await ask("h");
  assert.equal(await marks(), "");
  await go("view=play&n=9");
  await ask("h", "h");
  assert.equal((await all("#play-board .queen")).length, 1);
});

browserTest("painted regions become a puzzle, with its solutions and its grade", async () => {
  await go("view=make&n=4");
  await drag("#make-board", 0, 2);
  await drag("#make-board", 3, 15);
  await drag("#make-board", 4, 6, 10, 8);
  assert.equal(await text("#make-caption"), "3 of 4 Still to paint: 1 region and 3 squares.");
  await load("view=make&n=4");
  await drag("#make-board", 12, 14);
  assert.equal(await address(), "view=make&n=4&rules=regions&regions=AAABCCCBCCCBDDDB");
  assert.match(await text("#make-caption"), /^Many solutions/);
  await ask("#palette [value=B]", "#make-board-2");
  assert.match(await text("#make-caption"), /exactly one solution. Its grade: medium/);
  await ask("#play-it", "s");
  assert.equal(await columnsOn("#play-board"), "1 3 0 2");
});

browserTest("a pasted puzzle is read, and stays text", async () => {
  const paste = async (typed) => {
    await page.$eval("#pasted", (field, value) => Object.assign(field, { value }).id, typed);
    await ask("#read");
  };
  await go("view=make&n=5");
  await paste("<img src=x onerror=alert(1)>");
  assert.match(await text("#paste-answer"), /^That was not read: .*line 1/);
  assert.deepEqual(await all("#paste-answer p *"), []);
  await paste('{"n": 31}');
  assert.match(await text("#paste-answer"), /N = 31/);
  await paste(".*..\n....\n....\n....");
  await ask("#paste-answer .button:last-child");
  assert.equal(await address(), "view=make&n=4&blocked=0,1");
  await paste('{"n": 3, "diags": [[1, 1]]}');
  assert.equal(await address(), "view=make&n=3&blocked=0,1;1,0");
  await paste("AAAB\nCAAB\nCCBB\nCDDB");
  assert.match(await address(), /regions=AAABCAABCCBBCDDB$/);
  await paste("1 1 1 2\n3 1 1 2\n3 3 3 2\n3 4 4 2");
  assert.match(await address(), /regions=AAABCAABCCCBCDDB$/);
  await paste("file:///playground/#view=play&n=5&queens=0,1");
  assert.equal(await address(), "view=make&n=5&queens=0,1");
  await page.setViewport({ width: 320, height: 568 });
  await paste("https://puzz.link/p?starbattle/6/6/1/4ilbhgdnmhou");
  await ask("#play-it", "s");
  assert.equal(await columnsOn("#play-board"), "1 3 5 2 4 0");
  await placesOnScreen(["#play-board"]);
});
