// Why a file could not be exported, and what its format could not hold.

/** @import { ExportFault, Loss } from "../wire.js" */
/** @import { Wording } from "./types.js" */

const FONTS = { en: "Noto Sans", zh: "Noto Sans CJK" };

/** @type {Wording<ExportFault>} */
export const en = {
  svgTooLarge: ({ megabytes }) => `An SVG of this maze would be larger than ${megabytes} MB. Use PNG.`,
  gifTooLarge: () => "A GIF can show a search on up to 4096 × 4096 cells. Use PNG.",
  unsolved: () => "There is no path to write yet. Calculate first.",
  noPlayback: () => "There is no step to draw, since the playback has ended.",
  tooLargeToPrint: ({ side }) =>
    `A worksheet can print up to ${side} × ${side} cells legibly. Use a smaller grid.`,
  tooManySteps: ({ steps, most }) =>
    `This search takes ${steps} steps, and a worksheet holds up to ${most}. Use a smaller grid.`,
  noFont: ({ language }) =>
    `No installed font has the letters for these words. Install one, such as ${FONTS[language]}.`,
};

/** @type {Wording<ExportFault>} */
export const zh = {
  svgTooLarge: ({ megabytes }) => `这个迷宫的 SVG 会超过 ${megabytes} MB。请改用 PNG。`,
  gifTooLarge: () => "GIF 最多能演示 4096 × 4096 格的搜索。请改用 PNG。",
  unsolved: () => "还没有可导出的路径。请先计算。",
  noPlayback: () => "演示已经结束，没有可导出的步骤。",
  tooLargeToPrint: ({ side }) => `练习纸最多能清晰地印出 ${side} × ${side} 格。请改用更小的网格。`,
  tooManySteps: ({ steps, most }) =>
    `这次搜索有 ${steps} 步，而练习纸最多容纳 ${most} 步。请改用更小的网格。`,
  noFont: ({ language }) => `已安装的字体都不包含这些文字。请安装一款字体，例如 ${FONTS[language]}。`,
};

/**
 * Each completes "This format cannot hold …".
 * @type {Record<"en" | "zh", Record<Loss, string>>}
 */
export const losses = {
  en: {
    terrain: "terrain",
    terrainUnderEnds: "the terrain under the start and the end",
    ends: "the start and the end",
    endOnStart: "an end on the same cell as the start",
    diagonal: "the diagonal rule",
    stops: "the stops",
    rules: "the route's rules",
    world: "the world frame",
  },
  zh: {
    terrain: "地形",
    terrainUnderEnds: "起点和终点所在格的地形",
    ends: "起点和终点",
    endOnStart: "与起点重合的终点",
    diagonal: "斜向规则",
    stops: "途经点",
    rules: "路线规则",
    world: "世界坐标系",
  },
};
