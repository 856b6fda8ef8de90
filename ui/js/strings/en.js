/** @import { Cell, Failure } from "../wire.js" */
/** @import { Wording } from "./types.js" */
import { number, place } from "./format.js";

/**
 * @param {number} amount
 * @param {string} noun
 */
const count = (amount, noun) => `${number(amount)} ${noun}${amount === 1 ? "" : "s"}`;

export const en = {
  languageTag: "en",

  labels: {
    heading: "Maze pathfinding",
    otherLanguage: "中文",
    rows: "Rows",
    cols: "Columns",
    reset: "Reset",
    calculate: "Calculate",
    randomObstacle: "Random obstacle",
    gridHelp: "The maze. Arrows move the cursor, Space toggles an obstacle, Enter calculates.",
  },

  hint: "Click cells to add obstacles, then press Calculate.",
  reached: (/** @type {number} */ steps) => `Reached the end: ${count(steps, "step")}`,
  noPath: "No path to the end",
  jobs: { search: "Searching…" },
  escapeCancels: "Esc cancels",
  cursorAt: (/** @type {Cell} */ [row, col]) => `Row ${row}, column ${col}`,

  /** @type {Wording<Failure>} */
  failures: {
    size: () => "Rows and columns must be whole numbers from 1 to 16,384.",
    outside: ({ cell, rows, cols }) => `${place(cell)} is outside the ${rows} × ${cols} grid.`,
    onWall: ({ cell }) => `${place(cell)} is a wall. The start and the end must be on floor.`,
    full: () => "No free cell is left for an obstacle.",
    cancelled: () => "Cancelled.",
    io: ({ cause, detail }) =>
      ({
        notFound: "The file or its folder does not exist.",
        denied: "The file or its folder is read-only, or not yours to use.",
        diskFull: "The disk is full.",
        other: `The file could not be used: ${detail}`,
      })[cause],
    internal: () => "Something went wrong inside BFS Maze. The maze is still here.",
  },
};
