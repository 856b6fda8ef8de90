// What a step did, in words.

/** @import { Algorithm, Moment, Pane, Waiting } from "../wire.js" */
import { say } from "../language.js";
import { place } from "../strings/format.js";

/** A sentence names at most this many cells. */
const NAMED = 4;

/**
 * @param {Pane} pane
 * @param {Moment} moment
 */
export function sentence({ order, report, sides }, moment) {
  const { event, taken, added, improved } = moment;
  const words = say.story;
  if (!order || !report) return taken ? words.generated(place(taken.cell)) : words.blank;
  if (order === "none") return walk(report.algorithm, moment).join(say.space);
  if (!taken) return words.begins[sides.length > 1 ? "both" : sides[0]](say.frontiers[order]);
  const parts = [words.took[order](taken)];
  if (added.count > 0)
    parts.push((report.algorithm === "jps" ? words.jumped : words.added[order])(named(added)));
  if (improved.count > 0) parts.push((order === "stack" ? words.raised : words.improved)(named(improved)));
  if (event.code === "arrive") parts.push(words.arrived);
  else if (added.count + improved.count === 0) parts.push(words.addedNothing);
  if (event.code === "meet") parts.push(words.met);
  if (event.code === "exhausted") parts.push(words.exhausted);
  return parts.join(say.space);
}

/**
 * A step of a search that keeps no frontier.
 * @param {Algorithm} algorithm
 * @param {Moment} moment
 */
function walk(algorithm, { event, taken }) {
  const words = say.walk;
  if (!taken) return [words.begins];
  const cell = place(taken.cell);
  switch (event.code) {
    case "turn":
      return [words.turned[event.to](cell)];
    case "fill":
      return [words.filled(cell)];
    case "walk":
      return [algorithm === "wall-follower" ? words.stood(cell) : words.walked(cell)];
    case "deepen":
      return [words.deepened(taken, event.bound)];
    case "newBound":
      return [words.newBound(event.bound)];
    case "island":
      return [words.entered(cell), words.island];
    case "arrive":
      return [words.entered(cell), words.arrived];
    case "exhausted":
      return [words.exhausted];
    default:
      return [words.handedOver, say.story.took.priority(taken)];
  }
}

/** @param {Waiting} cells */
function named({ first, count }) {
  const names = first.slice(0, NAMED).map(({ cell }) => place(cell));
  return say.story.list(names, count - names.length);
}
