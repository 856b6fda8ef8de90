// Input from the X server itself, for what WebDriver cannot do: a steady stream of events, and
// the right and middle buttons, which WebKitWebDriver presses but never releases.

import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** Runs xdotool steps such as `["click", 1]`, and does not wait for the page between them. */
export const xdotool = (app, steps) => keyboard(app, [["getactivewindow"], ...steps]);

/** Steps that name no window. Only then do keys go through the X server's own keyboard and its layout. */
export async function keyboard(app, steps) {
  const env = { PATH: process.env.PATH, DISPLAY: app.display.name, LANG: "C.UTF-8" };
  await promisify(execFile)("xdotool", steps.flat().map(String), { env });
}

export const moveTo = ({ x, y }) => ["mousemove", "--window", "%1", Math.floor(x), Math.floor(y)];
export const wait = (ms) => ["sleep", ms / 1000];
