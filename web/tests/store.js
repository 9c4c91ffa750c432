// The store, its saves and the address, without a browser: `node web/tests/store.js`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fieldsOf, readAddress, spell } from "../src/address.js";
import { marked, refitted, toggled } from "../src/puzzles.js";
import { createSaves } from "../src/saves.js";
import { createStore, MOST_STATES } from "../src/store.js";

const RULES = ["classic", "toroidal", "amazon", "regions"];
const REGIONS = "n=4&rules=regions&regions=AAABCAABCCBBCDDB";
const puzzleAt = (address) => readAddress(address, RULES).puzzle;
const shown = (store) => [spell(store.state().puzzle), store.state().marks];

class Storage extends Map {
  room = Infinity;
  getItem = (key) => this.get(key) ?? null;
  removeItem = (key) => this.delete(key);
  setItem(key, text) {
    if (text.length > this.room) throw new Error("full");
    this.set(key, text);
  }
}
const newTab = (localStorage = new Storage()) => ({ localStorage, sessionStorage: new Storage() });
const visit = (tab, address, onRefusal = assert.fail) =>
  createStore(createSaves(tab, RULES, onRefusal), puzzleAt(address));

test("undo and redo cover every kind of change, also after a reload", () => {
  const tab = newTab();
  let store = visit(tab, "n=4");
  const states = [store.state()];
  for (const change of [
    () => store.mark(".Q"),
    () => store.edit(toggled(store.state().puzzle, "blocks", { row: 3, column: 3 })),
    () => store.choose(puzzleAt("n=5&rules=toroidal")),
    () => store.follow(puzzleAt(REGIONS)),
    () => store.paint("AB"),
    () => store.paint("AAAABBBBCCCCDDDD"),
  ]) {
    change();
    assert.notDeepEqual(store.state(), states.at(-1));
    states.push(store.state());
  }
  store.undo();
  store = visit(tab, REGIONS);
  store.redo();
  assert(!store.canRedo());
  for (const state of states.toReversed()) {
    assert.deepEqual(store.state(), state);
    store.undo();
  }
  store.follow(puzzleAt("n=4"));
  assert.deepEqual([store.canUndo(), store.canRedo()], [false, true]);

  for (let move = 0; move <= MOST_STATES; move += 1) store.mark(move % 2 ? "x" : "Q");
  assert.equal(tab.sessionStorage.get("queenside-history").split("\n").length, MOST_STATES);
});

test("each puzzle keeps its game, in any tab, and an edit takes the game along", () => {
  const tab = newTab();
  const store = visit(tab, "n=4&queens=3,2;2,0");
  store.mark("xQ");
  store.open(puzzleAt(REGIONS));
  assert.deepEqual(shown(store), [REGIONS, ""]);
  store.follow(puzzleAt("queens=2,0;3,2&n=4"));
  assert.equal(store.state().marks, "xQ");
  assert.equal(visit(newTab(tab.localStorage), "n=4&queens=2,0;3,2").state().marks, "xQ");

  const crosses = () => marked(store.state().puzzle, store.state().marks, "x");
  const fixCorner = () =>
    store.edit(toggled(store.state().puzzle, "queens", { row: 0, column: 0 }));
  fixCorner();
  assert.deepEqual([store.state().marks, crosses()], ["xQ", []]);
  fixCorner();
  assert.deepEqual(crosses(), [[0, 0]]);
});

test("neither an edit nor an older tab overwrites a game", () => {
  const tab = newTab();
  const store = visit(tab, "n=4&blocked=3,3");
  store.mark("xxQ");
  store.open(puzzleAt("n=4"));
  store.mark("Q");
  store.edit(puzzleAt("n=4&blocked=3,3"));
  assert.equal(store.state().marks, "Q");
  store.undo();
  assert.deepEqual(shown(store), ["n=4&blocked=3,3", "xxQ"]);

  const other = visit(newTab(tab.localStorage), "n=4");
  other.mark("Qx");
  store.undo();
  assert.deepEqual(shown(store), ["n=4", "Qx"]);
  other.mark("Qxx");
  assert.equal(visit(tab, "n=4").state().marks, "Qxx");
});

test("a choice of size or rules sets aside what it cannot carry", () => {
  const store = visit(newTab(), "n=5&queens=0,0;4,2");
  const choose = (n) => store.choose(refitted(store.state().puzzle, n, "classic"));
  assert.deepEqual([choose(6), store.setAside(5, "classic")], [false, undefined]);
  assert.deepEqual([choose(4), shown(store)], [true, ["n=4&queens=0,0", ""]]);
  store.choose(store.setAside(6, "classic").puzzle);
  assert.equal(shown(store)[0], "n=6&queens=0,0;4,2");
  assert.deepEqual([choose(7), store.setAside(6, "classic")], [false, undefined]);
});

