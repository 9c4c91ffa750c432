// Runs long jobs in workers. Each lane has a worker and one task at a time, so that a count goes on
// beside a hint. A slow task shows in the place of its view's caption, where it moves no control.

import { tell } from "./message.js";
import { byId } from "./player/elements.js";
import { say } from "./player/language.js";

// Most tasks end sooner than this, and a bar that flashed up for them would only distract.
const MILLISECONDS_BEFORE_BAR = 250;

function drawProgress({ words, progress }) {
  const { fraction, secondsLeft } = progress ?? {};
  byId("task-text").textContent = say(words);
  if (progress) byId("progress").value = fraction;
  else byId("progress").removeAttribute("value");
  // A forecast from less than a hundredth of the work can be far too short.
  const isKnown = fraction >= 0.01 && !Number.isNaN(secondsLeft);
  const left = isKnown ? ` · ${say("timeLeft", secondsLeft)}` : "";
  byId("progress-text").textContent = progress ? `${Math.floor(100 * fraction)}%${left}` : "";
}

// `currentView()` gives the name of the view on show.
export function createTasks(module, currentView) {
  // Each has its `words`, `view`, `progress` and `stop`, and `isSlow` once it needs the bar.
  const running = new Set();
  const slowIn = (name) =>
    [...running].findLast(({ isSlow, view = name }) => isSlow && view === name);

  function draw() {
    const task = slowIn(currentView());
    const caption = document.querySelector("main > :not([hidden]) .caption");
    document.body.classList.toggle("working", running.size > 0);
    for (const link of byId("views").children) {
      link.classList.toggle("busy", Boolean(slowIn(link.dataset.view)?.view));
    }
    byId("task").hidden = !task;
    if (task) drawProgress(task);
    if (task && caption.nextElementSibling !== byId("task")) caption.after(byId("task"));
  }

  // The lane's tasks show in `view`, or without one in whichever is open.
  function lane(view) {
    let [worker, task] = [null, null];

    function ask(request) {
      task.progress = null;
      worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      worker.postMessage({ module, request });
      return new Promise((resolve, reject) => {
        worker.onerror = () => reject(new Error(say("noWorker")));
        worker.onmessage = ({ data }) => {
          if (data.error) return reject(new Error(data.error));
          if (!data.progress) return resolve(data.value);
          task.progress = data.progress;
          draw();
        };
      });
    }

    function finish() {
      const { timer, onEnd } = task;
      clearTimeout(timer);
      running.delete(task);
      task = null;
      onEnd?.();
      draw();
    }

    // A busy worker cannot hear a message, so it is ended. Its task then waits for good, and is freed.
    function stop() {
      if (!task) return;
      if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
      worker = null;
      finish();
    }

    // `work` gets a function that asks the worker, and may return one to run once it has ended.
    // `onEnd` runs however it ends.
    async function run(words, work, onEnd) {
      stop();
      task = { words, view, stop, onEnd };
      task.timer = setTimeout(() => {
        task.isSlow = true;
        draw();
      }, MILLISECONDS_BEFORE_BAR);
      running.add(task);
      draw();
      try {
        const afterwards = await work(ask);
        finish();
        afterwards?.();
      } catch (error) {
        stop();
        tell(["failed", error.message]);
      }
    }

    return { run, stop };
  }

  function stopAll() {
    for (const { stop, words, isSlow } of running) {
      stop();
      if (isSlow && words === "counting") tell(["countStopped"]);
    }
  }

  const stopShown = () => slowIn(currentView())?.stop();
  byId("stop").addEventListener("click", stopShown);
  addEventListener("keydown", ({ key }) => key === "Escape" && stopShown());
  return { lane, stopAll, draw };
}
