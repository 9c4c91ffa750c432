// What the Play and Explore views say, in English and Simplified Chinese.

import { grouped, plural } from "./player/language.js";

const timed = (seconds) => Math.max(seconds, 0.01).toFixed(2);

export const PLAY_WORDS = {
  queensOf: [(count, size) => `${count} of ${size}`, (count, size) => `${count} / ${size}`],
  playStart: ["Choose a square to place a queen.", "点击格子，放下皇后。"],
  toGo: [
    (count) => `No clashes, and ${plural(count, "queen")} to go.`,
    (count) => `没有冲突，还差 ${count} 个皇后。`,
  ],
  clash: ["Clash", "冲突"],
  solved: ["Solved", "成功"],
  solvedSentence: ["Every queen is safe. Well done!", "所有皇后互不攻击，做得好！"],
  given: ["Given", "题目给定"],
  isFixed: [(at) => `The queen on ${at} is fixed.`, (at) => `${at} 的皇后是固定的。`],
  noSolutionSentence: ["This board has no solution.", "这个棋盘无解。"],
  hint: ["Hint", "提示"],
  forced: [
    (at) => `Every solution from here has a queen on ${at}.`,
    (at) => `从当前局面出发，每个解都在 ${at} 有皇后。`,
  ],
  suggested: [
    (at, hasCrosses) =>
      `Several solutions are left, and one uses ${at}.${hasCrosses ? " None uses a red cross." : ""}`,
    (at, hasCrosses) => `还有多个解，其中一个用到 ${at}。${hasCrosses ? "红叉处都走不通。" : ""}`,
  ],
  deadEnd: ["Dead end", "死路"],
  deadEndSentence: [
    "Each of your queens fits some solution, but none fits them all. Take one back.",
    "每个皇后单独看都可行，合在一起却无解。请拿掉一个。",
  ],
  wrongQueen: [
    (at) => `No solution has a queen on ${at}. Take her back.`,
    (at) => `没有一个解在 ${at} 放皇后，请把它拿掉。`,
  ],
  aSolution: ["A solution", "一个解"],
  solvedFromStart: ["Here is a solution.", "这是一个解。"],
  solvedFromYours: ["This solution keeps all your queens.", "这个解保留了你放的所有皇后。"],
  solvedAfresh: [
    "No solution keeps all your queens, so here is another.",
    "你放的皇后无法全部保留，这是另一个解。",
  ],
  solveButton: ["Solve", "求解"],
  undo: ["Undo", "撤销"],
  newPuzzle: ["New puzzle", "新题目"],
  newPuzzleNote: [
    "A new puzzle has this size, these rules, and exactly one solution.",
    "新题目沿用当前的大小和规则，并且恰好有一个解。",
  ],
  showAttacks: ["Shade the attacked squares", "标出受攻击的格子"],
  yourQueen: ["queen", "皇后"],
  markCrossed: ["crossed out", "已打叉"],
};

export const EXPLORE_WORDS = {
  exploreStart: [
    "Count the solutions, draw the heat map, or go to any one solution.",
    "可以计数、绘制热力图，或跳到任意一个解。",
  ],
  howMany: ["How many solutions?", "有多少个解？"],
  count: ["Count", "计数"],
  totalNote: [
    (total, seconds) =>
      `solution${total === 1n ? "" : "s"}${seconds ? `, in ${timed(seconds)} s` : ""}`,
    (_, seconds) => `个解${seconds ? `，用时 ${timed(seconds)} 秒` : ""}`,
  ],
  where: ["Where do the queens stand?", "皇后常在哪里？"],
  heat: ["Heat map", "热力图"],
  heatSentence: [
    "Each square shows how many solutions have a queen on it. Fix a queen to see what is left.",
    "每格表示有多少个解在此放皇后。固定一个皇后，看看还剩哪些。",
  ],
  through: [(count) => plural(count, "solution"), (count) => `${grouped(count)} 个解`],
  which: ["Any one of them", "查看某一个解"],
  whichNote: [
    "They are numbered from 1, in the order that the search meets them.",
    "解从 1 开始编号，顺序就是搜索遇到它们的顺序。",
  ],
  number: ["Number of the solution", "解的序号"],
  outOf: [(total) => `of ${grouped(total)}`, (total) => `共 ${grouped(total)} 个`],
  go: ["Go", "跳转"],
  random: ["Random", "随机"],
  tooFar: ["Too far", "超出范围"],
  onlySoMany: [
    (total) => `This board has only ${plural(total, "solution")}.`,
    (total) => `这个棋盘只有 ${grouped(total)} 个解。`,
  ],
  notANumber: ["Which one?", "哪一个？"],
  wantsNumber: [
    "Give a whole number from 1 up, of at most 38 digits.",
    "请输入不超过 38 位的正整数。",
  ],
};