test("a draft becomes the puzzle only when it is whole", () => {
  const store = visit(newTab(), "n=2&queens=0,0");
  for (const draft of ["", "AB.B", "AAAA"]) {
    store.paint(draft);
    assert.deepEqual([store.state().draft, shown(store)[0]], [draft, "n=2&queens=0,0"]);
  }
  store.paint("ABBB");
  assert.deepEqual(
    [store.state().draft, shown(store)[0]],
    [null, "n=2&rules=regions&regions=ABBB"],
  );
  store.mark("x");
  store.paint("AABB");
  assert.equal(store.state().marks, "x");
  for (const draft of ["", "ABAB"]) store.paint(draft);
  assert.equal(store.state().marks, "");
});

test("damage to the storage costs only what it touched", () => {
  const tab = newTab();
  const store = visit(tab, "n=4");
  for (const marks of ["x", "xx", "xxQ"]) store.mark(marks);
  const lines = tab.sessionStorage.get("queenside-history").split("\n");
  const damaged = ["{", "null", "7", '{"name":"n=99","marks":""}', '{"name":"n=4","marks":[]}'];
  tab.sessionStorage.set("queenside-history", lines.toSpliced(2, 1, ...damaged).join("\n"));
  const reloaded = visit(tab, "n=4");
  assert.equal(reloaded.state().marks, "xxQ");
  reloaded.undo();
  assert.equal(reloaded.state().marks, "x");

  tab.localStorage.set("queenside-game:n=2", "Q<x.QQQQ");
  assert.equal(visit(newTab(tab.localStorage), "n=2").state().marks, "Q.x");
});

test("a full or forbidden storage is reported, and play goes on", () => {
  const tab = newTab();
  visit(tab, "n=5").mark("Q");
  [tab.localStorage.room, tab.sessionStorage.room] = [0, 150];
  const forbidden = new Proxy({}, { get: () => assert.fail("forbidden") });
  for (const host of [tab, forbidden]) {
    let refusals = 0;
    const store = visit(host, "n=4", () => {
      refusals += 1;
    });
    store.mark("x");
    store.open(puzzleAt("n=6"));
    store.follow(puzzleAt("n=4"));
    assert.deepEqual([store.state().marks, refusals], ["x", 1]);
  }
  assert.equal(visit(tab, "n=4").state().marks, "x");
  assert.equal(visit(tab, "n=5").state().marks, "Q");
});

test("an address is read as people type it", () => {
  for (const link of [
    "#view=play&n=6&queens=0,1;2,5&blocked=3,3",
    "#view=play&n=６&queens=2，5； 0，1;&blocked=3,3&",
    "?view=play&n=6&queens=0,1;2,5&blocked=3,3&from=mail",
  ]) {
    const { view, puzzle, fault } = readAddress(fieldsOf(new URL(link, "file:///")), RULES);
    assert.deepEqual(
      [view, spell(puzzle), fault],
      ["play", "n=6&queens=0,1;2,5&blocked=3,3", undefined],
    );
  }
});

test("a damaged address names its field, and keeps what comes before it", () => {
  for (const [address, kept, ...words] of [
    ["n=31", "n=8", "badSize", "n", "31"],
    ["n=1e1", "n=8", "badSize", "n", "1e1"],
    ["n=%E2%80%AE4", "n=8", "badSize", "n", "\ufffd4"],
    ["n=4&n=5", "n=4", "repeated", "n", ""],
    ["size=4&n=5", "n=5", "badChoice", null, "size"],
    ["rules=__proto__", "n=8", "badChoice", "rules", "__proto__"],
    ["n=4&rules=amazon&queens=0,4", "n=4&rules=amazon", "badSquare", "queens", "0,4"],
    ["queens=0,0&blocked=1,1;2", "n=8&queens=0,0", "badSquare", "blocked", "2"],
    [`queens=${"9".repeat(20_000)}`, "n=8", "badSquare", "queens", `${"9".repeat(40)}…`],
    ["n=2&rules=regions&regions=AA8B", "n=2", "badLetter", "regions", "8"],
    ["n=2&rules=regions&regions=AAB", "n=2", "badArea", "regions", "3"],
    ["n=2&rules=regions&regions=AZBB", "n=2", "badRegions", "regions", "ABZ"],
    ["n=2&regions=AABB", "n=2", "strayRegions", "regions", "classic"],
  ]) {
    const { view, puzzle, fault } = readAddress(`#view=play&${address}`, RULES);
    assert.deepEqual([view, spell(puzzle), ...fault.slice(0, 3)], ["play", kept, ...words]);
  }
});
