// Why a text cannot be read as a maze.

/** @import { TextFault } from "../wire.js" */
/** @import { Wording } from "./types.js" */
import { count, number } from "./format.js";

/** @type {Wording<TextFault>} */
export const en = {
  ragged: ({ expected, found }) =>
    `This row has ${count(found, "cell")}, but the others have ${number(expected)}.`,
  noSuchValue: ({ value }) => `No cell holds “${value}”.`,
  twoMeanings: ({ value }) => `“${value}” was given two meanings.`,
  badCost: ({ value }) => `The cost of “${value}” must be from 1 to 9.`,
  unknownEncoding: ({ label }) => `“${label}” is not a known encoding. Try one such as gbk or windows-1252.`,
  cutShort: () => "The file ends in the middle of the maze.",
};

/** @type {Wording<TextFault>} */
export const zh = {
  ragged: ({ expected, found }) => `这一行有 ${number(found)} 格，而其他行有 ${number(expected)} 格。`,
  noSuchValue: ({ value }) => `没有格子是“${value}”。`,
  twoMeanings: ({ value }) => `“${value}”被指定了两种含义。`,
  badCost: ({ value }) => `“${value}”的代价必须是 1 到 9。`,
  unknownEncoding: ({ label }) => `“${label}”不是已知的编码。可以试试 gbk 或 windows-1252。`,
  cutShort: () => "迷宫还没写完，文件就结束了。",
};
