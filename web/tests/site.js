// Serves the built playground to the browser. scripts/test-player sets SITE.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";
import { middleOf, page, use } from "./browser.js";

const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

// The site lies in a folder, as it does on GitHub Pages.
export const files = new Map(
  readdirSync(process.env.SITE, { recursive: true })
    .filter(extname)
    .map((name) => [`/folder/${name}`, readFileSync(join(process.env.SITE, name))]),
);
const server = createServer((request, response) => {
  const [url] = request.url.split("?");
  response.writeHead(files.has(url) ? 200 : 404, {
    "content-type": TYPES[extname(url)] ?? "",
    // Only the core is fetched anew, since a test damages it.
    "cache-control": url.endsWith(".wasm") ? "no-store" : "max-age=3600",
  });
  response.end(files.get(url));
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
after(() => server.close().closeAllConnections());
export const site = `http://127.0.0.1:${server.address().port}/folder/`;

export const idle = () =>
  page.evaluate(async () => {
    while (document.body.matches(".loading, .working")) {
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  });

// Uses each control, and waits for the work that it starts.
export async function ask(...controls) {
  for (const control of controls) {
    await use(control);
    await idle();
  }
}

export async function choose(menu, value) {
  await page.select(menu, value);
  await idle();
}

export async function drag(board, ...squares) {
  for (const [index, square] of squares.entries()) {
    await page.mouse.move(...(await middleOf(`${board}-${square}`)));
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
  await idle();
}

// The query makes the browser load the page even if it is open already.
export async function load(fields, before = "?from=mail#") {
  await page.goto(`${site}index.html${before}${fields}`);
  await idle();
}

// Changes the address of the open page, which is much quicker than loading it.
export async function go(hash) {
  if (!page.url().startsWith(site)) return load(hash);
  await page.evaluate(async (hash) => {
    if (location.hash !== `#${hash}`) {
      location.hash = hash;
      await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    }
    document.activeElement.blur();
    scrollTo(0, 0);
  }, hash);
  await idle();
}

export const address = () => page.evaluate(() => location.hash.slice(1));
export const isShown = (id) => page.evaluate((id) => !document.getElementById(id).hidden, id);

// Returns the column of each queen of a board, from the top.
export const columnsOn = (board) =>
  page.evaluate((board) => {
    const queens = [...document.querySelectorAll(`${board} .queen`)];
    queens.sort((one, other) => one.getAttribute("y") - other.getAttribute("y"));
    return queens.map((queen) => queen.getAttribute("x")).join(" ");
  }, board);
