// A click on a cell during playback. It asks, and edits nothing.

/** @import { Board } from "../board/board.js" */
/** @import { Cell, Node } from "../wire.js" */
import { enqueue, invoke, status } from "../backend.js";
import { say } from "../language.js";
import { place } from "../strings/format.js";
import { figures, sum } from "../strings/sum.js";
import { guess, isQuizOn } from "./quiz.js";
import { remark } from "./remark.js";
import { pause } from "./timeline.js";

/**
 * @param {Board} board
 * @param {Cell} cell
 */
export function inspect(board, cell) {
  const [row, col] = cell;
  if (row < 0 || row >= status.rows || col < 0 || col >= status.cols) return;
  // In turn, since a right guess moves the step that the next one is about.
  enqueue(async () => {
    const layer = board.layer();
    if (layer?.kind !== "step" || !status.playback?.panes[layer.pane].report) return status;
    pause();
    const question = { pane: layer.pane, step: layer.step, cell };
    if (isQuizOn()) await guess(question, board.details.moment);
    else tell(cell, await invoke("inspect", question));
    return status;
  });
}

/**
 * @param {Cell} cell
 * @param {Node | null} node
 */
function tell(cell, node) {
  if (!node) return remark({ cell, words: () => say.cell.unseen(place(cell)) });
  const known = figures(node).map(([name, value]) => `${name} = ${name === "f" ? sum(node) : value}`);
  remark({ cell, words: () => say.cell.known(place(cell), known, node.parent && place(node.parent)) });
}
