// Runs one task at a time in a worker, with its progress and a button that stops it.

import { tell } from "./message.js";
import { byId } from "./player/elements.js";
import { say } from "./player/language.js";

// Most tasks end sooner than this, and a bar that flashed up for them would only distract.
const MILLISECONDS_BEFORE_BAR = 250;

export function createTasks(module) {
  let [worker, running] = [null, null];

  function showProgress({ fraction, secondsLeft }) {
    byId("progress").value = fraction;
    // A forecast from less than a hundredth of the work can be far too short.
    const isKnown = fraction >= 0.01 && !Number.isNaN(secondsLeft);
    const left = isKnown ? ` · ${say("timeLeft", secondsLeft)}` : "";
    byId("progress-text").textContent = `${Math.floor(100 * fraction)}%${left}`;
  }

  function ask(request) {
    byId("progress").removeAttribute("value");
    byId("progress-text").textContent = "";
    worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.postMessage({ module, request });
    return new Promise((resolve, reject) => {
      worker.onerror = () => reject(new Error(say("noWorker")));
      worker.onmessage = ({ data }) => {
        if (data.progress) showProgress(data.progress);
        else if (data.error) reject(new Error(data.error));
        else resolve(data.value);
      };
    });
  }

  function finish() {
    clearTimeout(running.timer);
    running.onEnd?.();
    running = null;
    byId("task").hidden = true;
    document.body.classList.remove("working");
  }

  // A busy worker cannot hear a message, so it is ended. Its task then waits for good, and is freed.
  function stop() {
    if (!running) return;
    if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
    worker = null;
    finish();
  }

  // `task` gets a function that sends a request to the worker. `onEnd` runs however the task ends.
  async function run(words, task, onEnd) {
    stop();
    tell();
    byId("task-text").dataset.say = words;
    byId("task-text").textContent = say(words);
    document.body.classList.add("working");
    const showBar = () => byId("task").removeAttribute("hidden");
    running = { timer: setTimeout(showBar, MILLISECONDS_BEFORE_BAR), onEnd };
    try {
      const afterwards = await task(ask);
      finish();
      afterwards?.();
    } catch (error) {
      stop();
      tell(() => say("failed", error.message));
    }
  }

  byId("stop").addEventListener("click", stop);
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    stop();
    tell();
  });
  return { run, stop };
}
