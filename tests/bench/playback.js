// How smoothly the real window plays and scrubs a recording of 2048 × 2048 cells.

import { setTimeout as pause } from "node:timers/promises";
import { keys } from "../support/input.js";
import { withApp } from "../support/launch.js";
import { stillHome } from "../support/watch.js";
import { moveTo, wait, xdotool } from "../support/xdotool.js";
import { frameRates } from "./probes.js";
import { atLeast, heading, row } from "./table.js";

const SIDE = 2048;

/** Drags the timeline to and fro over nearly all its length. */
async function scrubbing(app) {
  const [{ width }, { x, y }] = [await app.box(".scrub"), await app.centre(".scrub")];
  const along = (turn) => moveTo({ x: x + 0.45 * width * Math.sin(turn), y });
  const moves = Array.from({ length: 400 }, (_, index) => [along(index / 30), wait(8)]).flat();
  return [along(0), ["mousedown", 1], ...moves, ["mouseup", 1]];
}

async function measure(app, idleRate, subject) {
  await app.click(".watch");
  const drag = await scrubbing(app);
  for (const [name, action] of [
    ["Scrubbing", () => xdotool(app, drag)],
    ["Playing", () => app.send(keys(["k"])).then(() => pause(4000))],
  ]) {
    await app.click(".scrub");
    const { frames, fresh } = await frameRates(app, action);
    if (fresh === 0) throw new Error(`${name} moved nothing`);
    row(`${name} ${subject}, frame rate`, (100 * frames) / idleRate, "% of idle", atLeast(80));
    row(`${name} ${subject}, fresh frames`, fresh, "a second");
  }
  await app.press("Esc");
}

heading(`Playback on ${SIDE}²`);
await withApp({ home: stillHome() }, async (app) => {
  await app.workbench();
  await app.classicSizedBoard();
  await app.reset(SIDE, SIDE);
  const idle = await frameRates(app, () => pause(3000));
  row("Idle frame rate", idle.frames, "a second");
  await measure(app, idle.frames, "BFS on open ground");
  await app.generate("backtracker", 1);
  await measure(app, idle.frames, "BFS in a perfect maze");
});
