// Lies over a board and lets the pointer or the keyboard choose squares. It is one Tab stop.

import { clamp, html } from "./player/elements.js";
import { say } from "./player/language.js";
import { allSquares, among, isAt } from "./player/puzzle.js";
import { isMenuKey, onKey } from "./player/switches.js";
import { LETTERS } from "./puzzles.js";

const MOVES = { arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1] };
const TOOL_KEYS = { q: "queen", x: "cross" };

// The squares after `from` on the way to `to`, which a quick hand passes between two events.
function between(from, to) {
  const [down, right] = [to.row - from.row, to.column - from.column];
  const length = Math.max(Math.abs(down), Math.abs(right));
  return Array.from({ length }, (_, at) => ({
    row: from.row + Math.round((down * (at + 1)) / length),
    column: from.column + Math.round((right * (at + 1)) / length),
  }));
}

// - `tap(square, tool)` gets a tool only from the right button, Q or X.
// - `drag(squares, isOver)`, if there is one, hears of a stroke as it grows.
// - With `isPlayer`, Space and a click leave the keys to the player, which steps with the arrows.
// The result fits the grid to a puzzle, where `describe(square)` may say more about a square.
export function createGrid(board, { tap, drag, isPlayer }) {
  const grid = Object.assign(html("div", "squares"), { role: "grid", tabIndex: 0 });
  grid.ariaLabel = "Squares. The arrow keys move, Q is for a queen and X for a cross.";
  grid.dataset.zhLabel = "棋盘格。方向键移动，Q 放皇后，X 打叉。";
  grid.classList.toggle("dragged-on", Boolean(drag));
  board.append(grid);
  let [size, cells, cursor] = [0, [], { row: 0, column: 0 }];
  let [stroke, hasDragged] = [null, false];

  function moveTo(row, column) {
    grid.querySelector(".here")?.classList.remove("here");
    cursor = { row: clamp(0, row, size - 1), column: clamp(0, column, size - 1) };
    const cell = cells[cursor.row * size + cursor.column];
    cell.classList.add("here");
    grid.setAttribute("aria-activedescendant", cell.id);
  }

  function moveToCell(cell) {
    const index = cells.indexOf(cell);
    if (index >= 0) moveTo(Math.floor(index / size), index % size);
    return index >= 0;
  }

  function onClick(event, tool) {
    event.preventDefault();
    if (hasDragged) return;
    stroke = null;
    if (isPlayer) grid.blur();
    if (moveToCell(event.target)) tap(cursor, tool);
  }

  function onStroke({ type, isPrimary, clientX, clientY }) {
    if (!stroke || !isPrimary) return;
    const [squares, last] = [stroke, cursor];
    if (type !== "pointermove") {
      stroke = null;
      if (hasDragged) drag(squares, true);
      // The click that ends a stroke comes before this, and is no tap.
      setTimeout(() => {
        hasDragged = false;
      });
    } else if (moveToCell(document.elementFromPoint(clientX, clientY)) && !isAt(last, cursor)) {
      squares.push(...between(last, cursor));
      hasDragged = true;
      drag(squares, false);
    }
  }

  grid.addEventListener("pointerdown", ({ target, button, isPrimary }) => {
    if (drag && isPrimary && button === 0 && moveToCell(target)) stroke = [cursor];
  });
  for (const type of ["pointermove", "pointerup", "pointercancel"])
    addEventListener(type, onStroke);
  grid.addEventListener("click", (event) => onClick(event));
  grid.addEventListener("contextmenu", (event) => onClick(event, "cross"));
  grid.addEventListener("keydown", ({ key }) => key === "Escape" && grid.blur());

  // Outside the player, an arrow brings the focus to the board on show.
  onKey((key, target) => {
    const [move, tool] = [MOVES[key], TOOL_KEYS[key]];
    const isDrawnIn = move && !isPlayer && board.offsetParent && !isMenuKey(key, target);
    const isOwn = move || tool || key === "enter" || (key === "space" && !isPlayer);
    if (!(target === grid ? isOwn : isDrawnIn)) return;
    return () => {
      grid.focus();
      grid.classList.remove("pointed-at");
      if (move) moveTo(cursor.row + move[0], cursor.column + move[1]);
      else tap(cursor, tool);
    };
  }, true);

  return (puzzle, describe = () => null) => {
    const squares = allSquares(puzzle.size);
    if (size !== puzzle.size) {
      [size, stroke, hasDragged] = [puzzle.size, null, false];
      const withRole = (role, ...children) => Object.assign(html("div", "", ...children), { role });
      cells = squares.map((_, at) =>
        Object.assign(withRole("gridcell"), { id: `${board.id}-${at}` }),
      );
      const rowAt = (_, row) => withRole("row", ...cells.slice(row * size, (row + 1) * size));
      grid.replaceChildren(...Array.from({ length: size }, rowAt));
      moveTo(cursor.row, cursor.column);
    }
    for (const [index, square] of squares.entries()) {
      const letter = puzzle.rules === "regions" && LETTERS[puzzle.linesOf(square)[2]];
      const facts = [
        among(puzzle.fixed, square) && say("markFixed"),
        among(puzzle.blocked, square) && say("markBlocked"),
        letter && say("region", letter),
        describe(square),
      ];
      cells[index].title = [puzzle.name(square), ...facts.filter(Boolean)].join(" · ");
    }
  };
}
