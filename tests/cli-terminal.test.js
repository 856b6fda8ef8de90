// The command line on a terminal, which `script` provides, and in pipes.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Program, tempFolder } from "./support/cleanup.js";
import { ENV } from "./support/cli.js";
import { file, mapText, mazeText } from "./support/files.js";
import { until } from "./support/until.js";

const ESCAPE = "\x1b[";
const skip = spawnSync("script", ["--version"]).status !== 0 && "no `script` from util-linux";
const onTerminal = (command) => ["-qefc", `stty cols 40 rows 20; ${command}`, "/dev/null"];

function run(program, args, env) {
  return spawnSync(program, args, { env: { ...ENV, ...env }, encoding: "utf8" });
}

test("a terminal gets colour unless NO_COLOR is set", { skip }, () => {
  const MAZE = file("a.maze", mazeText(["..", "#."]));
  const args = onTerminal('"$CLI" solve "$MAZE"');
  assert.ok(run("script", args, { MAZE }).stdout.includes(`${ESCAPE}42mS `));
  assert.ok(run("script", args, { MAZE, NO_COLOR: "1" }).stdout.startsWith("S*\r\n#E\r\n"));
});

test("a maze wider than the terminal is not drawn", { skip }, () => {
  const MAZE = file("a.maze", mazeText([".".repeat(41)]));
  assert.match(run("script", onTerminal('"$CLI" solve "$MAZE"'), { MAZE }).stdout, /too large to draw/);
});

test("long work shows a progress bar", { skip }, async () => {
  // The map comes through a named pipe, so the work lasts until the test supplies it.
  const MAP = join(tempFolder(), "slow.map");
  execFileSync("mkfifo", [MAP]);
  const SCEN = file("a.scen", "version 1\n0 slow.map 2 1 0 0 1 0 1\n");
  const args = onTerminal('"$CLI" scen "$SCEN" --map "$MAP"');
  const program = new Program("script", args, { env: { ...ENV, MAP, SCEN } });
  await until(() => /Solving.*0%/.test(program.stdout), "the bar");
  writeFileSync(MAP, mapText([".."]));
  await until(() => program.stdout.includes("1 problem, all at"), "the result");
  await program.stop();
});

test("a closed pipe ends the output quietly, and a full disk does not", () => {
  const MAZE = file("long.maze", mazeText([".".repeat(16384)]));
  const shell = (command) => run("bash", ["--norc", "-o", "pipefail", "-c", command], { MAZE });
  const { status, stdout, stderr } = shell('"$CLI" solve "$MAZE" --json | head -c 8');
  assert.deepEqual([status, stdout, stderr], [0, '{"found"', ""]);
  const full = shell('"$CLI" solve "$MAZE" --json > /dev/full');
  assert.equal(full.status, 2);
  assert.match(full.stderr, /standard output: No space left/);
});
