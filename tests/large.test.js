// Grids with more cells than the table has pixels.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { clicks, keys } from "./support/input.js";
import { launch } from "./support/launch.js";
import { COLOURS } from "./support/screenshot.js";

const LIMIT = 16_384;

/** The path of an empty grid: unbroken along the top and down the right, and nowhere else. */
function assertPathLine(grid) {
  // The ends are drawn larger than their cells, over the line.
  const [margin, band] = [16, 8];
  for (let at = margin; at < grid.width - margin; at++) {
    assert.ok(grid.has(COLOURS.path, { x: at, height: band, width: 1 }), `a gap at x = ${at}`);
    assert.ok(grid.has(COLOURS.path, { x: grid.width - band, y: at, height: 1 }), `a gap at y = ${at}`);
  }
  assert.ok(!grid.has(COLOURS.path, { y: margin, width: grid.width - margin }), "yellow off the path");
}

describe("a large grid", () => {
  let app;
  before(async () => {
    app = await launch();
  });
  after(() => app?.close());

  it("is one canvas the size of the table, with both ends in sight", async () => {
    const elements = () => app.evaluate(() => document.querySelectorAll(".table *").length);
    const few = await elements();
    await app.reset(1000, 1000);
    assert.equal(await elements(), few);
    assert.equal(await app.evaluate(() => document.querySelector("canvas.grid").width), 600);
    const grid = await app.screenshot(".grid");
    assert.ok(grid.has(COLOURS.start, { width: 16, height: 16 }), "the start shows");
    assert.ok(grid.has(COLOURS.end, { x: 584, y: 584 }), "the end shows");
  });

  it("shows the path as a line at 1000 × 1000", async () => {
    await app.reset(1000, 1000);
    await app.click(".calc");
    assert.match(await app.status(), /Reached the end.*\b1,?998 steps/);
    assertPathLine(await app.screenshot(".grid"));
  });

  it("cancels a long search on Esc, and works on", async () => {
    await app.reset(LIMIT, LIMIT);
    await app.perform(clicks([await app.centre(".calc")]), keys(["Esc"]));
    assert.match(await app.status(), /Cancelled/);
    assert.ok(!(await app.screenshot(".grid")).has(COLOURS.path));

    await app.reset(2, 2);
    await app.click(".calc");
    assert.deepEqual(await app.picture(), ["S*", ".E"]);
  });

  it("shows progress, then the path as a line, at 16,384 × 16,384", async () => {
    await app.reset(LIMIT, LIMIT);
    // Polling could miss progress that shows only for a moment.
    await app.evaluate(() => {
      const look = () => {
        const status = document.querySelector("[role=status]").textContent;
        if (document.querySelector("progress")?.offsetWidth) window.progressSeen = status;
        if (!status.includes("Reached the end")) requestAnimationFrame(look);
      };
      look();
    });
    await app.click(".calc");
    assert.match((await app.evaluate(() => window.progressSeen)) ?? "no progress bar", /Searching.*\d+%/);
    assert.match(await app.status(), /Reached the end.*\b32,?766 steps/);
    assertPathLine(await app.screenshot(".grid"));
  });
});
