// Where the rows, or the columns, fall on the canvas. All lengths are in device pixels.

/** @import { Span } from "../wire.js" */

/** Rust's cells reach this far outside the grid. */
const FAR = 30_000;

export class Axis {
  /**
   * @param {number} cells in the whole grid
   * @param {number} pixels on the canvas
   * @param {number} cellSize
   * @param {number} origin where cell 0 begins; negative when it is out of view
   */
  constructor(cells, pixels, cellSize, origin) {
    this.cells = cells;
    this.pixels = pixels;
    this.cellSize = cellSize;
    this.origin = origin;
  }

  /**
   * The pixel at which a cell begins.
   * @param {number} cell
   */
  edge(cell) {
    return Math.round(this.origin + cell * this.cellSize);
  }

  /**
   * How many cells, and parts of one, lie before a pixel.
   * @param {number} pixel
   */
  placeAt(pixel) {
    return (pixel - this.origin) / this.cellSize;
  }

  /**
   * The cell under a pixel, which may be outside the grid.
   * @param {number} pixel
   */
  cellAt(pixel) {
    return Math.max(-FAR, Math.min(Math.floor(this.placeAt(pixel)), FAR));
  }

  /**
   * The nearest cell that is in the grid.
   * @param {number} cell
   */
  clamp(cell) {
    return Math.max(0, Math.min(cell, this.cells - 1));
  }

  /** The pixels that the grid covers. */
  covered() {
    const from = Math.max(this.edge(0), 0);
    return { from, length: Math.max(1, Math.min(this.edge(this.cells), this.pixels) - from) };
  }

  /** @returns {Span} */
  visible() {
    const first = this.clamp(this.cellAt(0));
    const end = this.clamp(this.cellAt(this.pixels - 1e-6)) + 1;
    return { first, cells: end - first, pixels: Math.max(1, this.edge(end) - this.edge(first)) };
  }
}
