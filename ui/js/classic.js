// The control row of the classic page.

/** @import { Camera } from "./board/camera.js" */
import { act, hasQueuedActions, onStatus, status } from "./backend.js";
import { find, onClick } from "./dom.js";
import { bindKey } from "./keys.js";
import { isPanelOpen } from "./workbench/panel.js";

const inputs = { rows: find(".row", HTMLInputElement), cols: find(".col", HTMLInputElement) };
const shown = { rows: 0, cols: 0 };

/** @param {Camera} camera */
export function setUpClassicControls(camera) {
  /** @param {Promise<void>} sent */
  const showOutcome = async (sent) => {
    await sent;
    if (status.failure?.code !== "size") return camera.fit();
    inputs.rows.valueAsNumber = status.rows;
    inputs.cols.valueAsNumber = status.cols;
  };
  const reset = (size = typedSize()) => showOutcome(act("init_maze", { ...size, keepsRules: isPanelOpen() }));
  const resize = () => (isPanelOpen() ? showOutcome(act("resize_maze", typedSize())) : reset());
  inputs.rows.addEventListener("change", resize);
  inputs.cols.addEventListener("change", resize);
  // Pressing Reset leaves the field, which takes a refused size out of it. The click is still about that size.
  let atPress = typedSize();
  const button = find(".reset", HTMLElement);
  button.addEventListener("pointerdown", () => {
    atPress = typedSize();
  });
  button.addEventListener("click", ({ detail: clicks }) => reset(clicks > 0 ? atPress : typedSize()));

  onClick(".calc", () => act("find_path"));
  bindKey("Enter", () => act("find_path"));
  bindKey("Escape", () => act("cancel"));
  onClick(".random", () => act("random_obstacle"));
  onStatus(showSize);
}

const typedSize = () => ({ rows: side(inputs.rows), cols: side(inputs.cols) });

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
