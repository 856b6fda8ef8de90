// The numbers of the rows and the columns, beside the grid.

/** @import { Axis } from "./axis.js" */
import { make } from "../dom.js";

const ROUND_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];

export class Rulers {
  #top = make("canvas", { className: "ruler" });
  #left = make("canvas", { className: "ruler" });
  #shown = "";

  /** @param {HTMLElement} table */
  constructor(table) {
    this.table = table;
    table.append(this.#top, this.#left);
  }

  /**
   * @param {Axis} rows
   * @param {Axis} cols
   */
  draw(rows, cols) {
    if (this.#shown === JSON.stringify([rows, cols])) return;
    this.#shown = JSON.stringify([rows, cols]);
    const em = Math.round(Number.parseFloat(getComputedStyle(this.table).fontSize) * devicePixelRatio);
    const [across, down] = [cols.covered(), rows.covered()];
    const [width, height] = [Math.round(2.7 * em), Math.round(1.7 * em)];

    const top = pen(
      this.#top,
      [across.from - em, down.from - height, across.length + 2 * em, height],
      em,
      "center",
    );
    const widest = top.measureText(String(cols.cells - 1)).width;
    for (const [col, x] of labelled(cols, widest + em / 2))
      top.fillText(String(col), x, down.from - 0.8 * em);
    const left = pen(
      this.#left,
      [across.from - width, down.from - em, width, down.length + 2 * em],
      em,
      "right",
    );
    for (const [row, y] of labelled(rows, 1.3 * em))
      left.fillText(String(row), across.from - em / 2, y, width - em / 2);
  }
}

/**
 * Puts a canvas over a part of the table, and gives a context that draws in the table's own device pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {[x: number, y: number, width: number, height: number]} box
 */
export function cover(canvas, [x, y, width, height]) {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  const css = (/** @type {number} */ pixels) => `${pixels / devicePixelRatio}px`;
  Object.assign(canvas.style, { left: css(x), top: css(y), width: css(width), height: css(height) });
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.setTransform(1, 0, 0, 1, -x, -y);
  return context;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {[x: number, y: number, width: number, height: number]} box
 * @param {number} em
 * @param {CanvasTextAlign} textAlign
 */
function pen(canvas, box, em, textAlign) {
  const context = cover(canvas, box);
  context.clearRect(...box);
  return Object.assign(context, {
    font: `${em}px system-ui, sans-serif`,
    fillStyle: "#6f6f6c",
    textBaseline: "middle",
    textAlign,
  });
}

/**
 * The visible cells whose numbers fit, each with the pixel of its middle.
 * @param {Axis} axis
 * @param {number} room that one number needs
 * @returns {Generator<[number, number]>}
 */
function* labelled(axis, room) {
  const step = ROUND_STEPS.find((cells) => cells * axis.cellSize >= room) ?? axis.cells;
  const { first, cells } = axis.visible();
  for (let cell = Math.ceil(first / step) * step; cell < first + cells; cell += step) {
    const middle = axis.origin + (cell + 0.5) * axis.cellSize;
    if (middle >= 0 && middle <= axis.pixels) yield [cell, middle];
  }
}
