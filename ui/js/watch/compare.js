// Every algorithm on this maze, in one table.

/** @import { Algorithm, Report } from "../wire.js" */
import { act, onStatus, status } from "../backend.js";
import { find, make, onClick, setText } from "../dom.js";
import { onLanguage, say } from "../language.js";
import { handover } from "../status-line.js";
import { duration, number } from "../strings/format.js";
import { searchName } from "../workbench/search.js";

const section = find(".compared", HTMLElement);
const playBoth = find(".play-both", HTMLButtonElement);
/** Oldest first. @type {Algorithm[]} */
let picked = [];
let shown = "";

/** A report holds the settings that it was made with. @param {Algorithm} name */
const reportOf = (name) => status.comparison?.find(({ algorithm }) => algorithm === name) ?? [];

export function setUpComparing() {
  onClick(".compare", () => act("compare"));
  onClick(".play-both", () => act("watch", { searches: picked.flatMap(reportOf) }));
  onStatus(show);
  onLanguage(show);
}

function show() {
  const reports = status.comparison ?? [];
  if (shown === JSON.stringify([reports, say.languageTag])) return;
  shown = JSON.stringify([reports, say.languageTag]);
  section.hidden = reports.length === 0;
  find(".comparison tbody", HTMLElement).replaceChildren(...reports.map(row));
  pick(picked.filter((name) => reports.some(({ algorithm }) => algorithm === name)));
  section.scrollIntoView({ block: "nearest" });
}

/** @param {Report} report */
function row(report) {
  const { algorithm, cost, shortest, excess, expanded, search_ms } = report;
  const box = Object.assign(document.createElement("input"), { type: "checkbox", value: algorithm });
  // A third pick takes the place of the oldest.
  box.addEventListener("change", () =>
    pick(box.checked ? [...picked, algorithm].slice(-2) : picked.filter((name) => name !== algorithm)),
  );
  const above = cost === null ? "–" : shortest ? "0" : `+${number(Math.max(excess, 0.01))}`;
  const figures = [
    report.gave_up ? say.gaveUpBriefly : cost === null ? "–" : number(cost),
    above,
    number(expanded),
    duration(search_ms),
  ];
  const name = make(
    "th",
    { scope: "row" },
    make("label", {}, box, [searchName(report), ...handover(report)].join(" · ")),
  );
  return make("tr", {}, name, ...figures.map((figure) => make("td", {}, figure)));
}

/** @param {Algorithm[]} algorithms */
function pick(algorithms) {
  picked = algorithms;
  for (const box of section.querySelectorAll("input"))
    box.checked = picked.some((name) => name === box.value);
  playBoth.disabled = picked.length !== 2;
  playBoth.classList.toggle("primary", !playBoth.disabled);
  setText(playBoth, playBoth.disabled ? say.tickTwo : say.playBoth);
}
