// The solutions found so far. Each is a button that leads back to its step.

import { drawQueens, drawSquares } from "./board.js";
import { byId, grouped, html, svg } from "./elements.js";

export function createGallery(trace, seek) {
  const gallery = byId("gallery");
  const thumbnails = [];

  function addThumbnail() {
    const index = trace.solutionFrames[thumbnails.length];
    const queens = trace.queensAt(trace.frames[index]);
    const viewBox = `0 0 ${trace.size} ${trace.size}`;
    const board = svg("svg", { viewBox }, ...drawSquares(trace), ...drawQueens(trace, queens));
    const number = thumbnails.length + 1;
    const button = html("button", "thumbnail", board, number);
    const columns = queens.map(({ column }) => column + trace.base).join(" ");
    button.title = `Solution ${number}: ${columns}`;
    button.setAttribute("aria-label", button.title);
    button.addEventListener("click", () => seek(index));
    thumbnails.push(button);
    gallery.append(button);
  }

  let shown = null;
  return ({ found }) => {
    if (found === shown) return;
    shown = found;
    while (thumbnails.length < found) addThumbnail();
    for (const [index, button] of thumbnails.entries()) button.hidden = index >= found;
    byId("found").textContent = `${found === 0 ? "none" : grouped(found)} so far`;
    gallery.scrollLeft = gallery.scrollWidth;
  };
}
