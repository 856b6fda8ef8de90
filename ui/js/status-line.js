// The line under the table.

/** @import { Report } from "./wire.js" */
import { onStatus, status } from "./backend.js";
import { find, setText } from "./dom.js";
import { accountText } from "./exchange/reading.js";
import { onLanguage, say } from "./language.js";
import { duration, number, word } from "./strings/format.js";
import { isPanelOpen, onPanel } from "./workbench/panel.js";

const line = find("[role=status]", HTMLElement);
const bar = find(".outcome progress", HTMLProgressElement);

/** @type {string | null} */
let playbackLine = null;

export function setUpStatusLine() {
  onStatus(show);
  onLanguage(show);
  onPanel(show);
}

/** @param {string | null} text */
export function showPlaybackLine(text) {
  playbackLine = text;
  show();
}

function show() {
  const { job, failure } = status;
  // Quick work shows only its result, with no flicker before it.
  if (job && !job.slow) return;
  bar.hidden = !job;
  bar.value = job?.percent ?? 0;
  line.classList.toggle("failed", failure !== null && failure.code !== "cancelled");
  setText(line, parts().filter(Boolean).join(" · "));
}

/** @returns {(string | false | null)[]} */
function parts() {
  const { job, failure, notice, answer } = status;
  if (failure) return [word(say.failures, failure)];
  if (job) return [`${say.jobs[job.kind]} ${job.percent}%`, say.escapeCancels];
  if (playbackLine && !notice) return [playbackLine];
  if (notice) return [word(say.notices, notice), ...settings()];
  if (!answer) return [status.account ? accountText(status.account) : say.hint, ...settings()];
  const barrier = isPanelOpen() && status.barrier && say.barrier(status.barrier);
  return [outcomeText(answer), barrier, duration(answer.search_ms), ...settings()];
}

/** @param {Report} report */
export function outcomeText({ steps, cost, shortest, excess }) {
  if (steps === null || cost === null) return say.noPath;
  const verdict = shortest ? say.shortest : say.longer(excessText(cost, excess));
  return [say.reached(steps), ...(cost === steps ? [] : [say.costs(cost)]), verdict].join(" · ");
}

/**
 * @param {number} cost
 * @param {number} excess
 */
function excessText(cost, excess) {
  return `${number(Math.max(excess, 0.01))} (${number(Math.max((100 * excess) / (cost - excess), 0.01))}%)`;
}

/** Each setting that changes the answer, while the panel is not there to show it. */
function settings() {
  if (isPanelOpen()) return [];
  const { algorithm, heuristic, weight } = status.options;
  const isAstar = algorithm === "astar";
  return [
    algorithm !== "auto" && say.algorithms[algorithm],
    isAstar && heuristic !== "auto" && say.heuristics[heuristic],
    isAstar && weight !== 1 && say.setting(say.labels.weight, number(weight)),
    status.diagonal !== "never" && say.setting(say.labels.diagonals, say.diagonals[status.diagonal]),
  ];
}
