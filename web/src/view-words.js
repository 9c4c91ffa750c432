// What the Play, Explore and Make views say, in English and Simplified Chinese.

import { grouped, plural, say } from "./player/language.js";

const timed = (seconds) => Math.max(seconds, 0.01).toFixed(2);

export const VIEW_WORDS = {
  queensOf: (count, size) => [`${count} of ${size}`, `${count} / ${size}`],
  playStart: [
    "Tap a square for a cross, and twice for a queen. Drag to cross out many.",
    "点一下打叉，点两下放皇后；拖动可以连续打叉。",
  ],
  toGo: (count) => [
    `No clashes, and ${plural(count, "queen")} to go.`,
    `没有冲突，还差 ${count} 个皇后。`,
  ],
  clash: ["Clash", "冲突"],
  solved: ["Solved", "成功"],
  solvedSentence: ["Every queen is safe. Well done!", "所有皇后互不攻击，做得好！"],
  given: ["Given", "题目给定"],
  isFixed: (at) => [`The queen on ${at} is fixed.`, `${at} 的皇后是固定的。`],
  noSolutionSentence: ["This board has no solution.", "这个棋盘无解。"],
  deadEnd: ["Dead end", "死路"],
  aSolution: ["A solution", "一个解"],
  solvedFromStart: ["Here is a solution.", "这是一个解。"],
  solvedFromYours: ["This solution keeps all your queens.", "这个解保留了你放的所有皇后。"],
  solvedAfresh: [
    "No solution keeps all your queens, so here is another.",
    "你放的皇后无法全部保留，这是另一个解。",
  ],
  emptyBoard: ["Empty board", "空棋盘"],
  any: ["Any difficulty", "任意难度"],
  easy: ["Easy", "简单"],
  medium: ["Medium", "中等"],
  hard: ["Hard", "困难"],
  expert: ["Expert", "专家"],
  guess: ["Needs guessing", "需要试猜"],
  manyGrade: ["Many solutions", "多个解"],
  noneGrade: ["No solution", "无解"],
  yourQueen: ["queen", "皇后"],
  markCrossed: ["crossed out", "已打叉"],

  exploreStart: [
    "Count the solutions, draw the heat map, or go to any one solution.",
    "可以计数、绘制热力图，或跳到任意一个解。",
  ],
  totalNote: (total, seconds) => [
    `solution${total === 1n ? "" : "s"}${seconds ? `, in ${timed(seconds)} s` : ""}`,
    `个解${seconds ? `，用时 ${timed(seconds)} 秒` : ""}`,
  ],
  heat: ["Heat map", "热力图"],
  heatSentence: [
    "Each square shows how many solutions have a queen on it. Fix a queen to see what is left.",
    "每格表示有多少个解在此放皇后。固定一个皇后，看看还剩哪些。",
  ],
  through: (count) => [plural(count, "solution"), `${grouped(count)} 个解`],
  outOf: (total) => [`of ${grouped(total)}`, `共 ${grouped(total)} 个`],
  tooFar: ["Too far", "超出范围"],
  onlySoMany: (total) => [
    `This board has only ${plural(total, "solution")}.`,
    `这个棋盘只有 ${grouped(total)} 个解。`,
  ],
  notANumber: ["Which one?", "哪一个？"],
  wantsNumber: [
    "Give a whole number from 1 up, of at most 38 digits.",
    "请输入不超过 38 位的正整数。",
  ],

  paint: ["Paint", "绘制"],
  paintSentence: [
    "Drag over the board to paint a region, or paste a puzzle.",
    "在棋盘上拖动以画出区域，或粘贴一道题。",
  ],
  stillToPaint: (regions, squares) => [
    `Still to paint: ${plural(regions, "region")} and ${plural(squares, "square")}.`,
    `还差 ${regions} 个区域、${squares} 个格子。`,
  ],
  grading: ["Checking", "检查中"],
  gradingSentence: ["Looking for its solutions.", "正在寻找它的解。"],
  manySentence: [
    "This board has more than one solution, and a good puzzle has exactly one.",
    "这个棋盘不止一个解，而好的题目恰好只有一个。",
  ],
  oneSentence: (grade) => [
    `This puzzle has exactly one solution. Its grade: ${say(grade).toLowerCase()}.`,
    `这道题恰好有一个解，难度：${say(grade)}。`,
  ],
  unreadable: (why) => [`That was not read: ${why}`, `无法读取。读取器的说明：${why}`],
  pastedSize: (size, most) => [
    `That board has N = ${size}, and this page takes 1 to ${most}.`,
    `这个棋盘的 N = ${size}，而本页只支持 1 到 ${most}。`,
  ],
  baseQuestion: [
    "Do its rows and columns count from 0 or from 1?",
    "行号和列号从 0 还是从 1 开始？",
  ],
  baseChoice: (base) => [`From ${base}`, `从 ${base} 开始`],
  starQuestion: ["What does * stand for?", "* 表示什么？"],
  starChoice: (star) => [
    star === "queen" ? "A queen" : "A blocked square",
    star === "queen" ? "皇后" : "禁用格",
  ],
  rulesQuestion: (why) => [`Which rules does it have? (${why})`, `它用的是哪种规则？（${why}）`],
  rulesChoice: (rules) => [say(rules), say(rules)],
};
