// The one way to Rust, and the latest word from it.

/** @import { Status } from "./wire.js" */

export const { invoke } = window.__TAURI__.core;

/** How things stand. Rust owns all of it; the page only shows it. @type {Status} */
export let status = await invoke("status");

/** @type {(() => void)[]} */
const listeners = [];
let lastInQueue = Promise.resolve();
let queued = 0;
let following = false;

/**
 * Calls `listener` now and after each new status.
 * @param {() => void} listener
 */
export function onStatus(listener) {
  listeners.push(listener);
  listener();
}

/**
 * Sends an action once the earlier ones are done: commands sent together may run in any order.
 * @param {string} command
 * @param {object | (() => object)} [args] a function is asked only when the action's turn comes
 * @returns {Promise<void>}
 */
export function act(command, args) {
  queued += 1;
  document.querySelector(".table")?.setAttribute("aria-busy", "true");
  lastInQueue = lastInQueue
    .then(() => invoke(command, typeof args === "function" ? args() : args))
    .catch(() => ({ ...status, failure: { code: "internal" } }))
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
  for (const listener of listeners) listener();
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
