// What the pointer does on a board: draw, drag an end, pan and zoom.

/** @import { Board } from "./board/board.js" */
/** @import { Cell } from "./wire.js" */
import { act, enqueue, invoke } from "./backend.js";
import { isPanning, useTool } from "./workbench/tools.js";

/** A click may slip by this many CSS pixels and still be a click. */
const SLIP = 3;
const ZOOM_A_PIXEL = 1.003;

/** @param {Board} board */
export function setUpPointer(board) {
  const { canvas } = board;
  /** @type {((event: PointerEvent) => void) | null} */
  let drag = null;

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    drag = event.button !== 0 || isPanning() ? beginPan(board, event) : beginStroke(board, event);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (drag) drag(event);
    else canvas.style.cursor = isPanning() || board.endAt(event) ? "grab" : "";
  });
  canvas.addEventListener("pointerup", (event) => {
    drag?.(event);
    drag = null;
  });
  canvas.addEventListener("lostpointercapture", () => {
    drag = null;
  });
  const zoom = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    board.camera.zoomBy(board.axes(), ZOOM_A_PIXEL ** -event.deltaY, board.pointAt(event));
  };
  canvas.addEventListener("wheel", zoom, { passive: false });
}

/**
 * @param {Board} board
 * @param {PointerEvent} press
 */
function beginPan(board, press) {
  let last = board.pointAt(press);
  return (/** @type {PointerEvent} */ event) => {
    const point = board.pointAt(event);
    board.camera.panBy(board.axes(), point.x - last.x, point.y - last.y);
    last = point;
  };
}

/**
 * Rust joins the cells with lines, so a fast pointer leaves no gaps.
 * @param {Board} board
 * @param {PointerEvent} press
 */
function beginStroke(board, press) {
  let last = board.cellAt(press);
  const side = board.endAt(press);
  if (side) act("begin_stroke", { tool: { kind: "move", side }, cell: last });
  else useTool(last);

  let isDrag = false;
  /** Cells pile up here while Rust is busy, and go in one command. @type {Cell[]} */
  const waiting = [];
  return (/** @type {PointerEvent} */ event) => {
    isDrag ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLIP;
    const cell = board.cellAt(event);
    if (!isDrag || (cell[0] === last[0] && cell[1] === last[1])) return;
    last = cell;
    if (waiting.push(cell) === 1) enqueue(() => invoke("extend_stroke", { cells: waiting.splice(0) }));
  };
}
