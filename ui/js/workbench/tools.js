// The drawing tools, and undo.

/** @import { Cell, Tool } from "../wire.js" */
import { act, onStatus, status } from "../backend.js";
import { PAINT } from "../board/palette.js";
import { find, onClick, setOptions, showField } from "../dom.js";
import { bindKey } from "../keys.js";
import { isPanelOpen } from "./panel.js";

const brush = find("#brush", HTMLInputElement);
const cost = find("#cost", HTMLSelectElement);
const buttons = find(".tools", HTMLElement).querySelectorAll("button");
let chosen = "wall";

export function setUpTools() {
  setOptions(cost, Object.fromEntries([2, 3, 4, 5, 6, 7, 8, 9].map((value) => [value, String(value)])));
  cost.value = "5";
  for (const button of buttons) button.addEventListener("click", () => choose(button.value));
  choose(chosen);
  brush.addEventListener("change", () => {
    brush.valueAsNumber = brushSize();
  });

  onClick(".undo", () => act("undo"));
  onClick(".redo", () => act("redo"));
  bindKey("Ctrl+Z", () => act("undo"));
  bindKey("Ctrl+Shift+Z", () => act("redo"));
  bindKey("Ctrl+Y", () => act("redo"));
  onStatus(() => {
    find(".undo", HTMLButtonElement).disabled = !status.canUndo;
    find(".redo", HTMLButtonElement).disabled = !status.canRedo;
  });
}

export const isPanning = () => isPanelOpen() && chosen === "pan";

/**
 * Begins a stroke. With the panel closed, that is always the classic page's click.
 * @param {Cell} cell
 */
export function useTool(cell) {
  const value = { terrain: Number(cost.value), erase: PAINT.floor }[chosen] ?? PAINT.wall;
  /** @type {Tool} */
  const tool = { kind: "paint", value, size: brushSize() };
  if (isPanelOpen() && (value !== PAINT.wall || tool.size > 1)) act("begin_stroke", { tool, cell });
  else act("toggle_obstacle", { cell });
}

function brushSize() {
  return Math.max(1, Math.min(Math.round(brush.valueAsNumber) || 1, Number(brush.max)));
}

/** @param {string} name */
function choose(name) {
  chosen = name;
  for (const button of buttons) button.setAttribute("aria-pressed", String(button.value === name));
  showField(cost, name === "terrain");
}
