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

  it("rings an end that has left its corner, and lets the ring be dragged", async () => {
    await app.reset(600, 600);
    await app.drag([
      [2, 2],
      [300, 300],
    ]);
    const around = async (x, y) =>
      (await app.screenshot(".grid")).has(COLOURS.start, { x: x + 7, y: y - 2, width: 4, height: 4 });
    assert.ok(await around(300, 300));
    await app.drag([
      [300, 309],
      [100, 400],
    ]);
    assert.ok(await around(400, 100));
    assert.ok(!(await app.screenshot(".grid")).has(COLOURS.block), "no wall was drawn");
  });

  it("shows walls as a picture when cells share a pixel", async () => {
    await app.reset(3000, 3000);
    await app.drag([
      [1502, 500],
      [1502, 2500],
    ]);
    const grid = await app.screenshot(".grid");
    for (let x = 101; x < 500; x++)
      assert.ok(grid.brightness({ x, y: 300, width: 1, height: 1 }) < 230, `a gap at x = ${x}`);
    assert.equal(grid.brightness({ y: 20, height: 275 }), 255, "the floor stays white");

    await app.workbench();
    await app.choose("#kind", "obstacles");
    const shades = [];
    for (const density of [10, 30, 60]) {
      await app.fill("#density", density);
      await app.click(".generate");
      shades.push((await app.screenshot(".grid")).brightness({ x: 400, y: 100, width: 100, height: 100 }));
    }
    assert.ok(shades[0] > shades[1] + 15 && shades[1] > shades[2] + 15, `more walls are darker: ${shades}`);
  });

  // The default search is over before a person could see its progress or stop it.
  async function chooseSlowSearch() {
    await app.workbench();
    await app.choose("#algorithm", "bfs");
  }

  it("cancels a long search on Esc, and works on", async () => {
    await chooseSlowSearch();
    await app.reset(LIMIT, LIMIT);
    await app.perform(clicks([await app.centre(".calc")]), keys(["Esc"]));
    assert.match(await app.status(), /Cancelled/);
    assert.ok(!(await app.screenshot(".grid")).has(COLOURS.path));

    await app.reset(2, 2);
    await app.click(".calc");
    assert.deepEqual(await app.picture(), ["S*", ".E"]);
  });

  it("shows progress, then the path as a line, at 16,384 × 16,384", async () => {
    await chooseSlowSearch();
    await app.reset(LIMIT, LIMIT);
    assert.match(await app.progressDuring(() => app.click(".calc")), /Searching.*\d+%/);
    assert.match(await app.status(), /Reached the end.*\b32,?766 steps/);
    assertPathLine(await app.screenshot(".grid"));
  });
});
