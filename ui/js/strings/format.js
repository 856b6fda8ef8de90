// Pieces that sentences are made of.

/** @import { Cell } from "../wire.js" */
/** @import { Wording } from "./types.js" */

const NUMBERS = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/** @param {number} value */
export const number = (value) => NUMBERS.format(value);

/**
 * For where there is little room.
 * @param {number} value
 */
export const short = (value) => String(Math.round(value * 10) / 10);

/** @param {Cell} cell */
export const place = ([row, col]) => `(${row}, ${col})`;

/** @param {number} ms */
export function duration(ms) {
  if (ms >= 1000) return `${number(ms / 1000)} s`;
  return `${ms >= 10 ? Math.round(ms) : number(Math.max(ms, 0.01))} ms`;
}

/**
 * An amount with its English noun.
 * @param {number} amount
 * @param {string} noun
 */
export const count = (amount, noun) => `${number(amount)} ${noun}${amount === 1 ? "" : "s"}`;

/**
 * The sentence for a coded message from Rust.
 * @template {{ code: string }} T
 * @param {Wording<T>} wording
 * @param {NoInfer<T>} message
 * @returns {string}
 */
export function word(wording, message) {
  return wording[/** @type {T["code"]} */ (message.code)](/** @type {never} */ (message));
}
