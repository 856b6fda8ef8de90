// The clipboard of the app's own screen, as another program uses it.

import { execFileSync, spawnSync } from "node:child_process";
import { PATIENCE_MS } from "./until.js";

export function clipboard(app, target = "UTF8_STRING") {
  const options = { env: app.env, maxBuffer: 1 << 28, timeout: PATIENCE_MS };
  return spawnSync("xclip", ["-selection", "clipboard", "-out", "-target", target], options).stdout;
}

export function copyToClipboard(app, content, type = "UTF8_STRING") {
  // xclip stays behind to serve the clipboard, and ends with the screen.
  const options = { input: content, env: app.env, stdio: ["pipe", "ignore", "ignore"] };
  execFileSync("xclip", ["-selection", "clipboard", "-target", type], options);
  return app.until(() => clipboard(app, type).equals(Buffer.from(content)), "the clipboard");
}

/** Pastes over an empty grid, so that nothing is asked about unsaved work. */
export async function paste(app, content, type) {
  await app.reset(10, 10);
  await copyToClipboard(app, content, type);
  await app.press("Ctrl+v");
}
