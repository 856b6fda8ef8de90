// Why a text cannot be read as a maze.

/** @import { TextFault } from "../wire.js" */
/** @import { Wording } from "./types.js" */
import { count, number, place } from "./format.js";

/** @type {Wording<TextFault>} */
export const en = {
  twoStarts: ({ first, second }) =>
    `There are two starts, at ${place(first)} and ${place(second)}. Remove one.`,
  unknownValue: ({ value, cell }) =>
    `Nothing shows what “${value}” at ${place(cell)} means. Write # for a wall, . for floor, S for the start and E for the end.`,
  emptyCell: ({ cell }) =>
    `The cell at ${place(cell)} is empty, but other cells spell out both wall and floor.`,
  ragged: ({ expected, found }) =>
    `This row has ${count(found, "cell")}, but the others have ${number(expected)}.`,
  noSuchWall: ({ value }) => `No cell holds “${value}”, so it cannot be the wall.`,
  noSuchValue: ({ value }) => `No cell holds “${value}”.`,
  twoMeanings: ({ value }) => `“${value}” was given two meanings.`,
  badCost: ({ value }) => `The cost of “${value}” must be from 1 to 9.`,
  unknownEncoding: ({ label }) => `“${label}” is not a known encoding. Try one such as gbk or windows-1252.`,
  cutShort: () => "The file ends in the middle of the maze.",
};

/** @type {Wording<TextFault>} */
export const zh = {
  twoStarts: ({ first, second }) => `有两个起点：${place(first)} 和 ${place(second)}。请去掉一个。`,
  unknownValue: ({ value, cell }) =>
    `无法判断 ${place(cell)} 处的“${value}”是什么。请用 # 表示墙，. 表示空地，S 表示起点，E 表示终点。`,
  emptyCell: ({ cell }) => `${place(cell)} 处的格子是空的，而其他格子都写明了墙或空地。`,
  ragged: ({ expected, found }) => `这一行有 ${number(found)} 格，而其他行有 ${number(expected)} 格。`,
  noSuchWall: ({ value }) => `没有格子是“${value}”，它不能作为墙。`,
  noSuchValue: ({ value }) => `没有格子是“${value}”。`,
  twoMeanings: ({ value }) => `“${value}”被指定了两种含义。`,
  badCost: ({ value }) => `“${value}”的代价必须是 1 到 9。`,
  unknownEncoding: ({ label }) => `“${label}”不是已知的编码。可以试试 gbk 或 windows-1252。`,
  cutShort: () => "迷宫还没写完，文件就结束了。",
};
