// Open, Save and Save As. Rust shows the dialogs and holds the paths.

/** @import { Conflict, SaveTo } from "./wire.js" */
import { ask } from "./ask.js";
import { act, invoke, onStatus, refresh, settled, status } from "./backend.js";
import { onClick } from "./dom.js";
import { bindKey } from "./keys.js";
import { say } from "./language.js";

let asking = false;

export function setUpFiles() {
  for (const [button, key, action] of /** @type {const} */ ([
    [".open", "Ctrl+O", open],
    [".save", "Ctrl+S", () => save("ownFile")],
    [".save-as", "Ctrl+Shift+S", () => save("newFile")],
  ])) {
    onClick(button, action);
    bindKey(key, action);
  }
  onStatus(askWhatWaits);
  // A drop or a second start changes things unasked, perhaps before the page listens.
  window.__TAURI__.event.listen("changed", refresh).then(refresh);
}

async function open() {
  await settled();
  await invoke("open", { words: { ...say.dialog, title: say.dialog.open } });
}

/**
 * Outside the queue, so that edits need not wait for the disk.
 * @param {SaveTo} to
 * @param {string} [suffix] ends the suggested name
 * @returns {Promise<boolean>} whether the maze was saved
 */
async function save(to, suffix = "") {
  await settled();
  return invoke("save", { words: { ...say.dialog, title: say.dialog.save, suffix }, to });
}

async function askWhatWaits() {
  const { conflict, waiting } = status;
  if (asking || (!conflict && waiting === null)) return;
  asking = true;
  await (conflict ? askAboutConflict(conflict) : askAboutUnsavedWork(waiting ?? ""));
  asking = false;
  askWhatWaits();
}

/** @param {string} name of the file that waits */
async function askAboutUnsavedWork(name) {
  const { question, save: saveFirst, discard, cancel } = say.unsavedWork;
  const choice = await ask(question(name), [saveFirst, discard, cancel]);
  let decision = choice === 1 ? "discard" : "cancel";
  if (choice === 0 && (await save("ownFile"))) decision = "saved";
  await act("decide_open", { decision });
}

/** @param {Conflict} conflict */
async function askAboutConflict({ name, canOverwrite }) {
  const { question, keepBoth, takeTheirs, overwrite, suffix } = say.conflict;
  const choices = [keepBoth, takeTheirs, ...(canOverwrite ? [overwrite] : []), say.unsavedWork.cancel];
  const choice = choices[await ask(question(name), choices)];
  await act("settle_conflict", { takesTheirs: choice === takeTheirs });
  if (choice === keepBoth) await save("newFile", suffix);
  if (choice === overwrite) await save("ownFileRegardless");
}
