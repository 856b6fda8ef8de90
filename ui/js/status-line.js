// The line under the table.

/** @import { Answer } from "./wire.js" */
import { onStatus, status } from "./backend.js";
import { find, setText } from "./dom.js";
import { onLanguage, say } from "./language.js";
import { duration } from "./strings/format.js";

const line = find("[role=status]", HTMLElement);
const bar = find(".outcome progress", HTMLProgressElement);

export function setUpStatusLine() {
  onStatus(show);
  onLanguage(show);
}

function show() {
  const { job, failure, answer } = status;
  // Quick work shows only its result, with no flicker before it.
  if (job && !job.slow) return;
  bar.hidden = !job;
  bar.value = job?.percent ?? 0;
  line.classList.toggle("failed", failure !== null && failure.code !== "cancelled");
  if (failure) setText(line, say.failures[failure.code](/** @type {never} */ (failure)));
  else if (job) setText(line, `${say.jobs[job.kind]} ${job.percent}% · ${say.escapeCancels}`);
  else setText(line, answer ? describe(answer) : say.hint);
}

/** @param {Answer} answer */
function describe({ steps, searchMs }) {
  return `${steps === null ? say.noPath : say.reached(steps)} · ${duration(searchMs)}`;
}
