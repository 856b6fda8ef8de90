// The choices that outlive the window.

/** @import { Preferences } from "./wire.js" */
import { invoke } from "./backend.js";

export const preferences = await invoke("preferences");

/** @type {Promise<unknown>} */
let saving = Promise.resolve();

/**
 * A choice that cannot be stored still holds until the window closes.
 * @param {Partial<Preferences>} change
 */
export function remember(change) {
  Object.assign(preferences, change);
  saving = saving.then(() => invoke("set_preferences", { preferences })).catch(reportError);
}
