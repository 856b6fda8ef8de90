// Numbers and cells, written the same way in both languages.

/** @import { Cell } from "../wire.js" */

const NUMBERS = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/** @param {number} value */
export const number = (value) => NUMBERS.format(value);

/** @param {Cell} cell */
export const place = ([row, col]) => `(${row}, ${col})`;

/** @param {number} ms */
export function duration(ms) {
  if (ms >= 1000) return `${number(ms / 1000)} s`;
  return `${ms >= 10 ? Math.round(ms) : number(Math.max(ms, 0.01))} ms`;
}
