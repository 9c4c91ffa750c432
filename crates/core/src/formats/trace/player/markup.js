// The player's elements, for the offline page and the playground alike. Page Up and Page Down are
// what a presenter's remote sends.

const iconButton = (id, keys, label, chinese, d) => `
  <button id="${id}" type="button" class="icon" aria-keyshortcuts="${keys}" aria-label="${label}" data-zh-label="${chinese}">
    <svg viewBox="0 0 24 24" aria-hidden="true"><path fill-rule="evenodd" d="${d}" /></svg>
  </button>`;

export const SWITCHES_MARKUP = `
  <button id="language" type="button" class="icon" aria-keyshortcuts="L" aria-label="切换到中文" data-zh-label="Switch to English" data-zh="EN">中</button>
  ${iconButton("theme", "T", "Light or dark", "浅色或深色", "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 2v14a7 7 0 0 1 0-14z")}`;

export const PLAYER_MARKUP = `
  <section class="stage" aria-label="Board" data-zh-label="棋盘">
    <div id="player-board" class="board"><svg id="board" role="img"></svg></div>
    <p id="narration" class="caption"><strong id="event"></strong> <span id="sentence"></span></p>
  </section>

  <section class="controls card line" aria-label="Controls" data-zh-label="播放控制">
    <div class="buttons line">
      ${iconButton("start", "Home", "Go to the start", "回到开头", "M5 5h2.5v14H5zM19 5v14l-10-7z")}
      ${iconButton("previous-solution", "P", "Previous solution", "上一个解", "M12 6v12l-8-6zM20 6v12l-8-6z")}
      ${iconButton("back", "ArrowLeft PageUp", "Step back", "上一步", "M15 4.5 7.5 12 15 19.5l1.8-1.8L11.1 12l5.7-5.7z")}
      ${iconButton("play", "Space", "Play", "播放", "")}
      ${iconButton("forward", "ArrowRight PageDown", "Step forward", "下一步", "m9 4.5 7.5 7.5L9 19.5l-1.8-1.8 5.7-5.7-5.7-5.7z")}
      ${iconButton("next-solution", "N", "Next solution", "下一个解", "M12 6v12l8-6zM4 6v12l8-6z")}
      ${iconButton("end", "End", "Go to the end", "跳到结尾", "M16.5 5H19v14h-2.5zM5 5v14l10-7z")}
    </div>
    <div class="track">
      <svg id="marks" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true"></svg>
      <input id="scrubber" type="range" min="0" value="0" aria-label="Step" data-zh-label="步数" />
    </div>
    <span id="position"></span>
    <select id="speed" aria-label="Speed" data-zh-label="速度"></select>
  </section>

  <section class="method recursive card">
    <div class="listing"><h2 data-zh="递归">Recursion</h2><ol id="recursive-code" class="code"></ol></div>
    <div class="state">
      <h3><b data-zh="调用栈">Call stack</b> <span id="call-depth"></span></h3>
      <ol id="calls" class="levels"></ol>
    </div>
    <div class="memory"><p id="recursive-aside" class="aside"></p></div>
  </section>

  <section class="method stack card">
    <div class="listing"><h2 data-zh="显式栈">Explicit stack</h2><ol id="stack-code" class="code"></ol></div>
    <div class="state">
      <h3>
        <b data-zh="栈">Stack</b>
        <span class="key">
          <svg viewBox="0 0 1 1" aria-hidden="true"><use href="#queen" /></svg> <span data-zh="已放置">placed</span>
          <i class="top"></i> <span data-zh="栈顶">top</span>
        </span>
        <span id="stack-height"></span>
      </h3>
      <ol id="nodes" class="levels"></ol>
    </div>
    <div class="memory">
      <dl id="arrays" class="arrays">
        <dt data-zh="列">columns</dt><dd id="columns"></dd>
        <dt data-zh="对角线 /">diagonals /</dt><dd id="rising"></dd>
        <dt data-zh="对角线 \\">diagonals \\</dt><dd id="falling"></dd>
      </dl>
      <p id="stack-aside" class="aside"></p>
    </div>
  </section>

  <section class="solutions line">
    <h2><b data-zh="解">Solutions</b> <span id="found"></span></h2>
    <div id="gallery" class="line" role="listbox" aria-orientation="horizontal" tabindex="0" aria-label="Solutions" data-zh-label="解"></div>
  </section>
  <dl class="totals">
    <div><dt data-zh="已试格子">squares tried</dt><dd id="tried"></dd></div>
    <div><dt data-zh="放置次数">queens placed</dt><dd id="placed"></dd></div>
    <div><dt data-zh="最深调用">deepest call</dt><dd id="deepest"></dd></div>
    <div><dt data-zh="最大栈高">tallest stack</dt><dd id="tallest"></dd></div>
  </dl>

  <footer>
    <ul id="legend" class="legend"></ul>
    <ul class="legend keys">
      <li><kbd>Space</kbd><span data-zh="播放">play</span></li>
      <li><kbd>←</kbd><kbd>→</kbd><span data-zh="单步">step</span></li>
      <li><kbd>P</kbd><kbd>N</kbd><span data-zh="上一个、下一个解">previous, next solution</span></li>
      <li><kbd>Home</kbd><kbd>End</kbd><span data-zh="开头、结尾">start, end</span></li>
      <li><kbd>−</kbd><kbd>+</kbd><span data-zh="速度">speed</span></li>
      <li><kbd>T</kbd><span data-zh="深浅色">light or dark</span></li>
      <li><kbd>L</kbd><span data-zh="English">中文</span></li>
    </ul>
  </footer>`;
