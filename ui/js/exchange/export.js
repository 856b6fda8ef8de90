// Export, copy and paste.

/** @import { Target } from "../wire.js" */
import { act, invoke, settled, status } from "../backend.js";
import { chosenKey, find, onClick, setOptions } from "../dom.js";
import { bindKey } from "../keys.js";
import { language, say } from "../language.js";
import { searchName } from "../workbench/search.js";

const dialog = find("dialog.exporting", HTMLDialogElement);
const menu = find("#target", HTMLSelectElement);

/** @type {Record<keyof typeof say.exports, [target: Target, withPath: boolean]>} */
const CHOICES = {
  answerPng: ["png", true],
  puzzlePng: ["png", false],
  answerSvg: ["svg", true],
  puzzleSvg: ["svg", false],
  gif: ["gif", false],
  pathCsv: ["path-csv", true],
  pathJson: ["path-json", true],
  maze: ["maze", false],
  map: ["map", false],
  txt: ["txt", false],
  csv: ["csv", false],
};

export function setUpExport() {
  onClick(".export", choose);
  bindKey("Ctrl+E", choose);
  dialog.addEventListener("close", () => dialog.returnValue === "export" && exportChosen());
  menu.addEventListener("dblclick", () => dialog.close("export"));
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    dialog.close("export");
  });

  onClick(".paste", () => act("paste"));
  bindKey("Ctrl+V", () => act("paste"));
  bindKey("Ctrl+C", () => act("copy"));
}

function choose() {
  setOptions(menu, { ...say.exports, gif: say.exports.gif(searchName(status.options)) });
  menu.selectedIndex = Math.max(menu.selectedIndex, 0);
  dialog.returnValue = "";
  dialog.showModal();
}

async function exportChosen() {
  const [target, withPath] = CHOICES[chosenKey(menu, CHOICES)];
  const suffix = say.suffixes[target === "gif" ? "search" : withPath ? "path" : "maze"];
  await settled();
  await invoke("export", {
    words: { ...say.dialog, title: say.labels.exportTitle, suffix },
    target,
    withPath,
    language: language(),
    step: null,
  });
}
