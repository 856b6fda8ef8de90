import { setTimeout as pause } from "node:timers/promises";

// Only a failing test waits this long, so it can suit the slowest machine.
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);
const POLL_MS = 15;

/**
 * Polls `condition` until it returns something truthy, and returns that.
 * `what` names the wait in the failure. As a function, it can report the last thing seen.
 */
export async function until(condition, what = `${condition}`, timeout = PATIENCE_MS) {
  const deadline = Date.now() + timeout;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (Date.now() > deadline) {
      throw new Error(`Waited ${timeout / 1000} s for ${typeof what === "function" ? await what() : what}`);
    }
    await pause(POLL_MS);
  }
}
