// What a hint says, in English and Simplified Chinese. `named` is the words of some groups.

import { say } from "./player/language.js";

const MOST_LISTED = 4;
const listed = new Intl.ListFormat("en-GB");
const capital = (text) => text[0].toUpperCase() + text.slice(1);
const them = (names) => (names.length > MOST_LISTED ? "the marked squares" : listed.format(names));
const anyOf = (names) => (names.length > MOST_LISTED ? "any marked square" : names.join(" or "));
const themInChinese = (names) => (names.length > MOST_LISTED ? "标出的格子" : names.join("、"));
const MARKS = { queen: "皇后", cross: "叉" };

const FAMILIES = {
  row: [(s, all) => `row${s} ${all}`, (all) => `第 ${all} 行`],
  column: [(s, all) => `column${s} ${all}`, (all) => `第 ${all} 列`],
  region: [(s, all) => `region${s} ${all}`, (all) => `区域“${all}”`],
  rising: [(s, all) => `the / diagonal${s} from ${all}`, (all) => `过 ${all} 的 / 对角线`],
  falling: [(s, all) => `the \\ diagonal${s} from ${all}`, (all) => `过 ${all} 的 \\ 对角线`],
};

export const HINT_WORDS = {
  groups: (family, labels) => [
    FAMILIES[family][0](labels.length > 1 ? "s" : "", listed.format(labels)),
    FAMILIES[family][1](labels.join("、")),
  ],
  hint: ["Hint", "提示"],
  why: ["Why?", "为什么？"],
  makeMove: ["Make the move", "走这一步"],
  takeItBack: ["Take it back", "拿掉它"],
  look: ["Look", "观察"],
  reason: ["Reason", "理由"],
  theMove: ["Move", "走法"],
  mistake: ["Mistake", "有误"],
  lookAt: (named) => [`Look at ${say(...named)}.`, `请看：${say(...named)}。`],
  "last-squareReason": (named) => [
    `${capital(say(...named))} needs a queen, and has only one open square left.`,
    `${say(...named)}需要一个皇后，而它只剩一个空格。`,
  ],
  confinedReason: (named, within, count) => [
    `The open squares of ${say(...named)} all lie in ${say(...within)}. ` +
      `So ${count > 1 ? `their ${count} queens leave` : "its queen leaves"} no room for another there.`,
    `${say(...named)}的空格全在${say(...within)}内，${count > 1 ? `这 ${count} 个` : "它的"}皇后一放，那里就容不下别的皇后了。`,
  ],
  shadowReason: (named, names) => [
    `A queen on ${anyOf(names)} would attack every open square of ${say(...named)}.`,
    `皇后若放在 ${themInChinese(names)}，就会攻击到${say(...named)}的所有空格。`,
  ],
  suppositionReason: (named, at, forced) => [
    `Suppose a queen on ${at}. ${forced.length ? `That forces ${them(forced)}, and then` : "Then"} ${say(...named)} has no square left.`,
    `假设 ${at} 有皇后，${forced.length ? `就只能接着放 ${themInChinese(forced)}，` : ""}于是${say(...named)}无格可放。`,
  ],
  placeOn: ([at]) => [`So a queen stands on ${at}.`, `所以在 ${at} 放皇后。`],
  tryOn: (at) => [`A queen on ${at} is worth a try.`, `试着在 ${at} 放皇后。`],
  crossOut: (names) => [
    `So no queen stands on ${them(names)}.`,
    `所以给 ${themInChinese(names)} 打叉。`,
  ],
  takeBack: ([at]) => [`${at} is clear again.`, `${at} 已清空。`],
  wrongMark: (mark, at) => [`The ${mark} on ${at} is wrong.`, `${at} 的${MARKS[mark]}不对。`],
  empties: (named, mark, forced) => [
    `That ${mark} ${forced.length ? `forces queens on ${them(forced)}, and ` : ""}leaves ${say(...named)} no open square.`,
    `有了这个${MARKS[mark]}，${forced.length ? `就只能接着放 ${themInChinese(forced)}，` : ""}${say(...named)}便无格可放。`,
  ],
  inNoSolution: (mark) => [
    `${mark === "queen" ? "No" : "Every"} solution has a queen there.`,
    mark === "queen" ? "没有一个解在那里放皇后。" : "每个解都在那里放皇后。",
  ],
  notWithOthers: (mark) => [
    `That ${mark} fits some solution, but none that has your other moves too.`,
    `这个${MARKS[mark]}单独看可行，与其他几步合在一起却无解。`,
  ],
  suggested: (at) => [
    `Reasoning settles no square here, so try one. A solution has a queen on ${at}.`,
    `这里无法靠推理确定任何一格，只能试。有一个解在 ${at} 放皇后。`,
  ],
  noRoom: (named, at) => [
    `${capital(say(...named))} has no open square${at ? `: the queen on ${at} attacks the last` : ""}.`,
    `${say(...named)}已无格可放${at ? `：最后的空格受 ${at} 的皇后攻击` : ""}。`,
  ],
};
