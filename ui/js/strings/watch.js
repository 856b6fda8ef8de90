// Playback and comparisons.

/** @import { Node, Order, Turn } from "../wire.js" */
import { count, number, place, short } from "./format.js";
import { formula, sum } from "./sum.js";

/** @typedef {Exclude<Order, "none">} Frontier */
/** @typedef {(cells: string) => string} AboutCells */

/** @param {string} text */
const unbroken = (text) => text.replaceAll(" ", "\u00a0");
/** @param {Node} node */
const worked = (node) => `${unbroken(formula(node))} ${unbroken(`= ${sum(node)}`)}`;
/** @param {Node} node */
const enRoot = ({ side }) => `the ${side}`;
/** @param {Node} node */
const zhRoot = ({ side }) => (side === "start" ? "起点" : "终点");

export const en = {
  labels: {
    watch: "Watch",
    watchGenerator: "Watch it grow",
    compare: "Compare",
    distanceMap: "Distance map",
    arrows: "Arrows to parents",
    example: "Example",
    toFirst: "First step",
    stepBack: "Step back",
    stepOn: "Step on",
    toLast: "Last step",
    timeline: "Step",
    speed: "Speed",
    leave: "Leave playback",
    above: "Extra",
    visited: "Visited",
    time: "Time",
  },

  tickTwo: "Tick two to play them side by side",
  playBoth: "Play side by side",
  play: "Play",
  pause: "Pause",
  stepsASecond: (/** @type {number} */ steps) => `${number(steps)} / s`,
  stepNumber: (/** @type {number} */ step) => `Step ${number(step)}.`,
  andMore: (/** @type {number} */ more) => `and ${number(more)} more`,
  visited: (/** @type {number} */ cells) => `${count(cells, "cell")} visited`,
  /** @type {(visited: number, waiting: number, frontier: string) => string} */
  searching: (visited, waiting, frontier) =>
    `Searching: ${count(visited, "cell")} visited · ${number(waiting)} in the ${frontier}`,
  /** @type {(step: number, steps: number) => string} */
  generating: (step, steps) => `Generating: ${number(step)} of ${count(steps, "change")} made`,
  walking: (/** @type {number} */ steps) => `Searching: ${count(steps, "step")} so far`,
  gaveUp: "Went round an island and gave up, although a path exists",
  gaveUpBriefly: "gave up",
  finishedBy: (/** @type {string} */ name) => `finished by ${name}`,
  sideBySide: "Two searches on one timeline.",

  /** @type {Record<Frontier, string>} */
  frontiers: { queue: "queue", stack: "stack", priority: "priority queue" },
  /** @type {Record<Frontier, string>} */
  listed: {
    queue: "Queue, front first",
    stack: "Stack, top first",
    priority: "Frontier, least first",
  },
  empty: "empty",

  story: {
    /** @type {(names: string[], more: number) => string} */
    list: (names, more) =>
      new Intl.ListFormat("en-GB").format(more ? [...names, `${number(more)} more`] : names),
    /** @type {Record<"start" | "end" | "both", (frontier: string) => string>} */
    begins: {
      start: (frontier) => `The ${frontier} holds only the start.`,
      end: (frontier) => `The ${frontier} holds only the end: this search spreads from there.`,
      both: (frontier) => `The start and the end each wait in a ${frontier} of their own.`,
    },
    /** @type {Record<Frontier, (node: Node) => string>} */
    took: {
      queue: (it) =>
        `Took ${place(it.cell)} from the front of the queue, ${count(it.g, "step")} from ${enRoot(it)}.`,
      stack: (it) => `Took ${place(it.cell)} from the top of the stack, ${count(it.g, "step")} deep.`,
      priority(it) {
        if (it.f !== null) return `Took ${place(it.cell)}, which has the least ${worked(it)}.`;
        if (it.h !== null)
          return `Took ${place(it.cell)}, which looks nearest to the end: ${unbroken(`h = ${short(it.h)}`)}.`;
        return `Took ${place(it.cell)}, the cheapest to reach: ${unbroken(`g = ${short(it.g)}`)}.`;
      },
    },
    /** @type {Record<Frontier, AboutCells>} */
    added: {
      queue: (cells) => `Added ${cells} at the back.`,
      stack: (cells) => `Put ${cells} on top.`,
      priority: (cells) => `Added ${cells}.`,
    },
    /** @type {AboutCells} */
    jumped: (cells) => `Jumped to ${cells}.`,
    /** @type {AboutCells} */
    improved: (cells) => `Found a cheaper way to ${cells}.`,
    /** @type {AboutCells} */
    raised: (cells) => `Moved ${cells} up the stack.`,
    addedNothing: "It led to nothing new.",
    arrived: "That is the goal, and the parent links give the path.",
    met: "The two sides have met, and their parent links give the path.",
    exhausted: "Nothing is left to take, so there is no path.",
    blank: "The generator begins with a blank grid.",
    /** @type {AboutCells} */
    generated: (cell) => `Set ${cell}.`,
  },

  /** The searches that keep no frontier. */
  walk: {
    begins: "Nothing is visited yet. This search keeps no frontier.",
    /** @type {AboutCells} */
    entered: (cell) => `Entered ${cell}.`,
    /** @type {AboutCells} */
    stood: (cell) => `Stands on the start, ${cell}. With no wall at hand, it goes ahead to find one.`,
    handedOver: "IDA* has taken too many steps, so A* finishes the search.",
    /** @type {Record<Turn, AboutCells>} */
    turned: {
      right: (cell) => `Turned right, to keep a hand on the wall, into ${cell}.`,
      ahead: (cell) => `Went straight on to ${cell}.`,
      left: (cell) => `The way ahead was shut, so turned left into ${cell}.`,
      back: (cell) => `A dead end, so turned back to ${cell}.`,
    },
    island: "It has come full circle: it is going round an island, and will never reach the end this way.",
    /** @type {AboutCells} */
    filled: (cell) => `Filled ${cell}, a dead end.`,
    /** @type {AboutCells} */
    walked: (cell) => `No dead end is left. Reached ${cell} on the way through the rest.`,
    /** @type {(node: Node, bound: number) => string} */
    deepened: (it, bound) =>
      `Entered ${place(it.cell)}: ${worked(it)} is within the bound of ${number(bound)}.`,
    newBound: (/** @type {number} */ bound) => `Begins at the start, with a bound of ${number(bound)} on f.`,
    arrived: "That is the end.",
    exhausted: "There is nowhere new to go, so there is no path.",
  },

  numbers: {
    steps: "Numbers: steps taken",
    g: "Numbers: g, the cost so far",
    h: "Numbers: h, the estimate",
    f: "Numbers: f (zoom for g, h)",
    all: (/** @type {string} */ formula) => `Numbers: ${formula}, above its sum`,
    balanced: "h = (estimate ahead − behind) / 2",
  },

  legend: {
    visited: "visited",
    waiting: "frontier",
    fromEnd: (/** @type {string} */ text) => `${text} (end)`,
    current: "current",
    filled: "filled or walked",
    jump: "jump",
    wayBack: "way back",
    distances: (/** @type {string} */ farthest) => `cost from the start: 0 to ${farthest}`,
  },
};

