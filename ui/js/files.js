// Open, Save and Save As. Rust shows the dialogs and holds the paths.

import { ask } from "./ask.js";
import { act, invoke, onStatus, refresh, settled, status } from "./backend.js";
import { onClick } from "./dom.js";
import { bindKey } from "./keys.js";
import { say } from "./language.js";

let asking = false;

export function setUpFiles() {
  for (const [button, key, action] of /** @type {const} */ ([
    [".open", "Ctrl+O", open],
    [".save", "Ctrl+S", () => save(false)],
    [".save-as", "Ctrl+Shift+S", () => save(true)],
  ])) {
    onClick(button, action);
    bindKey(key, action);
  }
  onStatus(askAboutUnsavedWork);
  // A drop or a second start changes things unasked, perhaps before the page listens.
  window.__TAURI__.event.listen("changed", refresh).then(refresh);
}

async function open() {
  await settled();
  await invoke("open", { words: { ...say.dialog, title: say.dialog.open } });
}

/**
 * Outside the queue, so that edits need not wait for the disk.
 * @param {boolean} rename
 * @returns {Promise<boolean>} whether the maze was saved
 */
async function save(rename) {
  await settled();
  return invoke("save", { words: { ...say.dialog, title: say.dialog.save }, rename });
}

async function askAboutUnsavedWork() {
  if (asking || status.waiting === null) return;
  asking = true;
  const { question, save: saveFirst, discard, cancel } = say.unsavedWork;
  const choice = await ask(question(status.waiting), [saveFirst, discard, cancel]);
  let decision = choice === 1 ? "discard" : "cancel";
  if (choice === 0 && (await save(false))) decision = "saved";
  await act("decide_open", { decision });
  asking = false;
  askAboutUnsavedWork();
}
