// What the header and the messages say, in English and Simplified Chinese.

import { say } from "./player/language.js";

const SECONDS_IN = { day: 86_400, hour: 3600, minute: 60, second: 1 };

function roughly(seconds, language) {
  const unit = Object.keys(SECONDS_IN).find((unit) => seconds >= 2 * SECONDS_IN[unit]) ?? "second";
  const style = { style: "unit", unit, unitDisplay: "long" };
  return Math.ceil(seconds / SECONDS_IN[unit]).toLocaleString(language, style);
}

export const PAGE_WORDS = {
  sizeRange: (most) => [`N goes from 1 to ${most}.`, `N 的范围是 1 到 ${most}。`],
  clear: ["Clear", "清空"],
  clearLabel: ["Clear the fixed queens and blocked squares", "清空固定皇后和禁用格"],
  restart: ["Restart", "重来"],
  restartLabel: ["Restart this puzzle", "重来这道题"],
  wipe: ["Clear", "清空"],
  wipeLabel: ["Clear the board, to paint new regions", "清空棋盘，重新画区域"],
  region: (letter) => [`region ${letter}`, `区域 ${letter}`],
  share: ["Share", "分享"],
  copied: ["Copied", "已复制"],
  copyByHand: [
    "This page's address holds the puzzle. Copy it from the address bar.",
    "本页的网址就包含这道题，请从地址栏复制。",
  ],

  counting: ["Counting", "正在计数"],
  searching: ["Searching", "正在搜索"],
  thinking: ["Working out a hint", "正在寻找提示"],
  generating: ["Making a puzzle", "正在出题"],
  reading: ["Reading", "正在读取"],
  timeLeft: (seconds) => [`about ${roughly(seconds, "en")} left`, `约剩 ${roughly(seconds, "zh")}`],
  failed: (why) => [`That failed: ${why}`, `操作失败：${why}`],
  failedToLoad: (why) => [`The solver did not load: ${why}`, `求解器加载失败：${why}`],
  noWorker: ["the background search could not start", "无法启动后台搜索"],
  reload: ["Try again", "重试"],
  countStopped: ["The count has stopped, since the puzzle changed.", "题目变了，计数已停止。"],
  notSaved: [
    "The browser's storage is full or turned off, so this game will not outlast this tab.",
    "浏览器的存储已满或被禁用，关闭本页后这一局将不会保留。",
  ],
  gameKept: ["Your last game is kept.", "上次的对局还保留着。"],
  resume: ["Go to it", "回去看看"],
  setAside: (size, rules) => [
    `Your board is kept: ${say(rules)}, N = ${size} brings it back.`,
    `原来的棋盘已保留，选回${say(rules)}、N = ${size} 即可恢复。`,
  ],
  impossibleSize: (size, rules) => [
    `${say(rules)}: no board with N = ${size} has a solution.`,
    `${say(rules)}规则下，N = ${size} 的棋盘无解。`,
  ],
  trySize: (size) => [`Try N = ${size}`, `改用 N = ${size}`],
  noSuchGrade: (size, grade) => [
    `No ${grade} puzzle turned up at N = ${size}. Try another size or difficulty.`,
    `N = ${size} 时找不到“${say(grade)}”难度的题目，请换一个大小或难度。`,
  ],
  damaged: ([key, field, ...values]) => [
    `This address is damaged${field ? ` at “${field}”` : ""}: ${say(key, ...values)}`,
    `这个网址${field ? `的“${field}”` : ""}有误：${say(key, ...values)}`,
  ],
  badChoice: (text, choices) => [
    `“${text}” is not one of ${choices.join(", ")}.`,
    `“${text}”不是 ${choices.join("、")} 之一。`,
  ],
  repeated: ["it is given twice.", "它出现了两次。"],
  badSize: (text, most) => [
    `“${text}” is not a size from 1 to ${most}.`,
    `“${text}”不是 1 到 ${most} 之间的整数。`,
  ],
  badSquare: (text, size) => [
    `“${text}” is not a row and a column, each from 0 to ${size - 1}.`,
    `“${text}”不是有效的行号和列号（0 到 ${size - 1}）。`,
  ],
  badLetter: (sign) => [`“${sign}” is not a letter from A to Z.`, `“${sign}”不是英文字母。`],
  badArea: (count, size) => [
    `it has ${count} letters, and N = ${size} needs ${size * size}.`,
    `它有 ${count} 个字母，而 N = ${size} 需要 ${size * size} 个。`,
  ],
  badRegions: (letters, size) => [
    `it uses the letters “${letters}”, and N = ${size} needs ${size} different ones.`,
    `它用到的字母是“${letters}”，而 N = ${size} 需要 ${size} 种。`,
  ],
  strayRegions: (rules) => [`the rules “${rules}” have none.`, `“${rules}”规则没有区域。`],
};
