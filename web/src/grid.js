// Lies over a board and lets the pointer or the keyboard choose squares. It is one Tab stop.

import { clamp, html } from "./player/elements.js";
import { say } from "./player/language.js";
import { allSquares, among } from "./player/puzzle.js";

const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const TOOL_KEYS = { q: "queen", x: "cross" };

// Returns the squares with `square` added, or taken out if it was there.
export const toggled = (squares, square) =>
  among(squares, square) ? without(squares, square) : [...squares, square];
export const without = (squares, square) => squares.filter((other) => !among([square], other));

// `choose(square, tool)` gets no tool if the one that is selected should act. The result is a
// function that fits the grid to a puzzle, where `describe(square)` may say more about a square.
export function createGrid(board, choose) {
  const grid = Object.assign(html("div", "squares"), { role: "grid", tabIndex: 0 });
  grid.dataset.label = "boardKeys";
  board.append(grid);
  let [size, cells, cursor] = [0, [], { row: 0, column: 0 }];

  function moveTo(row, column) {
    grid.querySelector(".here")?.classList.remove("here");
    cursor = { row: clamp(0, row, size - 1), column: clamp(0, column, size - 1) };
    const cell = cells[cursor.row * size + cursor.column];
    cell.classList.add("here");
    grid.setAttribute("aria-activedescendant", cell.id);
  }

  function onPointer(event, tool) {
    const index = cells.indexOf(event.target);
    if (index < 0) return;
    event.preventDefault();
    moveTo(Math.floor(index / size), index % size);
    choose(cursor, tool);
  }

  // A click leaves the keys to the page, where the arrows step through the search.
  grid.addEventListener("mousedown", (event) => {
    event.preventDefault();
    document.activeElement.blur();
  });
  grid.addEventListener("click", (event) => onPointer(event));
  grid.addEventListener("contextmenu", (event) => onPointer(event, "cross"));
  grid.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [move, tool] = [MOVES[event.key], TOOL_KEYS[event.key.toLowerCase()]];
    if (move) moveTo(cursor.row + move[0], cursor.column + move[1]);
    else if (tool || event.key === "Enter" || event.key === " ") choose(cursor, tool);
    else return;
    event.preventDefault();
  });

  return (puzzle, describe = () => null) => {
    const squares = allSquares(puzzle.size);
    if (size !== puzzle.size) {
      size = puzzle.size;
      const withRole = (role, ...children) => Object.assign(html("div", "", ...children), { role });
      cells = squares.map((_, at) =>
        Object.assign(withRole("gridcell"), { id: `${board.id}-${at}` }),
      );
      const rowAt = (_, row) => withRole("row", ...cells.slice(row * size, (row + 1) * size));
      grid.replaceChildren(...Array.from({ length: size }, rowAt));
      moveTo(cursor.row, cursor.column);
    }
    for (const [index, square] of squares.entries()) {
      const facts = [
        among(puzzle.fixed, square) && say("markFixed"),
        among(puzzle.blocked, square) && say("markBlocked"),
        puzzle.rules === "regions" && say("regionNumber", puzzle.linesOf(square)[2] + 1),
        describe(square),
      ];
      cells[index].title = [puzzle.name(square), ...facts.filter(Boolean)].join(" · ");
    }
  };
}
