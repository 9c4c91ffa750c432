// What the header and the messages say, in English and Simplified Chinese.

import { grouped, plural, say } from "./player/language.js";

const UNITS = [
  [86_400, "day", "天"],
  [3600, "hour", "小时"],
  [60, "minute", "分钟"],
  [1, "second", "秒"],
];

function roughly(seconds) {
  const [length, ...names] = UNITS.find(([length]) => seconds >= 2 * length) ?? UNITS.at(-1);
  return [Math.ceil(seconds / length), ...names];
}

export const SETUP_WORDS = {
  views: ["Views", "视图"],
  watchView: ["Watch", "观看"],
  playView: ["Play", "试玩"],
  exploreView: ["Explore", "探索"],
  setup: ["The puzzle", "题目设置"],
  size: ["Size of the board", "棋盘大小"],
  smaller: ["Smaller board", "缩小棋盘"],
  larger: ["Larger board", "放大棋盘"],
  sizeRange: [(most) => `N goes from 1 to ${most}.`, (most) => `N 的范围是 1 到 ${most}。`],
  rules: ["Rules", "规则"],
  tools: ["What a click on a square does", "点击格子时的操作"],
  queenEdit: ["Fix a queen", "固定皇后"],
  queenEditLabel: ["Fix a queen with a click on a square", "点击格子以固定皇后"],
  crossEdit: ["Block", "禁用格子"],
  crossEditLabel: ["Block a square with a click", "点击格子以禁用它"],
  clearEdit: ["Clear", "清空"],
  clearEditLabel: ["Clear the fixed queens and blocked squares", "清空固定皇后和禁用格"],
  queenMove: ["Place a queen", "放置皇后"],
  queenMoveLabel: ["Place a queen with a click on a square", "点击格子以放置皇后"],
  crossMove: ["Cross out", "打叉"],
  crossMoveLabel: ["Cross out a square with a click", "点击格子以打叉"],
  clearMove: ["Restart", "重来"],
  clearMoveLabel: ["Restart this puzzle", "重来这道题"],
  boardKeys: [
    "Squares. The arrow keys move, Q is for a queen and X for a cross.",
    "棋盘格。方向键移动，Q 放皇后，X 打叉。",
  ],
  regionNumber: [(number) => `region ${number}`, (number) => `区域 ${number}`],
  share: ["Copy a link to this puzzle", "复制这道题的链接"],
  copied: ["A link to this puzzle is on the clipboard.", "已复制这道题的链接。"],
  copyByHand: [
    "This page's address holds the puzzle. Copy it from the address bar.",
    "本页的网址就包含这道题，请从地址栏复制。",
  ],
  keyMove: ["move on the board", "在棋盘上移动"],
  keyQueen: ["queen", "皇后"],
  keyCross: ["cross, as does a right click", "打叉（或右键）"],
  keyBlock: ["block, as does a right click", "禁用（或右键）"],
  keyViews: ["views", "切换视图"],
};

export const MESSAGE_WORDS = {
  dismiss: ["Dismiss", "关闭"],
  stop: ["Stop", "停止"],
  counting: ["Counting", "正在计数"],
  searching: ["Searching", "正在搜索"],
  thinking: ["Working out a hint", "正在寻找提示"],
  generating: ["Making a puzzle", "正在出题"],
  timeLeft: [
    (seconds) => `about ${plural(...roughly(seconds))} left`,
    (seconds) => `约剩 ${grouped(roughly(seconds)[0])} ${roughly(seconds)[2]}`,
  ],
  failed: [(why) => `That failed: ${why}`, (why) => `操作失败：${why}`],
  failedToLoad: [(why) => `The solver did not load: ${why}`, (why) => `求解器加载失败：${why}`],
  noWorker: ["the background search could not start", "无法启动后台搜索"],
  noPuzzle: [
    (size, rules) =>
      `${say(rules)}: no board with N = ${size} has a solution, so there is no puzzle to make. Try another size.`,
    (size, rules) => `${say(rules)}规则下，N = ${size} 的棋盘无解，无法出题。请换一个大小。`,
  ],
  damaged: [
    (why) => `This address is damaged, so here is an empty board. ${why}`,
    (why) => `这个网址已损坏，现在显示的是空棋盘。${why}`,
  ],
  badChoice: [
    (text, choices) => `“${text}” is not one of: ${choices.join(", ")}.`,
    (text, choices) => `“${text}”不是 ${choices.join("、")} 之一。`,
  ],
  repeated: [(key) => `It gives “${key}” twice.`, (key) => `“${key}”出现了两次。`],
  badSize: [
    (text, most) => `“${text}” is not a size from 1 to ${most}.`,
    (text, most) => `“${text}”不是 1 到 ${most} 之间的整数。`,
  ],
  badSquare: [
    (text, size) => `“${text}” is not a row and a column, each from 0 to ${size - 1}.`,
    (text, size) => `“${text}”不是有效的行号和列号（0 到 ${size - 1}）。`,
  ],
  badRegions: [
    (text, size) => `The regions “${text}” are not ${size * size} letters of ${size} kinds.`,
    (text, size) => `区域“${text}”应由 ${size} 种、共 ${size * size} 个字母组成。`,
  ],
  strayRegions: [
    (rules) => `It has regions, but its rules are “${rules}”.`,
    (rules) => `其中给出了区域，规则却是“${rules}”。`,
  ],
};
