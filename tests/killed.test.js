// kill -9 in the middle of writing. `KILLS=100 node --test tests/killed.test.js` is the long run.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { it } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { tempFolder } from "./support/cleanup.js";
import { closeWindow, processId, untilTitle } from "./support/desktop.js";
import { clicks, keys } from "./support/input.js";
import { workFile } from "./support/kept.js";
import { withApp } from "./support/launch.js";
import { seeded } from "./support/seeded.js";
import { PATIENCE_MS, until } from "./support/until.js";
import { mazeFile, untilStatus } from "./support/work.js";

const KILLS = Number(process.env.KILLS ?? 4);
const SIDE = 2400;
/** Terrain in every row makes the recovery file as large as the saved one. */
const ROWS = Array(SIDE).fill(".2".repeat(SIDE / 2));

function openFiles(pid) {
  return readdirSync(`/proc/${pid}/fd`).flatMap((fd) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${fd}`);
    } catch {
      return []; // It has just been closed.
    }
  });
}

/** Waits for the app to open a file beside `path`. A write takes milliseconds, so this looks each one. */
async function untilWriting(pid, path) {
  const folder = `${realpathSync(dirname(path))}/`;
  const deadline = Date.now() + PATIENCE_MS;
  while (!openFiles(pid).some((file) => file.startsWith(folder) && !file.endsWith("/lock"))) {
    assert.ok(Date.now() < deadline, `${path} was never written`);
    await pause(1);
  }
}

const leftBeside = (path) => readdirSync(dirname(path)).filter((name) => name.startsWith("."));

it("leaves the old file or the new one, whole, when it is killed while writing", async (test) => {
  const [home, path, below] = [tempFolder(), mazeFile("large.maze", ROWS), seeded(7)];
  const toggleAndSave = async (app) => [clicks([await app.centre(".grid")]), keys(["Ctrl+s"])];

  // Every round toggles the same cell, so there are only two right files.
  const whole = [readFileSync(path)];
  await withApp({ home, args: [path] }, async (app) => {
    await untilTitle(app, "large.maze – BFS Maze");
    await app.idle();
    for (const turn of [1, 0]) {
      await app.perform(...(await toggleAndSave(app)));
      await untilStatus(app, /Saved/);
      whole[turn] = readFileSync(path);
    }
    await closeWindow(app);
  });
  assert.ok(!whole[0].equals(whole[1]));

  /** The recovery file has a checksum, so a maze that comes back from it is whole. */
  async function assertRecovered(app) {
    assert.deepEqual(await app.size(), { rows: SIDE, cols: SIDE });
    assert.deepEqual(readdirSync(dirname(workFile(home))).sort(), ["lock", "work.bin"]);
  }

  let cutShort = 0;
  for (let round = 0; round < KILLS; round++) {
    const victim = round % 2 === 0 ? path : workFile(home);
    await withApp({ home }, async (app) => {
      await assertRecovered(app);
      const [pid, before, gestures] = [processId(app), statSync(victim).mtimeMs, await toggleAndSave(app)];
      // The driver's answer may be lost with the app.
      const sent = app.send(...gestures).catch(() => {});
      await untilWriting(pid, victim);
      await pause(below(8));
      process.kill(pid, "SIGKILL");
      await Promise.all([sent, until(() => !existsSync(`/proc/${pid}/fd/0`))]);
      cutShort += statSync(victim).mtimeMs === before;
    });
    const saved = readFileSync(path);
    assert.ok(whole[0].equals(saved) || whole[1].equals(saved), `a torn file in round ${round}`);
  }
  await withApp({ home }, assertRecovered);
  test.diagnostic(`${cutShort} of ${KILLS} kills cut a write short`);
  test.diagnostic(`${leftBeside(path).length} temporary files are left beside the saved one`);
});