/** @type {typeof en} */
export const zh = {
  labels: {
    watch: "演示",
    watchGenerator: "演示生成过程",
    compare: "比较",
    distanceMap: "距离图",
    arrows: "指向父格的箭头",
    example: "示例",
    toFirst: "第一步",
    stepBack: "上一步",
    stepOn: "下一步",
    toLast: "最后一步",
    timeline: "步数",
    speed: "速度",
    leave: "退出演示",
    above: "多出",
    visited: "访问",
    time: "用时",
  },

  tickTwo: "勾选两个，即可并排演示",
  playBoth: "并排演示",
  play: "播放",
  pause: "暂停",
  stepsASecond: (steps) => `${number(steps)} 步/秒`,
  stepNumber: (step) => `第 ${number(step)} 步：`,
  andMore: (more) => `还有 ${number(more)} 个`,
  visited: (cells) => `已访问 ${number(cells)} 格`,
  searching: (visited, waiting, frontier) =>
    `正在搜索：已访问 ${number(visited)} 格 · ${frontier}中有 ${number(waiting)} 格`,
  generating: (step, steps) => `正在生成：已完成 ${number(steps)} 处改动中的 ${number(step)} 处`,
  walking: (steps) => `正在搜索：已进行 ${number(steps)} 步`,
  gaveUp: "绕着孤岛走了一圈后放弃，但路径是存在的",
  gaveUpBriefly: "放弃",
  finishedBy: (name) => `由 ${name} 完成`,
  sideBySide: "两种搜索共用一条时间线。",

  frontiers: { queue: "队列", stack: "栈", priority: "优先队列" },
  listed: {
    queue: "队列（队首在前）",
    stack: "栈（栈顶在前）",
    priority: "优先队列（最小的在前）",
  },
  empty: "空",

  story: {
    list: (names, more) => names.join("、") + (more ? ` 等 ${number(names.length + more)} 格` : ""),
    begins: {
      start: (frontier) => `${frontier}中只有起点。`,
      end: (frontier) => `${frontier}中只有终点：这种搜索从终点向外扩展。`,
      both: (frontier) => `起点和终点各在自己的${frontier}中等待。`,
    },
    took: {
      queue: (it) => `从队首取出 ${place(it.cell)}，它距${zhRoot(it)} ${number(it.g)} 步。`,
      stack: (it) => `从栈顶取出 ${place(it.cell)}，深度为 ${number(it.g)} 步。`,
      priority(it) {
        if (it.f !== null) return `取出 f 最小的 ${place(it.cell)}：${worked(it)}。`;
        if (it.h !== null)
          return `取出看起来离终点最近的 ${place(it.cell)}：${unbroken(`h = ${short(it.h)}`)}。`;
        return `取出已知代价最小的 ${place(it.cell)}：${unbroken(`g = ${short(it.g)}`)}。`;
      },
    },
    added: {
      queue: (cells) => `把 ${cells} 加入队尾。`,
      stack: (cells) => `把 ${cells} 压入栈顶。`,
      priority: (cells) => `加入 ${cells}。`,
    },
    jumped: (cells) => `跳到 ${cells}。`,
    improved: (cells) => `为 ${cells} 找到了代价更小的走法。`,
    raised: (cells) => `把 ${cells} 移到栈顶。`,
    addedNothing: "没有发现新的格子。",
    arrived: "这就是目标，沿父格回溯即得路径。",
    met: "两侧已经相遇，沿各自的父格回溯即得路径。",
    exhausted: "已没有格子可取，因此不存在路径。",
    blank: "生成器从空白的网格开始。",
    generated: (cell) => `确定了 ${cell}。`,
  },

  walk: {
    begins: "还没有访问任何格子。这种搜索不保存待访问的格子。",
    entered: (cell) => `进入 ${cell}。`,
    stood: (cell) => `站在起点 ${cell}。手边没有墙时，就一直向前走到墙边。`,
    handedOver: "IDA* 的步数太多，余下的搜索由 A* 完成。",
    turned: {
      right: (cell) => `右边能走，于是右转进入 ${cell}。`,
      ahead: (cell) => `直行到 ${cell}。`,
      left: (cell) => `前面走不通，于是左转进入 ${cell}。`,
      back: (cell) => `走进了死路，于是掉头回到 ${cell}。`,
    },
    island: "已经绕了一整圈：它在绕着孤岛走，这样永远到不了终点。",
    filled: (cell) => `填上死路 ${cell}。`,
    walked: (cell) => `死路已填完。走到 ${cell}。`,
    deepened: (it, bound) => `进入 ${place(it.cell)}：${worked(it)}，未超过上限 ${number(bound)}。`,
    newBound: (bound) => `从起点开始，f 的上限为 ${number(bound)}。`,
    arrived: "这就是终点。",
    exhausted: "已没有新的地方可去，因此不存在路径。",
  },

  numbers: {
    steps: "数字：已走步数",
    g: "数字：已知代价 g",
    h: "数字：估计值 h",
    f: "数字：f（放大可见 g、h）",
    all: (formula) => `数字：上为 ${formula}，下为算式`,
    balanced: "h =（前方估计值 − 后方估计值）/ 2",
  },

  legend: {
    visited: "已访问",
    waiting: "待访问",
    fromEnd: (text) => `${text}（终点侧）`,
    current: "当前格",
    filled: "已填上或走过",
    jump: "跳跃",
    wayBack: "回溯路径",
    distances: (farthest) => `距起点的代价：0 到 ${farthest}`,
  },
};
