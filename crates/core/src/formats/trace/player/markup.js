// The player's elements, for the offline page and the playground alike. `translate` fills in the
// words.

const iconButton = (id, label, key, paths) => `
  <button id="${id}" type="button" class="icon" data-label="${label}" data-key="${key}">
    <svg viewBox="0 0 24 24" aria-hidden="true">${paths}</svg>
  </button>`;
const shape = (d, className = "") => `<path class="${className}" d="${d}" />`;
const totalEntry = (id) => `<div><dt data-say="${id}"></dt><dd id="${id}"></dd></div>`;
const keyEntry = (words, ...keys) =>
  `<li>${keys.map((key) => `<kbd>${key}</kbd>`).join("")}<span data-say="${words}"></span></li>`;

const HALF_DISC = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 2v14a7 7 0 0 1 0-14z";
const PLAY_OR_PAUSE =
  shape("M8 5v14l12-7z", "when-paused") + shape("M6 5h4v14H6zM14 5h4v14h-4z", "when-playing");

export const SWITCHES_MARKUP = `
  <button id="language" type="button" class="icon" data-label="language" data-key="L" data-say="otherLanguage"></button>
  ${iconButton("theme", "theme", "T", `<path fill-rule="evenodd" d="${HALF_DISC}" />`)}`;

export const PLAYER_MARKUP = `
  <section class="stage" data-label="board">
    <div id="player-board" class="board"><svg id="board" role="img"></svg></div>
    <p id="narration" class="caption"><strong id="event"></strong> <span id="sentence"></span></p>
  </section>

  <section class="controls card line" data-label="controls">
    <div class="buttons line">
      ${iconButton("start", "toStart", "Home", shape("M5 5h2.5v14H5zM19 5v14l-10-7z"))}
      ${iconButton("previous-solution", "previousSolution", "P", shape("M12 6v12l-8-6zM20 6v12l-8-6z"))}
      ${iconButton("back", "back", "←", shape("M15 4.5 7.5 12 15 19.5l1.8-1.8L11.1 12l5.7-5.7z"))}
      ${iconButton("play", "play", "Space", PLAY_OR_PAUSE)}
      ${iconButton("forward", "forward", "→", shape("m9 4.5 7.5 7.5L9 19.5l-1.8-1.8 5.7-5.7-5.7-5.7z"))}
      ${iconButton("next-solution", "nextSolution", "N", shape("M12 6v12l8-6zM4 6v12l8-6z"))}
      ${iconButton("end", "toEnd", "End", shape("M16.5 5H19v14h-2.5zM5 5v14l10-7z"))}
    </div>
    <div class="track">
      <svg id="marks" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true"></svg>
      <input id="scrubber" type="range" min="0" value="0" data-label="step" />
    </div>
    <span id="position"></span>
    <select id="speed" data-label="speed" data-key="− +"></select>
  </section>

  <section class="method recursive card">
    <div class="listing"><h2 data-say="recursion"></h2><ol id="recursive-code" class="code"></ol></div>
    <div class="state">
      <h3><b data-say="callStack"></b> <span id="call-depth"></span></h3>
      <ol id="calls" class="levels"></ol>
    </div>
    <div class="memory"><p id="recursive-aside" class="aside"></p></div>
  </section>

  <section class="method stack card">
    <div class="listing"><h2 data-say="explicitStack"></h2><ol id="stack-code" class="code"></ol></div>
    <div class="state">
      <h3>
        <b data-say="stack"></b>
        <span class="key">
          <svg viewBox="0 0 1 1" aria-hidden="true"><use href="#queen" /></svg> <span data-say="placedNode"></span>
          <i class="top"></i> <span data-say="topNode"></span>
        </span>
        <span id="stack-height"></span>
      </h3>
      <ol id="nodes" class="levels"></ol>
    </div>
    <div class="memory">
      <dl id="arrays" class="arrays">
        <dt data-say="columns"></dt><dd id="columns"></dd>
        <dt data-say="rising"></dt><dd id="rising"></dd>
        <dt data-say="falling"></dt><dd id="falling"></dd>
      </dl>
      <p id="stack-aside" class="aside" data-say="asksQueens"></p>
    </div>
  </section>

  <section class="solutions line">
    <h2><b data-say="solutions"></b> <span id="found"></span></h2>
    <div id="gallery" class="line" role="listbox" aria-orientation="horizontal" tabindex="0" data-label="solutions"></div>
  </section>
  <dl class="totals">${["tried", "placed", "deepest", "tallest"].map(totalEntry).join("")}</dl>

  <footer>
    <ul id="legend" class="legend"></ul>
    <ul class="legend keys">
      ${keyEntry("keyPlay", "Space")} ${keyEntry("keyStep", "←", "→")} ${keyEntry("keySolution", "P", "N")}
      ${keyEntry("keyEnds", "Home", "End")} ${keyEntry("keySpeed", "−", "+")}
      ${keyEntry("keyTheme", "T")} ${keyEntry("keyLanguage", "L")}
    </ul>
  </footer>`;
