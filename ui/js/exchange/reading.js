// How an imported maze was read, and correcting that.

/** @import { Account } from "../wire.js" */
import { act, hasQueuedActions, onStatus, status } from "../backend.js";
import { find, onClick, setText, showField } from "../dom.js";
import { onLanguage, say } from "../language.js";

const section = find(".reading", HTMLElement);
const swap = find(".swap-walls", HTMLButtonElement);
const invert = find("#invert", HTMLInputElement);
const lattice = find("#lattice", HTMLInputElement);
const threshold = find("#threshold", HTMLInputElement);

/** What the person has set for this picture. The rest is left to the picture. */
let chosen = { invert: false, threshold: false };
let shown = -1;
/** Whether a correction waits for the one before it: a dragged slider asks faster than pictures are read. */
let isDue = false;

export function setUpReading() {
  onClick(".swap-walls", () => act("correct_reading", { wall: swap.value }));
  invert.addEventListener("change", () => correct({ invert: true }));
  threshold.addEventListener("input", () => correct({ threshold: true }));
  lattice.addEventListener("change", () => correct({}));
  onStatus(() => {
    if (isDue) correct({});
    show();
  });
  onLanguage(show);
}

/** @param {Partial<typeof chosen>} change */
function correct(change) {
  Object.assign(chosen, change);
  isDue = hasQueuedActions() || status.job?.kind === "open";
  if (isDue) return;
  const picture = {
    invert: chosen.invert ? invert.checked : null,
    threshold: chosen.threshold ? threshold.valueAsNumber : null,
    lattice: lattice.checked,
  };
  act("correct_reading", { picture });
}

function show() {
  const { account, document } = status;
  section.hidden = !account;
  if (!account || hasQueuedActions() || status.job?.kind === "open") return;
  const { reading } = account;
  // Else ticking the box would seem to do nothing.
  const lacksLattice =
    reading.format === "picture" && !reading.lattice && shown === document && lattice.checked;
  const sentences = [accountText(account), ...(lacksLattice ? [say.noLattice] : []), say.dragToCorrect];
  setText(find(".account", HTMLElement), sentences.join(say.space));
  swap.value = (reading.format === "text" && reading.otherWall) || "";
  swap.hidden = reading.format !== "text" || reading.otherWall === null;
  setText(swap, say.wallIs(swap.value));
  showField(threshold, reading.format === "picture");
  showField(invert, reading.format === "picture");
  if (reading.format !== "picture" || status.failure) return;
  if (shown !== document) {
    chosen = { invert: false, threshold: false };
    lattice.checked = reading.lattice;
  }
  shown = document;
  invert.checked = reading.inverted;
  if (!threshold.matches(":active")) threshold.valueAsNumber = reading.threshold;
}

/** @param {Account} account */
export function accountText({ reading, start, end }) {
  return say.account(reading, `${status.rows} × ${status.cols}`, start, end);
}
