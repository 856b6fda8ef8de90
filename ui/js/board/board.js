// One canvas that shows the visible part of the maze. It draws only when something has changed.

/** @import { Cell } from "../wire.js" */
import { hasQueuedActions, invoke, onStatus, status } from "../backend.js";
import { Axis } from "./axis.js";
import { Frame } from "./frame.js";
import { Painter } from "./painter.js";

export class Board {
  /** The keyboard's cell, while it is shown. @type {Cell | null} */
  cursor = null;
  /** @type {Frame | null} */
  #frame = null;
  /** What the frame shows, or will once it has arrived. */
  #asked = "";
  #fetching = false;
  #drawDue = false;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.size = canvas.getBoundingClientRect();
    new ResizeObserver(() => this.#resized()).observe(canvas);
    this.#watchPixelRatio();
    onStatus(() => this.#fetch());
  }

  axes() {
    const axis = (/** @type {number} */ cells, /** @type {number} */ cssPixels) => {
      const pixels = Math.max(1, Math.round(cssPixels * devicePixelRatio));
      return new Axis(cells, pixels, pixels / cells, 0);
    };
    return { rows: axis(status.rows, this.size.height), cols: axis(status.cols, this.size.width) };
  }

  /**
   * The cell under the pointer, which may be outside the grid.
   * @param {MouseEvent} event
   * @returns {Cell}
   */
  cellAt({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { rows, cols } = this.axes();
    // The middle of the pixel, as the picture has it.
    const pixel = (/** @type {number} */ offset) => Math.floor(offset * devicePixelRatio) + 0.5;
    return [rows.cellAt(pixel(clientY - top)), cols.cellAt(pixel(clientX - left))];
  }

  /** Draws at the next display frame. */
  redraw() {
    if (this.#drawDue) return;
    this.#drawDue = true;
    requestAnimationFrame(() => {
      this.#drawDue = false;
      this.#draw();
      this.#fetch();
    });
  }

  #resized() {
    this.size = this.canvas.getBoundingClientRect();
    this.redraw();
  }

  /** The ratio changes when the window moves to another screen. */
  #watchPixelRatio() {
    const changed = () => {
      this.#resized();
      this.#watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  }

  /** Asks for a frame if the one in hand is out of date, never for two at once. */
  async #fetch() {
    const { rows, cols } = this.axes();
    const view = { rows: rows.visible(), cols: cols.visible() };
    const wanted = JSON.stringify([status.picture, view]);
    const isDue = !this.#fetching && wanted !== this.#asked;
    const isBusy = isDue || this.#fetching || this.#drawDue || hasQueuedActions() || status.job !== null;
    this.canvas.parentElement?.setAttribute("aria-busy", String(isBusy));
    if (!isDue) return;
    this.#asked = wanted;
    this.#fetching = true;
    try {
      const paints = new Uint8Array(await invoke("frame", { view }));
      if (paints.length > 0) this.#frame = new Frame(view, paints);
    } finally {
      this.#fetching = false;
      this.redraw();
    }
  }

  #draw() {
    if (!this.#frame) return;
    const { rows, cols } = this.axes();
    if (this.canvas.width !== cols.pixels) this.canvas.width = cols.pixels;
    if (this.canvas.height !== rows.pixels) this.canvas.height = rows.pixels;
    const painter = new Painter(this.context, rows, cols);
    painter.cells(this.#frame);
    painter.end("start", status.start);
    painter.end("end", status.end);
    painter.lines();
    if (this.cursor) painter.cursor(this.cursor);
    document.body.toggleAttribute("data-ready", true);
  }
}
