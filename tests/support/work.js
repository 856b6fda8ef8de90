// Files to open, and waiting for what no action of the page's own brings about.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { tempFolder } from "./cleanup.js";
import { processId } from "./desktop.js";
import { file, mazeText } from "./files.js";
import { clicks } from "./input.js";
import { BINARY } from "./launch.js";

export const SMALL = [".#.", "...", "..."];

export const mazeFile = (name, rows = SMALL) => file(name, mazeText(rows));

export function untilStatus(app, pattern) {
  return app.until(async () => pattern.test(await app.status()), `a status like ${pattern}`);
}

export function untilPicture(app, picture) {
  const isShown = async () => isDeepStrictEqual(await app.picture().catch(() => null), picture);
  return app.until(isShown, `the maze ${picture.join(" / ")}`);
}

/** Waits for the page's question, and clicks the button with this text. */
export async function answer(app, choice) {
  const find = (text) =>
    [...document.querySelectorAll("dialog[open] button")]
      .find((button) => button.textContent === text)
      ?.getBoundingClientRect()
      .toJSON();
  const box = await app.until(() => app.evaluate(find, choice), `a question with the answer ${choice}`);
  await app.perform(clicks([{ x: box.x + box.width / 2, y: box.y + box.height / 2 }]));
}

/**
 * A full disk that holds `old.maze` and a read-only folder, and that only the app sees.
 * Unlike permissions, it stops root too. Nothing where the system allows no private mounts.
 */
export function smallDisk(folder = tempFolder()) {
  const script = `mount -t tmpfs -o size=16k disk "$0" && cp "$1" "$0" && mkdir "$0/read-only" &&
    mount -t tmpfs -o ro disk "$0/read-only" && { cat /dev/zero >"$0/filler"; shift; exec "$@"; }`;
  const args = ["--map-root-user", "--mount", "sh", "-c", script, folder, mazeFile("old.maze")];
  if (spawnSync("unshare", [...args, "true"]).status !== 0) return undefined;
  return {
    folder,
    launching: (...names) => ({
      binary: "/usr/bin/unshare",
      args: [...args, BINARY, ...names.map((name) => join(folder, name))],
    }),
    seenBy: (app) => `/proc/${processId(app)}/root${folder}`,
  };
}
