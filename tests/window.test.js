// The window's size and layout, on several screens.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { launch, withApp } from "./support/launch.js";
import { emptyGrid } from "./support/pictures.js";

const CONTROLS = [".row", ".col", ".reset", ".calc", ".random"];

function assertNear(actual, expected, slack, what) {
  assert.ok(Math.abs(actual - expected) <= slack, `${what} is ${actual}, not ${expected} ± ${slack}`);
}

async function assertOneControlRow(app) {
  let previous;
  for (const selector of CONTROLS) {
    const box = await app.box(selector);
    if (previous) {
      assert.ok(box.left >= previous.right, `${selector} follows the control before it`);
      assertNear(box.y + box.height / 2, previous.y + previous.height / 2, 2, `the middle of ${selector}`);
    }
    previous = box;
  }
}

async function assertAllInReach(app) {
  await app.click(".calc");
  const { width, height } = await app.viewport();
  for (const selector of ["h2", ".language", ".workbench", ...CONTROLS, ".table", "[role=status]"]) {
    const box = await app.box(selector);
    const inside = box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height;
    assert.ok(inside, `${selector} at ${JSON.stringify(box)} is outside ${width} × ${height}`);
  }
  await assertOneControlRow(app);
  await app.draw(["S.#", "...", "..E"]);
  await app.click(".calc");
  assert.deepEqual(await app.picture(), ["S*#", ".**", "..E"]);
}

describe("the window", () => {
  let app;
  before(async () => {
    app = await launch();
  });
  after(() => app?.close());

  it("opens at 800 × 800 as BFS Maze", async () => {
    assert.deepEqual(await app.viewport(), { width: 800, height: 800 });
    assert.equal(await app.session.get("title"), "BFS Maze");
  });

  it("has the classic layout", async () => {
    const [heading, table] = [await app.box("h2"), await app.box(".table")];
    assertNear(heading.x, 100, 1, "the heading's left");
    assertNear(heading.y, 50, 4, "the heading's top");
    assertNear(table.x, 100, 1, "the table's left");
    assertNear(table.y, 146, 4, "the table's top");
    assert.deepEqual([table.width, table.height], [602, 602]);
    assert.ok((await app.box(".language")).left >= heading.right, "the language button is on the right");
    assertNear((await app.box(".workbench")).right, table.right, 2, "the Workbench button's right");
    assert.ok(!(await app.isShown("#panel")));
    await assertOneControlRow(app);
  });

  it("widens for the workbench, and is as before once that closes", async () => {
    const before = await app.screenshot(".table");
    await app.workbench();
    const panel = await app.box("#panel");
    assert.deepEqual(await app.viewport(), { width: 800 + panel.width, height: 800 });
    assert.equal(panel.left, 800);
    await app.workbench(false);
    assert.deepEqual(await app.viewport(), { width: 800, height: 800 });
    assert.ok((await app.screenshot(".table")).equals(before));
  });

  it("clips nothing in the workbench, in either language", async () => {
    await app.workbench();
    await app.tool("terrain");
    await app.choose("#algorithm", "astar");
    const clipped = () =>
      [...document.querySelectorAll("#panel :is(.sections, button, label, h3, p)")]
        .filter((it) => it.scrollWidth > it.clientWidth + 1)
        .map((it) => it.textContent);
    for (let language = 0; language < 2; language++) {
      for (const tab of ["draw", "route", "learn", "puzzle"]) {
        await app.click(`[data-tab=${tab}]`);
        assert.deepEqual(await app.evaluate(clipped), []);
      }
      await app.click(".language");
    }
    await app.choose("#algorithm", "auto");
    await app.workbench(false);
  });

  it("gives each cell a 1 px black border, so that inner lines are 2 px", async () => {
    const widths = [1, ...Array(9).fill(2), 1];
    assert.deepEqual((await app.screenshot(".grid")).lines(), { across: widths, down: widths });
  });

  it("grows the table with the window", async () => {
    await app.resizeWindow(1000, 950);
    assert.ok((await app.box(".grid")).height > 600);
    await assertAllInReach(app);
  });

  it("keeps everything in reach at 500 × 500", async () => {
    await app.resizeWindow(500, 500);
    await assertAllInReach(app);
  });

  it("shows the whole of a long status line at 500 × 500", async () => {
    await app.resizeWindow(800, 800);
    await app.workbench();
    await app.choose("#algorithm", "astar");
    await app.choose("#heuristic", "manhattan");
    await app.fill("#weight", 2.5);
    await app.choose("#diagonal", "no-corners");
    await app.reset(40, 40);
    await app.workbench(false);
    await app.drag([
      [10, 30],
      [30, 30],
      [30, 10],
    ]);
    await app.resizeWindow(500, 500);
    await app.click(".calc");
    const { bottom } = await app.box("[role=status]");
    assert.ok(bottom <= 500, `"${await app.status()}" ends at ${bottom}`);
  });
});

describe("the screen", () => {
  it("gets a smaller window when it is small", () =>
    withApp({ screen: { width: 1024, height: 600 } }, async (app) => {
      const { height } = await app.viewport();
      assert.ok(height <= 600, `the window is ${height} px tall`);
      await assertAllInReach(app);

      await app.workbench();
      assert.ok((await app.viewport()).width <= 1024, "the workbench widens it no further than the screen");
      assert.ok((await app.box(".table")).right <= (await app.box("#panel")).left, "the panel hides no cell");
    }));

  it("gets a sharp grid when it is HiDPI", () =>
    withApp({ screen: { width: 1920, height: 1800 }, env: { GDK_SCALE: "2" } }, async (app) => {
      assert.deepEqual(await app.viewport(), { width: 800, height: 800 });
      assert.equal(await app.evaluate(() => document.querySelector("canvas.grid").width), 1200);
      const grid = await app.screenshot(".grid");
      assert.deepEqual(grid.picture(), emptyGrid(10, 10));

      // A stretched canvas would have grey between the lines and the floor.
      const colours = new Set(Array.from({ length: grid.width }, (_, x) => grid.at(x, grid.height * 0.45)));
      assert.deepEqual(colours, new Set([0x000000, 0xffffff]));

      await app.clickCell(2, 7);
      assert.equal((await app.picture())[2], ".......#..");
    }));
});
