// What the player says of the puzzle and of the search as a whole.

import { grouped, plural } from "./language.js";

export const PLAYER_WORDS = {
  title: (size) => [plural(size, "queen"), `${size} 皇后`],
  tagline: ["One search, written two ways", "同一个搜索，两种写法"],
  classic: ["Classic", "经典"],
  toroidal: ["Toroidal", "环面"],
  amazon: ["Amazons", "亚马逊"],
  regions: ["Regions", "区域"],
  classicRules: [
    "No two queens share a row, a column or a diagonal.",
    "任意两个皇后都不在同一行、同一列或同一条对角线上。",
  ],
  toroidalRules: [
    "No two queens share a row, a column or a diagonal, and the diagonals wrap round the board.",
    "任意两个皇后都不同行、不同列、不同对角线；对角线出界后从对边绕回。",
  ],
  amazonRules: [
    "No two queens share a row, a column or a diagonal, or stand a knight's move apart.",
    "任意两个皇后都不同行、不同列、不同对角线，也不相隔一个马步。",
  ],
  regionsRules: [
    "One queen in each row, column and region. No two touch, even at a corner.",
    "每行、每列、每个区域各有一个皇后；任意两个都不相邻，斜角相邻也不行。",
  ],

  queensOn: (names) => [
    `Queens on ${names.join(", ") || "no square"}`,
    names.length ? `皇后位于 ${names.join("、")}` : "棋盘上没有皇后",
  ],
  play: ["Play", "播放"],
  pause: ["Pause", "暂停"],
  perSecond: (steps) => [`${plural(steps, "step")}/s`, `${grouped(steps)} 步/秒`],

  soFar: (count) => [
    `${count ? grouped(count) : "none"} so far`,
    count ? `已找到 ${grouped(count)} 个` : "尚未找到",
  ],
  inAll: (count) => [
    count ? `${grouped(count)} in all` : "none",
    count ? `共 ${grouped(count)} 个` : "无解",
  ],

  calls: (count) => [plural(count, "call"), `${count} 层`],
  nodes: (count) => [plural(count, "node"), `${grouped(count)} 个结点`],
  node: (row, column, placed) => [
    `row ${row}, column ${column}, ${placed ? "placed" : "not placed"}`,
    `第 ${row} 行，第 ${column} 列，${placed ? "已放置" : "未放置"}`,
  ],
  row: (row) => [`row ${row}`, `第 ${row} 行`],
  rowsAbove: (count) => [`${plural(count, "row")} above`, `上方还有 ${count} 行`],
  noArrays: [
    "No arrays: to test a square, it looks up the column and both diagonals of the board.",
    "不用数组：每试一格，就沿着所在的列和两条对角线查看棋盘。",
  ],
  asksQueens: [
    "Under these rules, it tests a square against each queen above.",
    "在这种规则下，每试一格，都要与上方的每个皇后比较。",
  ],

  markAttacked: ["attacked", "受攻击"],
  markRejected: ["rejected", "被排除"],
  markCulprit: ["the attacker", "攻击者"],
  markFixed: ["fixed queen", "固定皇后"],
  markBlocked: ["blocked", "禁用格"],
  markTick: ["a solution on the scrubber", "进度条上的解"],
};
