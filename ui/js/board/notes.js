// Numbers and arrows in the cells of a search.

/** @import { Node } from "../wire.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Painter } from "./painter.js" */
import { status } from "../backend.js";
import { short } from "../strings/format.js";
import { terms } from "../strings/sum.js";
import { inkOn } from "./palette.js";

// Cell sizes, in CSS pixels, from which one number fits, three whole ones, and three with decimals.
export const NUMBERS_FROM = 16;
const SUMS_FROM = 38;
const LONG_SUMS_FROM = 56;

/**
 * Whether the cells show g and h below f.
 * @param {number} cellSize
 * @param {Node[]} nodes
 */
export function hasRoomForSums(cellSize, nodes) {
  if (cellSize < SUMS_FROM || !nodes.some(({ f }) => f !== null)) return false;
  return (
    cellSize >= LONG_SUMS_FROM ||
    nodes.map(terms).every(({ g, h }) => Number.isInteger(g) && Number.isInteger(h))
  );
}

/**
 * @param {Painter} painter
 * @param {Frame} frame
 * @param {boolean} withArrows
 */
export function drawNotes(painter, frame, withArrows) {
  const { context, cellSize } = painter;
  if (cellSize < NUMBERS_FROM) return;
  const size = cellSize * devicePixelRatio;
  // Their switch is there only during playback.
  const hasArrows = withArrows && frame.details.moment !== null;
  const ends = [`${status.start}`, `${status.end}`];
  const nodes = frame.details.nodes.filter(({ cell }) => !ends.includes(`${cell}`));
  const hasThree = hasRoomForSums(cellSize, frame.details.nodes);
  context.textAlign = "center";
  context.textBaseline = "middle";

  /**
   * Writes one number of each node, at a place in its cell given in shares of the cell.
   * @param {(node: Node) => number | string} pick
   * @param {{ across: number, down: number, height: number, width: number }} place
   */
  function write(pick, { across, down, height, width }) {
    context.font = `${Math.round(Math.min(height * size, 28 * devicePixelRatio))}px system-ui, sans-serif`;
    for (const node of nodes) {
      const [x, y, cellWidth, cellHeight] = painter.box(node.cell);
      context.fillStyle = inkOn(frame.paintOf(node.cell));
      context.fillText(String(pick(node)), x + cellWidth * across, y + cellHeight * down, cellWidth * width);
    }
  }

  if (hasThree) {
    write((node) => terms(node).f, { across: 0.5, down: 0.4, height: 0.34, width: 0.8 });
    write((node) => terms(node).g, { across: 0.25, down: 0.8, height: 0.22, width: 0.42 });
    write((node) => terms(node).h, { across: 0.75, down: 0.8, height: 0.22, width: 0.42 });
  } else {
    const height = Math.max(hasArrows ? 0.32 : 0.38, 9 / cellSize);
    write((node) => short(rank(node)), { across: 0.5, down: 0.53, height, width: 0.88 });
  }
  if (hasArrows) for (const node of frame.details.nodes) drawArrow(painter, node);
}

/**
 * The number by which a search orders its cells.
 * @param {Node} node
 */
export const rank = ({ f, h, g }) => f ?? h ?? g;

/**
 * An arrowhead on the edge of the cell that faces its parent.
 * @param {Painter} painter
 * @param {Node} node
 */
function drawArrow(painter, { cell, parent }) {
  if (!parent) return;
  const { context } = painter;
  const [x, y, width, height] = painter.box(cell);
  const [down, right] = [(parent[0] - cell[0]) * height, (parent[1] - cell[1]) * width];
  const toEdge = 0.5 / Math.max(Math.abs(right) / width, Math.abs(down) / height);
  const length = Math.min(width, height) * 0.13;
  context.save();
  context.translate(x + width / 2 + right * toEdge, y + height / 2 + down * toEdge);
  context.rotate(Math.atan2(down, right));
  context.fillStyle = "#1b1b1b";
  context.beginPath();
  context.moveTo(length * 0.7, 0);
  context.lineTo(-length, length * 0.8);
  context.lineTo(-length, -length * 0.8);
  context.fill();
  context.restore();
}
