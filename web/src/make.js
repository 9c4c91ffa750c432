// The Make view: regions painted by hand or a pasted puzzle, with its solutions and its grade.

import { createGrid } from "./grid.js";
import { drawLetters } from "./groups.js";
import { mountPaste } from "./paste.js";
import { drawBoard, drawQueens } from "./player/board.js";
import { byId, connect, dim, html } from "./player/elements.js";
import { say } from "./player/language.js";
import { conflictNote, NO_SOLUTION, note, showCaption } from "./player/narration.js";
import {
  BLANK,
  blanksIn,
  hasGivens,
  LETTERS,
  loosest,
  regionLetters,
  regionsIn,
  signAt,
  withSign,
} from "./puzzles.js";

function captionOf({ board, grade }, { puzzle, draft }) {
  const isBare = draft === null && !puzzle.regions && !hasGivens(puzzle);
  if (draft === "" || isBare) return note("faint", "paint", "paintSentence");
  if (draft) {
    const heading = ["queensOf", regionsIn(draft), board.size];
    const left = [board.size - regionsIn(draft), blanksIn(draft, board.size)];
    return note("faint", heading, "stillToPaint", ...left);
  }
  if (board.conflict.length) return conflictNote(board);
  if (!grade.solutions) return note("faint", "grading", "gradingSentence");
  if (grade.solutions === "none") return NO_SOLUTION;
  if (grade.solutions === "many") return note("gold", "manyGrade", "manySentence");
  return note("good", grade.difficulty, "oneSentence", grade.difficulty);
}

export function createMake(page) {
  const { store } = page;
  const fitGrid = createGrid(byId("make-board"), { tap: (square) => drag([square], true), drag });
  // The brush is a region's letter, or else empty for one that follows the start of the stroke.
  let [brush, sketch, canvas] = ["", null, null];

  function load() {
    const { size } = page.board;
    if (canvas?.size === size) return;
    [brush, sketch, canvas] = ["", null, page.describe(loosest(size, "regions"))];
    const swatches = canvas.colours.map((background, region) => {
      const swatch = html("button", "button", LETTERS[region]);
      swatch.style.background = background;
      return Object.assign(swatch, { value: LETTERS[region] });
    });
    byId("palette").replaceChildren(byId("any-region"), ...swatches);
  }

  function draw() {
    const draft = sketch ?? store.state().draft;
    const regionOf = (square) => LETTERS.indexOf(signAt(draft, canvas.size, square));
    const linesOf = (square) => [square.row, square.column, regionOf(square)];
    const board = draft === null ? page.board : { ...canvas, linesOf };
    const layers = [...drawLetters(board), ...drawQueens(board, board.fixed)];
    drawBoard(byId("make-board").firstElementChild, board, ...layers);
    showCaption(byId("make-caption"), captionOf(page, store.state()));
    fitGrid(board);
    for (const swatch of byId("palette").children) {
      swatch.ariaPressed = swatch.value === brush;
      if (swatch.value) swatch.ariaLabel = say("region", swatch.value);
    }
    dim("play-it", store.state().draft !== null);
  }

  function drag(squares, isOver) {
    const { puzzle, draft } = store.state();
    const before = draft ?? regionLetters(puzzle);
    const start = signAt(before, puzzle.n, squares[0]);
    const unused = [...LETTERS.slice(0, puzzle.n)].find((letter) => !before.includes(letter));
    const letter = brush || (start === BLANK ? (unused ?? LETTERS[puzzle.n - 1]) : start);
    const after = withSign(before, puzzle.n, squares, letter);
    sketch = isOver ? null : after;
    if (isOver) store.paint(after);
    draw();
  }

  byId("palette").addEventListener("click", ({ target }) => {
    brush = target.closest("button")?.value ?? brush;
    draw();
  });
  const playIt = () => {
    page.goTo("play");
    scrollTo(0, 0);
  };
  connect({ "play-it": playIt });
  mountPaste(page);

  return {
    load,
    draw,
    clearing: {
      words: "wipe",
      isIdle: () => store.state().draft === "",
      run: () => store.paint(""),
    },
  };
}
