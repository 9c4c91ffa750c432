// Runs the searches that may be long, away from the page.

import { startCore } from "./core.js";

const progress = (fraction, secondsLeft) => postMessage({ progress: { fraction, secondsLeft } });
let core = null;

addEventListener("message", async ({ data: { module, request } }) => {
  try {
    core ??= await startCore(module, progress);
    postMessage({ value: core(request) });
  } catch (error) {
    postMessage({ error: error.message });
  }
});
