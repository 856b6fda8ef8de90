// The control row of the classic page.

import { act, hasQueuedActions, onStatus, status } from "./backend.js";
import { find, onClick } from "./dom.js";
import { bindKey } from "./keys.js";

const inputs = { rows: find(".row", HTMLInputElement), cols: find(".col", HTMLInputElement) };
const shown = { rows: 0, cols: 0 };

export function setUpClassicControls() {
  inputs.rows.addEventListener("change", reset);
  inputs.cols.addEventListener("change", reset);
  onClick(".reset", reset);
  onClick(".calc", () => act("find_path"));
  bindKey("Enter", () => act("find_path"));
  bindKey("Escape", () => act("cancel"));
  onClick(".random", () => act("random_obstacle"));
  onStatus(showSize);
}

function reset() {
  act("init_maze", { rows: side(inputs.rows), cols: side(inputs.cols) });
}

/**
 * Anything but a count becomes 0, which Rust refuses with the allowed range.
 * @param {HTMLInputElement} input
 */
function side({ valueAsNumber }) {
  return Number.isSafeInteger(valueAsNumber) ? Math.max(valueAsNumber, 0) : 0;
}

/** Touches only a side that has changed, so as not to undo what is being typed. */
function showSize() {
  if (hasQueuedActions()) return;
  for (const key of /** @type {const} */ (["rows", "cols"])) {
    if (shown[key] !== status[key]) inputs[key].valueAsNumber = status[key];
    shown[key] = status[key];
  }
}
