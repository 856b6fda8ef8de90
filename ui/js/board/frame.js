// The visible cells, as Rust painted them.

/** @import { Cell, Details, Viewport } from "../wire.js" */
import { PAINT, PIXELS } from "./palette.js";

/** Only one frame is drawn at a time, so all share one canvas. */
const bitmap = document.createElement("canvas");
/** @type {{ frame?: Frame, hideWalls?: boolean }} */
let onBitmap = {};

export class Frame {
  /**
   * @param {Viewport} view
   * @param {Uint8Array} bytes a line of JSON, then a paint for each cell or each pixel, whichever are fewer
   */
  constructor(view, bytes) {
    const lineEnd = bytes.indexOf(10);
    /** @type {Details} */
    this.details = JSON.parse(new TextDecoder().decode(bytes.subarray(0, lineEnd)));
    this.paints = bytes.subarray(lineEnd + 1);
    this.view = view;
    this.width = Math.min(view.cols.cells, view.cols.pixels);
    this.height = Math.min(view.rows.cells, view.rows.pixels);
  }

  /**
   * The frame with one pixel for each paint.
   * @param {boolean} hideWalls to leave floor under the pictures of road blocks
   */
  bitmap(hideWalls) {
    if (onBitmap.frame === this && onBitmap.hideWalls === hideWalls) return bitmap;
    onBitmap = { frame: this, hideWalls };
    const { width, height, paints } = this;
    const colours = PIXELS.slice();
    if (hideWalls) colours[PAINT.wall] = colours[PAINT.floor];
    const image = new ImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    for (let i = 0; i < pixels.length; i++) pixels[i] = colours[paints[i]];
    if (bitmap.width < width) bitmap.width = width;
    if (bitmap.height < height) bitmap.height = height;
    bitmap.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
    return bitmap;
  }

  /** Whether each cell has a paint of its own. */
  get isExact() {
    return this.width === this.view.cols.cells && this.height === this.view.rows.cells;
  }

  /** @param {Cell} cell in an exact frame */
  paintOf([row, col]) {
    return this.paints[(row - this.view.rows.first) * this.width + col - this.view.cols.first];
  }

  /**
   * The cells of an exact frame that have this paint.
   * @param {number} paint
   * @returns {Generator<Cell>}
   */
  *cellsWith(paint) {
    const { rows, cols } = this.view;
    for (let i = this.paints.indexOf(paint); i >= 0; i = this.paints.indexOf(paint, i + 1)) {
      yield [rows.first + Math.floor(i / this.width), cols.first + (i % this.width)];
    }
  }
}
