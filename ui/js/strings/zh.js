import { number, place } from "./format.js";

/** @type {typeof import("./en.js").en} */
export const zh = {
  languageTag: "zh-CN",

  labels: {
    heading: "迷宫寻路算法实现",
    otherLanguage: "English",
    rows: "行数",
    cols: "列数",
    reset: "重置",
    calculate: "计算",
    randomObstacle: "随机障碍",
    gridHelp: "迷宫。方向键移动光标，空格键添加或移除障碍，回车键计算。",
  },

  hint: "点击格子添加障碍，然后按“计算”。",
  reached: (steps) => `已匹配到终点：${number(steps)} 步`,
  noPath: "未找到终点",
  jobs: { search: "正在搜索…" },
  escapeCancels: "按 Esc 取消",
  cursorAt: ([row, col]) => `第 ${row} 行，第 ${col} 列`,

  failures: {
    size: () => "行数和列数必须是 1 到 16,384 之间的整数。",
    outside: ({ cell, rows, cols }) => `${place(cell)} 不在 ${rows} × ${cols} 的网格内。`,
    onWall: ({ cell }) => `${place(cell)} 是墙。起点和终点必须在空地上。`,
    full: () => "已没有可放置障碍的空格。",
    jpsTerrain: () => "跳点搜索要求每格代价相同。有地形时请用 A*。",
    jpsCorners: () => "跳点搜索不能切过墙角。此斜向规则下请用 A*。",
    wavefrontDiagonal: () => "波前搜索不能斜向移动。请用广度优先搜索或 A*。",
    weight: () => "权重必须是 0 到 100 之间的数。",
    cancelled: () => "已取消。",
    io: ({ cause, detail }) =>
      ({
        notFound: "文件或其所在文件夹不存在。",
        denied: "文件或其所在文件夹为只读，或没有访问权限。",
        diskFull: "磁盘已满。",
        other: `无法使用该文件：${detail}`,
      })[cause],
    atLine: ({ line, error }) => `第 ${line} 行：${zh.failures[error.code](/** @type {never} */ (error))}`,
    expected: ({ form, found }) => `应为“${form}”，实为“${found}”。`,
    endsEarly: ({ form }) => `文件在“${form}”之前就结束了。`,
    repeated: ({ first }) => `此项已在第 ${first} 行给出。`,
    symbol: ({ symbol, col, allowed }) => `第 ${col} 列的“${symbol}”不是有效的格子。可用的符号：${allowed}`,
    rowLength: ({ expected, found }) =>
      `文件头声明有 ${number(expected)} 列，但这一行有 ${number(found)} 列。`,
    missingRows: ({ expected, found }) =>
      `文件头声明有 ${number(expected)} 行，但文件只有 ${number(found)} 行。`,
    extraRow: ({ expected }) => `文件头声明有 ${number(expected)} 行，但后面还有内容。`,
    newerVersion: ({ version }) => `这是第 ${version} 版的文件，需要更新版本的 BFS Maze。`,
    otherMap: ({ expected, found }) =>
      `此题对应 ${expected.join(" × ")} 的地图，但地图是 ${found.join(" × ")}。`,
    scenario: () => "这是题目列表，不是迷宫。请打开对应的 .map 文件。",
    unknownFormat: () => "这不是迷宫：.maze 文件以“bfs-maze 1”开头，.map 文件以“type octile”开头。",
    emptyFile: () => "文件是空的。",
    tooLarge: ({ megabytes }) => `文件超过 ${megabytes} MB。`,
    noFloor: () => "所有格子都是墙，无法放置起点和终点。",
    internal: () => "BFS Maze 内部出错，迷宫仍然保留。",
  },
};
