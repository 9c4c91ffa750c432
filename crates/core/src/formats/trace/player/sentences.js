// What the player says of each step, and of each kind of attack.

import { grouped, plural } from "./language.js";

const ATTACKS = {
  row: ["shares a row with", "在同一行"],
  column: ["shares a column with", "在同一列"],
  diagonal: ["shares a diagonal with", "在同一条对角线上"],
  wrapped: ["shares a wrapped diagonal with", "在同一条绕回的对角线上"],
  knight: ["is a knight's move from", "相隔一个马步"],
  region: ["shares a region with", "在同一区域"],
  touch: ["touches", "斜角相邻"],
};

export const STEP_WORDS = {
  ready: ["Ready", "就绪"],
  readySentence: ["Press play, or step with the arrow keys.", "点击播放，或用方向键单步查看。"],
  call: (row) => [`Row ${row}`, `第 ${row} 行`],
  callSentence: (row, size) => [
    `Recursion calls solve(${row}); the stack gains ${plural(size, "node")}.`,
    `递归调用 solve(${row})；栈中压入 ${size} 个结点。`,
  ],
  reject: ["Reject", "排除"],
  blocked: (at) => [`${at} is blocked.`, `${at} 是禁用格。`],
  excluded: (at) => [`${at} lies on an excluded diagonal.`, `${at} 在被禁用的对角线上。`],
  attacked: (at, kind, by, isFixed) => [
    `${at} ${ATTACKS[kind][0]} the ${isFixed ? "fixed queen" : "queen"} on ${by}.`,
    `${at} 与 ${by} 的${isFixed ? "固定" : ""}皇后${ATTACKS[kind][1]}。`,
  ],
  place: ["Place", "放置"],
  placeSentence: (at) => [`${at} is safe, so a queen goes there.`, `${at} 安全，放下皇后。`],
  keep: ["Fixed", "固定"],
  keepSentence: (at) => [
    `${at} has a fixed queen, and the search counts her as placed.`,
    `${at} 上是固定皇后，搜索把它算作已放置。`,
  ],
  remove: ["Remove", "拿起"],
  removeSentence: (at) => [
    `All is tried with a queen on ${at}, so she is lifted.`,
    `皇后在 ${at} 的所有摆法都已试完，把它拿起。`,
  ],
  leave: ["Move on", "继续"],
  leaveSentence: (at) => [
    `All is tried below the fixed queen on ${at}. She stays, and the search moves on.`,
    `固定皇后 ${at} 以下的摆法都已试完。它留在原处，搜索继续。`,
  ],
  solution: (number) => [`Solution ${grouped(number)}`, `第 ${grouped(number)} 个解`],
  solutionSentence: (columns) => [
    `Every row has its queen. The columns are ${columns.join(" ") || "none"}.`,
    `每一行都有了皇后，各行的列号是 ${columns.join(" ") || "（空）"}。`,
  ],
  backUp: ["Back up", "回溯"],
  backUpSentence: (row) => [
    `Row ${row} has no more squares: its call returns, and its nodes are gone.`,
    `第 ${row} 行已无格可试：这一层调用返回，该行的结点也都已出栈。`,
  ],
  done: ["Done", "完成"],
  doneSentence: (found) => [
    `The search is over. The board has ${found ? plural(found, "solution") : "no solution"}.`,
    `搜索结束，${found ? `共有 ${grouped(found)} 个解` : "这个棋盘无解"}。`,
  ],
  noSolution: ["No solution", "无解"],
  fixedClash: (at, kind, by) => [
    `The fixed queen on ${at} ${ATTACKS[kind][0]} the one on ${by}.`,
    `固定皇后 ${at} 与 ${by} ${ATTACKS[kind][1]}。`,
  ],
  fixedBlocked: (at) => [
    `The fixed queen on ${at} stands on a blocked square.`,
    `固定皇后 ${at} 位于禁用格上。`,
  ],
  hurry: ["Searching", "搜索中"],
  hurrySentence: [
    "The search is running ahead at full speed. Pause stops it.",
    "正在全速向前搜索，按暂停即可停下。",
  ],
  stopped: ["Stopped", "已中止"],
  stoppedSentence: (last) => [
    `${last}The trace ends here, at its step limit or the first solution.`,
    `${last}记录到此为止：已达到步数上限，或已找到第一个解。`,
  ],
  cutShort: (tried) => [
    `Cut short: this trace ends after ${plural(tried, "square")} tried, so there may be more ` +
      "solutions. The options limit and until say where it ends.",
    `搜索未完成：试过 ${grouped(tried)} 个格子后记录结束，可能还有更多的解。` +
      "选项 limit 和 until 决定记录到哪里为止。",
  ],
};
