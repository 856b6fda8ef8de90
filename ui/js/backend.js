// The one way to Rust, and the latest word from it.

/** @import { Commands, Status } from "./wire.js" */
import { Signal } from "./signal.js";

/** @typedef {{ [C in keyof Commands]: Commands[C]["reply"] extends Status ? C : never }[keyof Commands]} Action */

/** @type {<C extends keyof Commands>(command: C, ...args: Commands[C]["args"]) => Promise<Commands[C]["reply"]>} */
export const invoke = window.__TAURI__.core.invoke;

/** How things stand. Rust owns all of it; the page only shows it. @type {Status} */
export let status = await invoke("status");

const news = new Signal();
let lastInQueue = Promise.resolve();
let queued = 0;
let following = false;

export const onStatus = news.follow;

/**
 * Sends an action once the earlier ones are done: commands sent together may run in any order.
 * @template {Action} C
 * @param {C} command
 * @param {Commands[C]["args"]} args
 */
export const act = (command, ...args) => enqueue(() => invoke(command, ...args));

/**
 * `act` for a command whose arguments are known only when its turn comes.
 * @param {() => Promise<Status>} send
 */
export function enqueue(send) {
  queued += 1;
  document.querySelector(".table")?.setAttribute("aria-busy", "true");
  lastInQueue = lastInQueue
    .then(send)
    .catch(() => /** @type {Status} */ ({ ...status, failure: { code: "internal" } }))
    .then((next) => {
      queued -= 1;
      accept(next);
    })
    .catch(reportError);
  return lastInQueue;
}

/** Resolves once the actions sent so far are done. */
export const settled = () => lastInQueue;

/** Fetches the status after a change that the page did not ask for. */
export async function refresh() {
  accept(await invoke("status"));
}

export function hasQueuedActions() {
  return queued > 0;
}

/** @param {Status} next */
function accept(next) {
  if (next.serial >= status.serial) status = next;
  news.emit();
  followJob();
}

/** Rust holds each answer back until there is news, and nothing is asked while no job runs. */
async function followJob() {
  if (following) return;
  following = true;
  while (status.job) await refresh();
  following = false;
}

followJob();
