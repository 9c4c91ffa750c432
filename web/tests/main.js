// Every browser test, in one process, so that the browser starts once.

import { startTests } from "./browser.js";
import "./player.js";

if (process.env.SITE) {
  await import("./page.js");
  await import("./play.js");
  await import("./explore.js");
}
startTests();
