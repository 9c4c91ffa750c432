// The buttons of every view: what a click on a square does, and Clear, Undo, Redo and Share.

import { writeAddress } from "./address.js";
import { tell } from "./message.js";
import { byId, connect, dim } from "./player/elements.js";
import { say } from "./player/language.js";
import { hasGivens, toggled, withoutGivens } from "./puzzles.js";

const KINDS = { queen: "queens", cross: "blocks" };
const TOOLS_ON_SHOW = "main > :not([hidden]) :is(.tools, .controls)";
const MILLISECONDS_OF_COPIED = 2500;

export function mountToolbar(page) {
  const { store } = page;
  const wide = matchMedia("(width >= 1100px) and (height >= 480px)");
  let [tool, clearing, isCopied] = ["queen", null, false];
  const clearGivens = {
    words: "clear",
    isIdle: () => !hasGivens(store.state().puzzle),
    run: () => store.open(withoutGivens(store.state().puzzle)),
  };

  // A view that has its own `clearing` also has its own use for a click.
  function draw(view) {
    const place = wide.matches ? byId("setup") : document.querySelector(TOOLS_ON_SHOW);
    if (byId("toolbar").parentElement !== place) place.append(byId("toolbar"));
    clearing = view.clearing ?? clearGivens;
    for (const name of Object.keys(KINDS)) {
      Object.assign(byId(`${name}-tool`), {
        ariaPressed: name === tool,
        hidden: "clearing" in view,
      });
    }
    byId("clear").lastElementChild.textContent = say(clearing.words);
    byId("clear").title = say(`${clearing.words}Label`);
    byId("share").lastElementChild.textContent = say(isCopied ? "copied" : "share");
    dim("clear", clearing.isIdle());
    dim("undo", !store.canUndo());
    dim("redo", !store.canRedo());
  }

  function showCopied(isShown) {
    isCopied = isShown;
    page.draw();
  }

  async function share() {
    const link = new URL(writeAddress(page.view, store.state().puzzle), location.href);
    try {
      await navigator.clipboard.writeText(link.href);
      showCopied(true);
      setTimeout(showCopied, MILLISECONDS_OF_COPIED, false);
    } catch {
      tell(["copyByHand"]);
    }
  }

  const take = (name) => () => {
    tool = name;
    page.draw();
  };
  const { undo, redo } = store;
  connect({ "queen-tool": take("queen"), "cross-tool": take("cross") });
  connect({ clear: () => clearing.run(), undo, redo, share });
  wide.addEventListener("change", () => page.draw());

  const edit = (square, name = tool) =>
    store.edit(toggled(store.state().puzzle, KINDS[name], square));
  return { draw, edit };
}
