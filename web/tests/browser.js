// A browser, and pages in it. scripts/test-player sets BROWSER, BROWSER_PATH, BUILT and NODE_PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

// Unlike an import, this looks in NODE_PATH.
const puppeteer = createRequire(import.meta.url)("puppeteer-core");

export const isChromium = process.env.BROWSER === "chrome";
const DESKTOP = { width: 1366, height: 768 };
export const PHONES = [
  { width: 390, height: 720 },
  { width: 844, height: 390 },
  { width: 375, height: 553 },
];

const browser = await puppeteer.launch({
  browser: process.env.BROWSER,
  executablePath: process.env.BROWSER_PATH,
  // Chromium's sandbox refuses to run as root.
  args: isChromium
    ? [
        "--disable-gpu",
        "--disable-component-update",
        process.getuid?.() === 0 && "--no-sandbox",
      ].filter(Boolean)
    : [],
  extraPrefsFirefox: { "intl.accept_languages": "en" },
  env: { ...process.env, LANGUAGE: "en" },
  timeout: 120_000,
});
export const folder = mkdtempSync(join(tmpdir(), "queenside-"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

// One tab serves every test, since opening one takes longer than most tests do.
export const page = await browser.newPage();
const requests = [];
const complaints = [];
page.on("console", (message) => complaints.push(message.text()));
page.on("pageerror", (error) => complaints.push(error.message));
page.on("request", (request) => requests.push(request.url()));

// Node ends the run as soon as it has no test left, so none may start before all are known.
const tests = [];
export const browserTest = (name, body) => tests.push([name, body]);

// A test also fails if the page logs or throws anything, or asks for more than its own files.
const FOREIGN = /^(file:(?!.*\.html$)|https?:(?!\/\/127\.0\.0\.1:\d+\/folder\/))/;
export function startTests() {
  for (const [name, body] of tests) {
    test(name, { timeout: 120_000 }, async (context) => {
      complaints.length = requests.length = 0;
      if (page.viewport() !== DESKTOP) await page.setViewport(DESKTOP);
      await body(context);
      assert.deepEqual([...complaints, ...requests.filter((url) => FOREIGN.test(url))], []);
    });
  }
}

export const run = (program, ...words) =>
  execFileSync(join(process.env.BUILT, program), words.map(String), {
    encoding: "utf8",
    maxBuffer: 1 << 28,
    stdio: "pipe",
  });

let files = 0;
export async function openFile(html) {
  files += 1;
  const path = join(folder, `${files}.html`);
  writeFileSync(path, html);
  await page.goto(pathToFileURL(path).href);
}

export const all = (selector, frame = page) =>
  frame.evaluate(
    (selector) =>
      [...document.querySelectorAll(selector)].map((one) =>
        one.textContent.replaceAll("\u00a0", " "),
      ),
    selector,
  );
export const text = async (selector, frame) => (await all(selector, frame))[0];
export const attribute = (selector, name, frame = page) =>
  frame.evaluate(
    (selector, name) => document.querySelector(selector).getAttribute(name),
    selector,
    name,
  );

// Scrolls to an element if need be, and returns its middle. This is one exchange with the browser,
// where Puppeteer's own `click` and `hover` take several.
export const middleOf = (selector) =>
  page.evaluate((selector) => {
    const element = document.querySelector(selector);
    if (!element?.checkVisibility()) throw new Error(`${selector} is not on show`);
    const { top, bottom } = element.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) element.scrollIntoView({ block: "center" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  }, selector);

// Clicks each control that is named by a selector, and presses each other key.
export async function use(...controls) {
  for (const control of controls) {
    if (/^[#.]./.test(control)) await page.mouse.click(...(await middleOf(control)));
    else await page.keyboard.press(control);
  }
}

export const until = (selector, words) =>
  page.waitForFunction(
    (selector, words) => document.querySelector(selector)?.textContent.includes(words),
    { polling: 20, timeout: 30_000 },
    selector,
    words,
  );

// Returns where the elements are, having checked that the screen shows all of each, uncovered.
export async function placesOnScreen(selectors) {
  const { places, faults } = await page.evaluate((selectors) => {
    const elements = selectors.map((selector) => document.querySelector(selector));
    const places = elements.map((element) => element.getBoundingClientRect().toJSON());
    const faults = selectors.filter((_, index) => {
      const { top, left, bottom, right, height } = places[index];
      const hit = document.elementFromPoint((left + right) / 2, bottom - 2);
      const isInside = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
      const isClipped = elements[index].scrollHeight > height + 4;
      return !isInside || height === 0 || isClipped || !elements[index].contains(hit);
    });
    if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
    return { places, faults };
  }, selectors);
  assert.deepEqual(faults, [], JSON.stringify(page.viewport()));
  return places;
}
