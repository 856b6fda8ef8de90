// How quickly the real window answers. `node tests/bench/window.js [NAME…]` runs only the named benchmarks.

import { setTimeout as pause } from "node:timers/promises";
import { withApp } from "../support/launch.js";
import { moveTo, wait, xdotool } from "../support/xdotool.js";
import { editDelays, frameRates } from "./probes.js";
import { atLeast, atMost, heading, percentile, row } from "./table.js";

/** Each gets an app of its own, with the workbench open, and the idle frame rate. */
const BENCHMARKS = { ceiling, edits, moving };

const times = (length, step) => Array.from({ length }, (_, index) => step(index)).flat();

/** The most that the web view allows: its frame rate when next to nothing changes. */
async function ceiling(app, idleRate) {
  await app.evaluate(() => {
    const { style } = document.querySelector("[role=status]");
    requestAnimationFrame(function tint(time) {
      style.color = `rgb(${time % 200} 0 0)`;
      requestAnimationFrame(tint);
    });
  });
  const { frames } = await frameRates(app, () => pause(3000));
  row("Only recolouring one line, frame rate", (100 * frames) / idleRate, "% of idle");
}

async function edits(app, idleRate) {
  const grid = await app.box(".grid");
  // Forty different cells of even the smallest grid, all off the path. The uneven pauses let clicks
  // fall before, during and after a live search, and anywhere within a display frame.
  const clicks = times(40, (index) => [
    moveTo({
      x: grid.x + (grid.width * (1.5 + (index % 8))) / 10,
      y: grid.y + (grid.height * (2.5 + (index >> 3))) / 10,
    }),
    ["click", "--delay", 0, 1],
    wait(50 + ((index * 73) % 200)),
  ]);
  for (const side of [10, 1000, 8192, 16_384]) {
    for (const isLive of [false, true]) {
      await app.reset(side, side);
      if (isLive) await app.click(".calc");
      const delays = await editDelays(app, () => xdotool(app, clicks));
      const frames = (percent) => (percentile(delays, percent) * idleRate) / 1000;
      const name = `Edit on ${side}²${isLive ? " with a live path" : ""}`;
      row(`${name}, median`, frames(50), "frames", atMost(2));
      row(`${name}, 95th percentile`, frames(95), "frames", atMost(2));
    }
  }
}

async function moving(app, idleRate) {
  await app.reset(8192, 8192);
  await app.generate("backtracker", 1);
  const centre = await app.centre(".grid");
  const around = (turn) => moveTo({ x: centre.x + 200 * Math.sin(turn), y: centre.y + 200 * Math.cos(turn) });
  const pan = [
    around(0),
    ["mousedown", 3],
    ...times(400, (index) => [around(index / 20), wait(8)]),
    ["mouseup", 3],
  ];
  // Buttons 4 and 5 are the wheel: in from the whole grid to single cells, and out again.
  const wheel = (button) => ["click", "--repeat", 25, "--delay", 16, button];
  const zoom = [moveTo(centre), ...times(4, () => [wheel(4), wheel(5)])];

  for (const [name, doublings, steps] of [
    ["Panning 8192² at 2×", 1, pan],
    ["Panning 8192² at 256×", 8, pan],
    ["Zooming 8192²", 0, zoom],
  ]) {
    await app.click(".fit");
    for (let done = 0; done < doublings; done++) await app.click(".zoom-in");
    const { frames, fresh } = await frameRates(app, () => xdotool(app, steps));
    if (fresh === 0) throw new Error(`${name} moved nothing`);
    row(`${name}, frame rate`, (100 * frames) / idleRate, "% of idle", atLeast(80));
    row(`${name}, fresh frames`, fresh, "a second");
  }
}

heading("The window");
const idle = await withApp({}, (app) => frameRates(app, () => pause(3000)));
row("Idle frame rate", idle.frames, "a second");

const chosen = process.argv.slice(2);
for (const name of chosen.length > 0 ? chosen : Object.keys(BENCHMARKS)) {
  await withApp({}, async (app) => {
    await app.workbench();
    await app.classicSizedBoard();
    await BENCHMARKS[name](app, idle.frames);
  });
}
