// The tabs, the board that takes all the room, and what is remembered.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { tempFolder } from "./support/cleanup.js";
import { closeWindow } from "./support/desktop.js";
import { launch, withApp } from "./support/launch.js";
import { cellsOf } from "./support/pictures.js";
import { COLOURS } from "./support/screenshot.js";
import { stillHome } from "./support/watch.js";

const ARROW = 0xa87900;
const shownTab = (app) =>
  app.evaluate(() => document.querySelector("[role=tabpanel]:not([hidden])").dataset.panel);

describe("the workbench's layout", () => {
  let app;
  before(async () => {
    app = await launch({ home: stillHome() });
  });
  after(() => app?.close());

  it("is one quiet link away from a result on the classic page", async () => {
    assert.equal(await app.text("[role=status] button"), null);
    await app.click(".calc");
    await app.click("[role=status] button");
    assert.deepEqual([await app.isShown(".timeline"), await app.isShown("#panel")], [true, false]);
    await app.press("Esc");
    assert.equal((await app.box(".table")).width, 602);
  });

  it("has four tabs that the arrows go through, with Watch and Compare on all but the last", async () => {
    await app.workbench();
    await app.click("[data-tab=draw]");
    for (const tab of ["draw", "route", "learn", "puzzle", "draw"]) {
      assert.equal(await shownTab(app), tab);
      for (const button of [".watch", ".compare"]) assert.equal(await app.isShown(button), tab !== "puzzle");
      await app.press("Right");
    }
  });

  it("makes a perfect maze by default, on square cells that fill the room", async () => {
    await app.reset(15, 41);
    await app.click(".generate");
    const rooms = 8 * 21;
    assert.equal(cellsOf(await app.picture(), "#").length, 15 * 41 - (2 * rooms - 1));
    const [grid, table] = [await app.box(".grid"), await app.box(".table")];
    assert.ok(Math.abs(grid.width / 41 - grid.height / 15) < 0.1 && table.width - grid.width < 1);
  });

  it("draws the path as a line with arrowheads, and prints costs and the axes", async () => {
    await app.reset(3, 8);
    await app.tool("terrain");
    await app.clickCell(1, 1);
    await app.choose("#algorithm", "bfs");
    await app.click(".calc");
    const grid = await app.screenshot(".grid");
    const area = (row, col) => grid.cellArea(row, col, { rows: 3, cols: 8 });
    assert.ok(grid.has(COLOURS.path, area(0, 3)) && grid.has(COLOURS.floor, area(0, 3)));
    // The first arrowhead, between the second cell and the third, is wide behind and narrow ahead.
    const thickness = (x) =>
      grid.crop({ x, y: 0, width: 1, height: area(0, 0).height }).extentOf(ARROW).height;
    assert.ok(thickness(area(0, 2).x - 5) > thickness(area(0, 2).x + 7));
    assert.ok(grid.has(0x5b3f1c, area(1, 1)));
    assert.ok((await app.screenshot(".ruler")).has(0x6f6f6c));
  });

  it("keeps its controls and the board in place as words and choices change", async () => {
    const places = () =>
      Promise.all([".watch", ".compare", "#diagonal", ".table", ".fit"].map((it) => app.box(it)));
    const before = await places();
    for (const algorithm of ["astar", "dfs", "auto"]) {
      await app.choose("#algorithm", algorithm);
      assert.deepEqual(await places(), before);
    }
  });

  it("shows the order and the tie rule where they apply, and follows them", async () => {
    await app.reset(3, 3);
    await app.click(".calc");
    await app.choose("#algorithm", "bfs");
    await app.choose("#order", "drlu");
    assert.deepEqual(await app.picture(), ["S..", "*..", "**E"]);
    assert.equal(await app.isShown("#ties"), false);
    await app.choose("#algorithm", "astar");
    assert.ok(await app.isShown("#ties"));
    assert.match(await app.text(".estimate"), /never too high/);
    await app.choose("#diagonal", "always");
    await app.choose("#heuristic", "manhattan");
    assert.match(await app.text(".estimate"), /can be too high/);
  });
});

it("remembers the window's size, the panel and the tab", async () => {
  const [home, screen] = [tempFolder(), { width: 1600, height: 1200 }];
  await withApp({ home, screen }, async (app) => {
    await app.workbench();
    await app.resizeWindow(1250, 700);
    await app.click("[data-tab=learn]");
    await closeWindow(app);
  });
  await withApp({ home, screen }, async (app) => {
    await app.until(async () => (await app.viewport()).width === 1250, "the old width");
    assert.deepEqual(
      [(await app.viewport()).height, await shownTab(app), await app.isShown("#panel")],
      [700, "learn", true],
    );
  });
});
