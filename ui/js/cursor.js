// Working on the grid from the keyboard.

/** @import { Board } from "./board/board.js" */
/** @import { Cell } from "./wire.js" */
import { act } from "./backend.js";
import { find, setText } from "./dom.js";
import { chordOf } from "./keys.js";
import { say } from "./language.js";
import { useTool } from "./workbench/tools.js";

/** @type {Record<string, Cell | undefined>} */
const ARROWS = { ArrowRight: [0, 1], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowUp: [-1, 0] };

/** @param {Board} board */
export function setUpCursor(board) {
  const { canvas } = board;
  /** @type {Cell} */
  let cell = [0, 0];

  /** @param {Cell} offset */
  function move([down, right]) {
    const { rows, cols } = board.axes();
    cell = [rows.clamp(rows.clamp(cell[0]) + down), cols.clamp(cols.clamp(cell[1]) + right)];
    board.cursor = cell;
    board.camera.reveal(board.axes(), cell);
    board.redraw();
    setText(find(".spoken", HTMLElement), say.cursorAt(cell));
  }

  /**
   * S and E do for the keyboard what dragging an end does for the pointer.
   * @param {KeyboardEvent} event
   */
  function placeEnd(event) {
    const side = /** @type {const} */ ({ S: "start", E: "end" })[chordOf(event)];
    if (!side || !board.cursor) return false;
    act("begin_stroke", { tool: { kind: "move", side }, cell });
    act("extend_stroke", { cells: [cell] });
    return true;
  }

  function hide() {
    board.cursor = null;
    board.redraw();
  }

  canvas.addEventListener("keydown", (event) => {
    if (placeEnd(event)) return;
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== " ") return;
    event.preventDefault();
    move(arrow ?? [0, 0]);
    if (!arrow) useTool(cell);
  });
  // Tab shows the cursor, and a click does not.
  canvas.addEventListener("keyup", (event) => event.code === "Tab" && move([0, 0]));
  canvas.addEventListener("pointerdown", (event) => {
    cell = board.cellAt(event);
    hide();
  });
  canvas.addEventListener("blur", hide);
}
