// A stroke that has begun, as the pointer or the keyboard carries it on. Rust draws it, preview and all.

/** @import { Cell } from "../wire.js" */
import { act, enqueue, invoke } from "../backend.js";

export class Stroke {
  /** Cells pile up here while Rust is busy, and go in one command. @type {Cell[]} */
  #waiting = [];
  #isStraight = false;
  #open = new AbortController();

  constructor() {
    const giveUp = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      this.end();
      act("give_up_stroke");
    };
    addEventListener("keydown", giveUp, { capture: true, signal: this.#open.signal });
  }

  get isOpen() {
    return !this.#open.signal.aborted;
  }

  /**
   * Rust joins the cells with lines, so a fast pointer leaves no gaps.
   * @param {Cell} cell
   * @param {boolean} isStraight whether to keep to the row or the column that the stroke began in
   */
  moveTo(cell, isStraight) {
    if (!this.isOpen) return;
    this.#isStraight = isStraight;
    if (this.#waiting.push(cell) === 1) enqueue(() => this.#send());
  }

  end() {
    this.#open.abort();
  }

  #send() {
    const cells = this.#waiting.splice(0);
    if (this.#isStraight) return invoke("extend_stroke_straight", { cell: cells[cells.length - 1] });
    return invoke("extend_stroke", { cells });
  }
}
