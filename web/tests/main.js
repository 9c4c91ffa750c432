// Every browser test, in one process, so that the browser starts once.

import { startTests } from "../../crates/core/tests/player/browser.js";
import "../../crates/core/tests/player/player.js";

if (process.env.SITE) {
  await import("./page.js");
  await import("./play.js");
  await import("./explore.js");
}
startTests();
