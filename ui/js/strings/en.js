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
    jpsTerrain: () => "Jump point search needs every cell to cost the same. Use A* on terrain.",
    jpsCorners: () => "Jump point search cannot cut corners. Use A* with this diagonal rule.",
    wavefrontDiagonal: () => "The wavefront cannot move diagonally. Use breadth-first search or A*.",
    weight: () => "The weight must be a number from 0 to 100.",
    cancelled: () => "Cancelled.",
    io: ({ cause, detail }) =>
      ({
        notFound: "The file or its folder does not exist.",
        denied: "The file or its folder is read-only, or not yours to use.",
        diskFull: "The disk is full.",
        other: `The file could not be used: ${detail}`,
      })[cause],
    /** @returns {string} */
    atLine: ({ line, error }) => `Line ${line}: ${en.failures[error.code](/** @type {never} */ (error))}`,
    expected: ({ form, found }) => `Expected “${form}”, found “${found}”.`,
    endsEarly: ({ form }) => `The file ends before “${form}”.`,
    repeated: ({ first }) => `This was already given on line ${first}.`,
    symbol: ({ symbol, col, allowed }) => `“${symbol}” in column ${col} is not a cell. Use one of ${allowed}`,
    rowLength: ({ expected, found }) =>
      `The header promises ${count(expected, "column")}, but this row has ${number(found)}.`,
    missingRows: ({ expected, found }) =>
      `The header promises ${count(expected, "row")}, but the file ends after ${number(found)}.`,
    extraRow: ({ expected }) => `The header promises ${count(expected, "row")}, but there are more.`,
    newerVersion: ({ version }) => `This is a version ${version} file, which needs a newer BFS Maze.`,
    otherMap: ({ expected, found }) =>
      `This problem is for a ${expected.join(" × ")} map, but the map is ${found.join(" × ")}.`,
    scenario: () => "This is a list of problems, not a maze. Open its .map file.",
    unknownFormat: () =>
      "Not a maze: a .maze file begins with “bfs-maze 1”, and a .map file with “type octile”.",
    emptyFile: () => "The file is empty.",
    tooLarge: ({ megabytes }) => `The file is larger than ${megabytes} MB.`,
    noFloor: () => "Every cell is a wall, so there is no place for the start and the end.",
    internal: () => "Something went wrong inside BFS Maze. The maze is still here.",
  },
};
