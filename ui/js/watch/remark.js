// The line that answers a click on a cell. It lasts as long as the step that it is about.

/** @import { Cell } from "../wire.js" */
import { status } from "../backend.js";
import { find, setText } from "../dom.js";
import { Signal } from "../signal.js";
import { step } from "./timeline.js";

/** @typedef {{ words: () => string, cell: Cell | null, tone?: "right" | "wrong" }} Remark */

const line = find(".remark", HTMLElement);
const made = new Signal();
/** @type {Remark & { at: string } | null} */
let latest = null;

const now = () => `${status.playback?.id} ${step()}`;

export const onRemark = made.listen;

/** The cell that the line is about. */
export const remarkedCell = () => (latest?.at === now() ? latest.cell : null);

/** @param {Remark | null} next its words are a function, so that they follow the language */
export function remark(next) {
  latest = next && { ...next, at: now() };
  made.emit();
}

/** @param {string} prompt what to say when there is no remark */
export function showRemark(prompt) {
  if (latest?.at !== now()) latest = null;
  setText(line, latest?.words() ?? prompt);
  line.dataset.tone = latest ? (latest.tone ?? "plain") : "prompt";
}
