// Runs the real command line, with no display and none of the caller's settings.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { tempFolder } from "./cleanup.js";

const BUILT = fileURLToPath(new URL("../../target/release/bfs-maze-cli", import.meta.url));
export const CLI = resolve(process.env.BFS_MAZE_CLI_BIN || BUILT);
export const SHARED = fileURLToPath(new URL("../../../shared", import.meta.url));
export const ENV = { PATH: process.env.PATH, TERM: "xterm", CLI };

/** Gives `status`, `stdout`, `stderr`, and `json` for a run with `--json` that printed something. */
export function cli(args, input = "") {
  const { status, stdout, stderr, error } = spawnSync(CLI, args, {
    input,
    env: ENV,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  // A run that refuses its arguments ends without reading its input.
  if (error && error.code !== "EPIPE") throw error;
  return { status, stdout, stderr, json: args.includes("--json") && stdout ? JSON.parse(stdout) : undefined };
}

/** Writes a file, in a new folder unless one is given, and returns its path. */
export function file(name, content, folder = tempFolder()) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** A `.maze` from the top left to the bottom right. */
export function mazeText(rows, diagonal = "never") {
  const [height, width] = [rows.length, rows[0].length];
  const header = `bfs-maze 1\nsize ${height} ${width}\nstart 0 0\nend ${height - 1} ${width - 1}`;
  return `${header}\ndiagonal ${diagonal}\n\n${rows.join("\n")}\n`;
}

export function mapText(rows) {
  return `type octile\nheight ${rows.length}\nwidth ${rows[0].length}\nmap\n${rows.join("\n")}\n`;
}
