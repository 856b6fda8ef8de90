// Presenting: playback alone on the whole screen.

import { act, hasQueuedActions, invoke, onStatus, settled, status } from "../backend.js";
import { find, onClick } from "../dom.js";
import { bindKey, seizeKey } from "../keys.js";
import { Signal } from "../signal.js";

const stories = find(".stories", HTMLElement);
const toggled = new Signal();
/** True from the key press on, while the search may still be being recorded. */
let isWanted = false;
/** @type {Element | null} */
let focusBefore = null;
/** @type {Promise<unknown>} */
let resizing = Promise.resolve();

export const isPresenting = () => isWanted;

export const onPresenting = toggled.listen;

export function setUpPresenting() {
  onClick(".present", toggle);
  bindKey("F11", toggle);
  seizeKey("Escape", toggle, () => document.body.classList.contains("presenting"));
  onStatus(arrange);
}

async function toggle() {
  if (!isWanted) {
    focusBefore = document.activeElement;
    // What is being typed counts, and may end the playback that runs.
    if (focusBefore instanceof HTMLElement) focusBefore.blur();
    await settled();
  }
  isWanted = !isWanted;
  if (isWanted && !status.playback) act("watch", { searches: [] });
  arrange();
}

function arrange() {
  if (!status.playback && !status.job && !hasQueuedActions()) isWanted = false;
  const isFull = isWanted && status.playback !== null;
  if (isFull === document.body.classList.contains("presenting")) return;
  document.body.classList.toggle("presenting", isFull);
  find(isFull ? ".boards" : ".sections", HTMLElement).after(stories);
  resizing = resizing.then(() => invoke("fill_screen", { isFull })).catch(reportError);
  if (!isFull && focusBefore instanceof HTMLElement) focusBefore.focus();
  toggled.emit();
}
