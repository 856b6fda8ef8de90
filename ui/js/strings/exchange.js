// How a file was read, and exporting.

/** @import { Account, Origin, Reading } from "../wire.js" */
import * as levels from "./levels.js";
import { quoted } from "./reader.js";

/**
 * @param {Reading} reading
 * @param {string} size
 */
function enReading(reading, size) {
  if (reading.format === "level") return levels.en.reading(reading, size);
  if (reading.format === "text") {
    if (reading.layout === "wallMasks") return `wall masks, ${size} cells`;
    if (reading.layout !== "lineArt" && reading.walls.length === 0) return `${size} cells, with no walls`;
    return reading.layout === "lineArt"
      ? `line art, ${size} cells`
      : `${size} cells, with ${quoted(reading.walls)} as wall`;
  }
  if (reading.format !== "picture") return `a Moving AI map, ${size} cells`;
  if (reading.robotMap) return `a robot's map, ${size} cells, with unknown ground as wall`;
  const walls = `${reading.inverted ? "light" : "dark"} walls`;
  return reading.lattice ? `${walls} on a lattice of ${size} cells` : `${walls}, one cell a pixel (${size})`;
}

/**
 * @param {Reading} reading
 * @param {string} size
 */
function zhReading(reading, size) {
  if (reading.format === "level") return levels.zh.reading(reading, size);
  if (reading.format === "text") {
    if (reading.layout === "wallMasks") return `墙的位掩码，${size} 格`;
    if (reading.layout !== "lineArt" && reading.walls.length === 0) return `${size} 格，没有墙`;
    return reading.layout === "lineArt" ? `线条图，${size} 格` : `${size} 格，${quoted(reading.walls)}是墙`;
  }
  if (reading.format !== "picture") return `Moving AI 地图，${size} 格`;
  if (reading.robotMap) return `机器人地图，${size} 格，未知区域视为墙`;
  return `${reading.inverted ? "浅" : "深"}色为墙，${reading.lattice ? `还原为 ${size} 的网格` : `每个像素一格（${size}）`}`;
}

/** @param {Origin} origin */
function enOrigin(origin) {
  if (origin.code === "nearestMark") return `the nearest of ${origin.of} marks`;
  const marked = "its mark";
  return {
    given: "as you chose",
    file: marked,
    mark: marked,
    nearGiven: "the floor nearest your click",
    symbol: "a letter or a figure",
    centre: "the middle of the maze",
    gap: "a gap in the border",
    corner: "unmarked, so near a corner",
  }[origin.code];
}

/** @param {Origin} origin */
function zhOrigin(origin) {
  if (origin.code === "nearestMark") return `${origin.of} 个标记中最近的一个`;
  return {
    given: "你的选择",
    nearGiven: "所点位置附近的空地",
    symbol: "字母或图案",
    centre: "迷宫中心",
    file: "标记",
    mark: "标记",
    gap: "边界上的缺口",
    corner: "角落附近（没有标记）",
  }[origin.code];
}

export const en = {
  labels: {
    paste: "Paste",
    export: "Export…",
    exportTitle: "Export",
    cancel: "Cancel",
    howItWasRead: "How it was read",
  },

  /** @param {Account} account */
  account({ reading, size, start, end }) {
    const both = {
      given: "as you chose",
      symbol: "the two letters or figures",
      mark: "the marks",
      gap: "the two gaps in the border",
      corner: "unmarked, so near two corners",
    };
    const alike = start.code === end.code && Object.entries(both).find(([code]) => code === start.code)?.[1];
    const ends = alike ? `Ends: ${alike}.` : `Start: ${enOrigin(start)}. End: ${enOrigin(end)}.`;
    return `Read as ${enReading(reading, size.join(" × "))}. ${ends}`;
  },

  exports: {
    answerPng: "Picture with the path (PNG)",
    puzzlePng: "Puzzle, without the path (PNG)",
    answerSvg: "Picture with the path (SVG)",
    puzzleSvg: "Puzzle, without the path (SVG)",
    gif: (/** @type {string} */ algorithm) => `Animation: ${algorithm} (GIF)`,
    pathCsv: "The path's cells (CSV)",
    pathJson: "The path and its figures (JSON)",
    maze: "The maze (.maze)",
    map: "The maze for Moving AI (.map)",
    txt: "The maze as text (.txt)",
    csv: "The maze for a spreadsheet (.csv)",
    trace: "The table of steps (CSV)",
    worksheet: "A worksheet with its key (PDF)",
    stepPng: "The step on screen (PNG)",
    stepSvg: "The step on screen (SVG)",
  },
  suffixes: { search: "-search", path: "-path", maze: "-maze" },
};

/** @type {typeof en} */
export const zh = {
  labels: {
    paste: "粘贴",
    export: "导出…",
    exportTitle: "导出",
    cancel: "取消",
    howItWasRead: "读取方式",
  },

  account({ reading, size, start, end }) {
    const ends =
      start.code === end.code
        ? `起点和终点取自${zhOrigin(start)}`
        : `起点取自${zhOrigin(start)}，终点取自${zhOrigin(end)}`;
    return `已读取：${zhReading(reading, size.join(" × "))}。${ends}。`;
  },

  exports: {
    answerPng: "带路径的图片（PNG）",
    puzzlePng: "不带路径的题目（PNG）",
    answerSvg: "带路径的图片（SVG）",
    puzzleSvg: "不带路径的题目（SVG）",
    gif: (algorithm) => `搜索动画：${algorithm}（GIF）`,
    pathCsv: "路径上的格子（CSV）",
    pathJson: "路径及其数据（JSON）",
    maze: "迷宫（.maze）",
    map: "Moving AI 地图（.map）",
    txt: "迷宫文本（.txt）",
    csv: "迷宫表格（.csv）",
    trace: "步骤表（CSV）",
    worksheet: "练习题及答案（PDF）",
    stepPng: "屏幕上的这一步（PNG）",
    stepSvg: "屏幕上的这一步（SVG）",
  },
  suffixes: { search: "-搜索", path: "-路径", maze: "-迷宫" },
};
