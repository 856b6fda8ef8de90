// Why a file could not be exported, and what its format could not hold.

/** @import { ExportFault, Loss } from "../wire.js" */
/** @import { Wording } from "./types.js" */

/** @type {Wording<ExportFault>} */
export const en = {
  svgTooLarge: ({ megabytes }) => `An SVG of this maze would be larger than ${megabytes} MB. Use PNG.`,
  gifTooLarge: () => "A GIF can show a search on up to 4096 × 4096 cells. Use PNG.",
  unsolved: () => "There is no path to write yet. Calculate first.",
};

/** @type {Wording<ExportFault>} */
export const zh = {
  svgTooLarge: ({ megabytes }) => `这个迷宫的 SVG 会超过 ${megabytes} MB。请改用 PNG。`,
  gifTooLarge: () => "GIF 最多能演示 4096 × 4096 格的搜索。请改用 PNG。",
  unsolved: () => "还没有可导出的路径。请先计算。",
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
  },
  zh: {
    terrain: "地形",
    terrainUnderEnds: "起点和终点所在格的地形",
    ends: "起点和终点",
    endOnStart: "与起点重合的终点",
    diagonal: "斜向规则",
  },
};
