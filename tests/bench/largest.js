// The Rust process's peak memory through all kinds of work on the largest grid.

import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { tempFolder } from "../support/cleanup.js";
import { processId } from "../support/desktop.js";
import { mazeText } from "../support/files.js";
import { clicks } from "../support/input.js";
import { withApp } from "../support/launch.js";
import { peak } from "../support/memory.js";
import { untilStatus } from "../support/work.js";
import { ANSWER_PNG, beginExport, GIF, open, openWholeWorkbench, ROOMY, saveAs, wallOff } from "./jobs.js";
import { atMost, heading, row } from "./table.js";

const SIDE = 16_384;
const GAP = 256;

/**
 * One muddy corridor that winds down and up every 256 columns. A search along it touches every page of
 * its memory, as it does on open terrain, but in seconds where that takes minutes.
 */
function windingCorridor() {
  const turns = (parity) => (col) => Math.floor(col / GAP) % 2 === parity;
  const rowOf = (isOpen) =>
    Array.from({ length: SIDE }, (_, col) => (col % GAP === 0 || isOpen(col) ? "2" : "#")).join("");
  const last = rowOf((col) => turns(0)(col) || col > SIDE - GAP);
  return mazeText([rowOf(turns(1)), ...Array(SIDE - 2).fill(rowOf(() => false)), last]);
}

function stages(app, folder) {
  const begin = async (button) => app.send(clicks([await app.centre(button)]));
  const maze = join(folder, "largest.maze");

  return {
    async refusals() {
      await app.reset(SIDE, SIDE);
      await app.click(".watch");
      await untilStatus(app, /Watch and the distance map work on up to/);
      await app.press("Ctrl+c");
      await untilStatus(app, /can be copied/);
      await beginExport(app, GIF, join(folder, "largest.gif"));
      await untilStatus(app, /A GIF can show/);
    },
    async "strokes and undo"() {
      await app.fill("#brush", 255);
      await wallOff(app);
      await app.press("Ctrl+z", "Ctrl+y", "Ctrl+z");
    },
    // Terrain makes a grid nine times as large, and so this also fills the history.
    "generating terrain": () => app.generate("terrain", 1),
    async "saving and opening"() {
      await saveAs(app, join(folder, "terrain.maze"));
      writeFileSync(maze, windingCorridor());
      await open(app, maze);
    },
    async "a search"() {
      await app.click(".calc");
      await untilStatus(app, /Reached/);
    },
    comparing: () => app.click(".compare"),
    async "searches that overtake each other"() {
      for (const delay of [200, 400, 800, 1200]) await begin(".calc").then(() => pause(delay));
      await app.idle();
    },
    async "an export beside a search"() {
      const picture = join(folder, "largest.png");
      await beginExport(app, ANSWER_PNG, picture);
      await app.click(".calc");
      await app.until(() => existsSync(picture), "the picture");
    },
  };
}

heading(`Memory on ${SIDE}²`);
await withApp({ screen: ROOMY }, async (app) => {
  await openWholeWorkbench(app);
  const pid = processId(app);
  for (const [name, stage] of Object.entries(stages(app, tempFolder()))) {
    await stage();
    row(`Peak after ${name}`, peak(pid), "MiB");
  }
  row("Peak of the Rust process", peak(pid), "MiB", atMost(4096));
});
