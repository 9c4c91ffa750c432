// The pseudocode of both methods. A test that only some puzzles need is listed only for those.

import { byId, html } from "./elements.js";
import { either } from "./language.js";

// Each line is the step that lights it, its indent, and its words, in which stars mark the keywords.
const listings = ({ rules }) => ({
  "recursive-code": [
    ["call", 0, "solve(row):", "solve(row):"],
    [null, 1, "*for* each column, from the left:", "*对于*从左到右的每一列："],
    ["blocked", 2, "*if* it is blocked: skip it", "*若*该格被禁用：跳过"],
    ["fixed", 2, "*if* a fixed queen attacks it: skip it", "*若*受固定皇后攻击：跳过"],
    ["queen", 2, "*if* the square is unsafe: skip it", "*若*该格不安全：跳过"],
    ["place", 2, "place a queen", "放下皇后"],
    ["solution", 2, "*if* last row: report a solution", "*若*已是最后一行：报告一个解"],
    ["descend", 2, "*else*: solve(row + 1)", "*否则：*solve(row + 1)"],
    ["remove", 2, "lift the queen", "拿起皇后"],
    ["return", 1, "*return*", "*返回*"],
  ],
  "stack-code": [
    ["call", 0, "push the first row's nodes", "首行的结点入栈"],
    ["return", 0, "*while* there is a top node:", "*当*栈不空时，看栈顶结点："],
    ["remove", 1, "*if* placed: lift, unmark, pop", "*若*已放置：拿起，清除标记，出栈"],
    ["blocked", 1, "*else if* it is blocked: pop", "*否则若*该格被禁用：出栈"],
    ["fixed", 1, "*else if* a fixed queen attacks it: pop", "*否则若*受固定皇后攻击：出栈"],
    rules === "classic"
      ? ["queen", 1, "*else if* one of its lines is taken: pop", "*否则若*列或对角线已被占：出栈"]
      : ["queen", 1, "*else if* a queen above attacks it: pop", "*否则若*受上方皇后攻击：出栈"],
    ["place", 1, "*else*: place, mark, set placed", "*否则：*放下，做标记，记为已放置"],
    ["solution", 2, "*if* last row: report a solution", "*若*已是最后一行：报告一个解"],
    ["descend", 2, "*else*: push the next row's nodes", "*否则：*下一行的结点入栈"],
    ["end", 0, "done", "结束"],
  ],
});

function drawLine([step, indent, ...words]) {
  const parts = either(...words).split("*");
  const text = parts.map((part, index) => (index % 2 ? html("b", "", part) : part));
  const line = html("li", "", ...text);
  line.style.setProperty("--indent", indent);
  line.dataset.step = step;
  return line;
}

function light(id, step) {
  for (const line of byId(id).children) {
    if (line.dataset.step === step) line.setAttribute("aria-current", "step");
    else line.removeAttribute("aria-current");
  }
}

export function createListings(puzzle) {
  const isNeeded = ([step]) => !["blocked", "fixed"].includes(step) || puzzle[step].length > 0;
  for (const [id, lines] of Object.entries(listings(puzzle))) {
    byId(id).replaceChildren(...lines.filter(isNeeded).map(drawLine));
  }
  return ({ step: { event, reason, row }, nodes }) => {
    const test = reason === "excluded" ? "blocked" : reason;
    const step = event === "call" && row > 0 ? "descend" : (test ?? event);
    light("recursive-code", step);
    light("stack-code", event === "return" && !nodes ? "end" : step);
  };
}
