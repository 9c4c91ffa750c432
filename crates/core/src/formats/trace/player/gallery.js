// The solutions seen so far, as a list box. Each leads back to its step.

import { drawQueens, drawSquares } from "./board.js";
import { byId, clamp, html, svg } from "./elements.js";
import { grouped, say } from "./language.js";
import { queensOf } from "./puzzle.js";

// A search can have any number of solutions, so the strip holds only those near the current one.
const MOST_THUMBNAILS = 120;

function drawThumbnail(puzzle, { number, columns }) {
  const queens = queensOf(columns);
  const viewBox = `0 0 ${puzzle.size} ${puzzle.size}`;
  const board = svg("svg", { viewBox }, ...drawSquares(puzzle), ...drawQueens(puzzle, queens));
  const thumbnail = html("div", "thumbnail", board, grouped(number));
  const shownColumns = columns.map((column) => column + puzzle.base).join(" ");
  Object.assign(thumbnail, { id: `solution-${number}`, role: "option" });
  thumbnail.dataset.number = number;
  thumbnail.title = thumbnail.ariaLabel = `${say("solution", number)}: ${shownColumns}`;
  return thumbnail;
}

function mark(gallery, found) {
  for (const thumbnail of gallery.children) {
    thumbnail.setAttribute("aria-selected", Number(thumbnail.dataset.number) === found);
  }
  const current = byId(`solution-${found}`);
  gallery.setAttribute("aria-activedescendant", current?.id ?? "");
  if (found === 0) gallery.scrollLeft = 0;
  if (!current) return;
  const [start, end] = [current.offsetLeft, current.offsetLeft + current.offsetWidth];
  // A thumbnail stays under the pointer that chose it, even if the strip's edge cuts it.
  if (current.matches(":hover")) return;
  gallery.scrollLeft = clamp(end + 4 - gallery.clientWidth, gallery.scrollLeft, start - 4);
}

export function createGallery(search) {
  const gallery = byId("gallery");
  let [first, shown, thumbnails] = [1, null, new Map()];
  return (frame, motion) => {
    const { found } = frame;
    // The heading tells of the thumbnails, which stay when the search is wound back.
    search.hasEnded ||= !frame.calls && frame.position > 0 && !search.isCutShort;
    search.seen = Math.max(search.seen ?? 0, found);
    byId("found").textContent = say(search.hasEnded ? "inAll" : "soFar", search.seen);
    if (found === shown || motion === "hurrying") return;
    shown = found;

    first = clamp(found + 1 - MOST_THUMBNAILS, first, Math.max(found, 1));
    const last = Math.min(search.seen, first + MOST_THUMBNAILS - 1);
    const wanted = search
      .solutions(first, last)
      .filter(({ number }) => first <= number && number <= last);
    const drawn = (solution) =>
      thumbnails.get(solution.number) ?? drawThumbnail(search.puzzle, solution);
    thumbnails = new Map(wanted.map((solution) => [solution.number, drawn(solution)]));
    const items = [...thumbnails.values()];
    const isSame = (item, index) => item === gallery.children[index];
    if (items.length !== gallery.children.length || !items.every(isSame)) {
      const { scrollLeft } = gallery;
      gallery.replaceChildren(...items);
      gallery.scrollLeft = scrollLeft;
    }
    mark(gallery, found);
  };
}
