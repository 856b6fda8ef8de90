// Stops, units, turns and regions.

/** @import { Cell, Regions } from "../wire.js" */
import { count, number, place } from "./format.js";

/** A sentence names at most this many. */
const NAMED = 5;

/** @param {Regions} regions */
function sealed({ sealedNames, sealedOff }) {
  const all = [...sealedNames, ...sealedOff.map(place)];
  return all.length > NAMED ? [...all.slice(0, NAMED), "…"] : all;
}

export const en = {
  labels: {
    where: "Where",
    addStop: "Add stops",
    addGoal: "Add goals",
    clearPlaces: "Clear",
    stops: "Stops",
    nearest: "With no path, go as near as possible",
    who: "Who",
    unitSize: "Unit size",
    turns: "Turns",
    turnCost: "The cost of a quarter turn",
    regions: "Regions, and what is out of reach",
  },
  radius: "Radius",
  radiusInMetres: "Radius (m)",
  stopOrders: { given: "In this order", any: "In the cheapest order" },
  turns: { free: "Cost nothing", fewest: "As few as possible", costly: "Each costs", anyAngle: "At any angle" },
  /** @type {(cells: number, resolution: number | null) => string} */
  length: (cells, resolution) => (resolution ? `${number(cells * resolution)} m` : number(cells)),
  byStops: (/** @type {number} */ stops) => `by ${count(stops, "stop")}`,
  turnCount: (/** @type {number} */ turns) => count(turns, "turn"),
  reachedInLines: (/** @type {number} */ lines) => `Reached the end: ${count(lines, "straight line")}`,
  unproven: "perhaps not the shortest",
  goesNear: (/** @type {Cell} */ cell) => `the line goes as near as it can, to ${place(cell)}`,
  largestSize: (/** @type {number} */ size) => `the unit is too large; ${size} × ${size} would pass`,
  largestRadius: (/** @type {string} */ radius) => `the unit is too large; a radius of ${radius} would pass`,
  position: (/** @type {[number, number]} */ [x, y]) => `x ${number(x)} m, y ${number(y)} m`,
  regionsFound(/** @type {Regions} */ regions) {
    const reach = regions.outOfReach ? `Out of reach: ${count(regions.outOfReach, "cell")}.` : "All is within reach.";
    const names = sealed(regions).join(", ");
    return `${count(regions.count, "region")}. ${reach}${names && ` Sealed off: ${names}.`}`;
  },
  shades: { cramped: "too narrow", unreached: "out of reach" },
};

/** @type {typeof en} */
export const zh = {
  labels: {
    where: "去哪里",
    addStop: "添加途经点",
    addGoal: "添加终点",
    clearPlaces: "清除",
    stops: "途经点",
    nearest: "无路可走时，尽量靠近终点",
    who: "谁来走",
    unitSize: "单位大小",
    turns: "转弯",
    turnCost: "每转 90° 的代价",
    regions: "连通区域与无法到达之处",
  },
  radius: "半径",
  radiusInMetres: "半径（米）",
  stopOrders: { given: "按添加的顺序", any: "按代价最小的顺序" },
  turns: { free: "不计代价", fewest: "尽量少", costly: "每次的代价", anyAngle: "任意角度" },
  length: (cells, resolution) => (resolution ? `${number(cells * resolution)} 米` : number(cells)),
  byStops: (stops) => `途经 ${number(stops)} 处`,
  turnCount: (turns) => `转弯 ${number(turns)} 次`,
  reachedInLines: (lines) => `已匹配到终点：${number(lines)} 段直线`,
  unproven: "不一定最短",
  goesNear: (cell) => `路线已尽量靠近，止于 ${place(cell)}`,
  largestSize: (size) => `单位太大；${size} × ${size} 可以通过`,
  largestRadius: (radius) => `单位太大；半径 ${radius} 可以通过`,
  position: ([x, y]) => `x ${number(x)} 米，y ${number(y)} 米`,
  regionsFound(regions) {
    const reach = regions.outOfReach ? `${number(regions.outOfReach)} 格无法到达。` : "全部都能到达。";
    const names = sealed(regions).join("、");
    return `共 ${number(regions.count)} 个区域，${reach}${names && `被隔开的有：${names}。`}`;
  },
  shades: { cramped: "太窄", unreached: "无法到达" },
};
