// Naming the searches on screen.

/** @import { Pane, SearchOptions } from "../wire.js" */
import { status } from "../backend.js";
import { say } from "../language.js";
import { searchName } from "../workbench/search.js";

/**
 * The name with the heuristic that "automatic" stands for.
 * @param {SearchOptions} search
 */
export function fullName(search) {
  const usual = status.diagonal === "never" ? "manhattan" : "octile";
  return searchName(search.heuristic === "auto" ? { ...search, heuristic: usual } : search);
}

/**
 * Names that tell the searches apart.
 * @param {SearchOptions[]} searches
 */
export function namesApart(searches) {
  const differ = new Set(searches.map(({ heuristic }) => heuristic)).size > 1;
  return searches.map((search) => (differ ? fullName(search) : searchName(search)));
}

/**
 * Whether a pane's estimate can be too high, and what follows from that.
 * @param {Pane} pane
 */
export function estimateNote({ mayOverestimate, report }) {
  if (mayOverestimate === null) return "";
  return say.estimateIs[mayOverestimate ? "tooHigh" : report?.algorithm === "greedy" ? "notEnough" : "safe"];
}
