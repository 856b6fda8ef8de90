// Opening and closing the side panel.

import { invoke } from "../backend.js";
import { find, onClick } from "../dom.js";

const panel = find("#panel", HTMLElement);
/** @type {(() => void)[]} */
const listeners = [];
/** By how many device pixels the window was widened for the panel. */
let widened = Promise.resolve(0);

export const isPanelOpen = () => !panel.hidden;

/** @param {() => void} listener */
export function onPanel(listener) {
  listeners.push(listener);
}

export function setUpPanel() {
  onClick(".workbench", () => showPanel(!isPanelOpen()));
  onClick(".close-panel", () => showPanel(false));
}

/** @param {boolean} isOpen */
export function showPanel(isOpen) {
  if (isOpen === isPanelOpen()) return;
  panel.hidden = !isOpen;
  document.body.classList.toggle("with-panel", isOpen);
  find(".workbench", HTMLElement).setAttribute("aria-expanded", String(isOpen));
  const width = Math.round(panel.offsetWidth * devicePixelRatio);
  widened = widened.then((pixels) => invoke("widen_window", { pixels: isOpen ? width : -pixels }));
  for (const listener of listeners) listener();
}
