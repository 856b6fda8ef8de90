// f = g + h in figures that add up.

/** @import { Node } from "../wire.js" */

/** @type {(value: number, decimals: number) => number} */
const rounded = (value, decimals) => Number(value.toFixed(decimals));

/**
 * The total is that of the terms as they are shown. A weight magnifies h's last digit, so h gets more.
 * @param {Node} node
 */
export function terms(node) {
  const g = rounded(node.g, 2);
  const h = rounded(node.h ?? 0, 2 + Math.ceil(Math.log10(Math.max(node.weight, 1))));
  return { g, h, f: rounded(g + node.weight * h, 2) };
}

/** @param {Node} node */
const times = ({ weight }) => (weight === 1 ? "" : `${weight} × `);

/** @param {Node} node */
export const formula = (node) => `f = g + ${times(node)}h`;

/**
 * What f is the sum of, such as "3 + 2 × 5".
 * @param {Node} node
 */
export function addends(node) {
  const { g, h } = terms(node);
  return `${g} + ${times(node)}${h}`.replace("+ -", "− ");
}

/** @param {Node} node */
export const sum = (node) => `${addends(node)} = ${terms(node).f}`;

/**
 * Those of g, h and f that a search has for a cell. It is ranked by the last.
 * @param {Node} node
 * @returns {[name: string, value: number][]}
 */
export function figures(node) {
  const names = /** @type {const} */ (["g", "h", "f"]).filter((name) => node[name] !== null);
  return names.map((name) => [name, terms(node)[name]]);
}
