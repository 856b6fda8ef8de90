// What a search knows of the cell that is clicked during playback.

/** @import { Board } from "../board/board.js" */
/** @import { Cell } from "../wire.js" */

/**
 * @param {Board} _board
 * @param {Cell} _cell
 */
export function inspect(_board, _cell) {}
