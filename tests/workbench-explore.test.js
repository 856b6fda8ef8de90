// Zooming, panning, square cells and the cell under the pointer.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import * as input from "./support/input.js";
import { launch } from "./support/launch.js";
import { emptyGrid } from "./support/pictures.js";
import { COLOURS } from "./support/screenshot.js";
import { moveTo, xdotool } from "./support/xdotool.js";

describe("exploring", () => {
  let app;
  before(async () => {
    app = await launch();
    await app.workbench();
    await app.classicSizedBoard();
  });
  after(() => app?.close());

  const wall = async () => (await app.screenshot(".grid")).extentOf(COLOURS.block);

  /** Asserts the middle and the side of the only wall in sight, in pixels of the grid. */
  async function assertWall(x, y, side) {
    const seen = await wall();
    const errors = [seen.x + seen.width / 2 - x, seen.y + seen.height / 2 - y, seen.width - side];
    assert.ok(
      errors.every((error) => Math.abs(error) <= 3),
      `${JSON.stringify(seen)} is not ${side} px at ${x}, ${y}`,
    );
  }

  /** Cells of 2 px, and a wall of 11 × 11 around `WALL`, which is at 201, 401. */
  const WALL = [200, 100];
  async function drawLandmark() {
    await app.reset(300, 300);
    await app.click(".fit");
    await app.tool("wall");
    await app.fill("#brush", 11);
    await app.clickCell(...WALL);
    await app.fill("#brush", 1);
    await app.click(".fit");
  }

  it("zooms at the pointer by wheel, and never further out than the whole grid", async () => {
    await drawLandmark();
    await app.wheel(WALL, -240);
    const { width } = await wall();
    assert.ok(width > 30, `the wall is ${width} px wide`);
    await assertWall(201, 401, width);
    await app.wheel(WALL, 1200);
    await assertWall(201, 401, 22);
  });

  it("zooms at the pointer by + and -, and fits on 0", async () => {
    await drawLandmark();
    await app.hover(WALL);
    await app.press("+", "+");
    await assertWall(201, 401, 88);
    await app.press("-");
    await assertWall(201, 401, 44);
    await app.press("0");
    await assertWall(201, 401, 22);
  });

  it("zooms at the middle by the buttons, and pans by the right button, the middle one and the tool", async () => {
    await drawLandmark();
    await app.click(".zoom-in");
    await assertWall(102, 502, 44);
    const from = await app.centre(".grid");
    const to = { x: from.x + 50, y: from.y - 30 };
    for (const [button, x, y] of [
      [3, 152, 472],
      [2, 202, 442],
    ]) {
      await xdotool(app, [moveTo(from), ["mousedown", button], moveTo(to), ["mouseup", button]]);
      // These events do not come through WebDriver, so they may still be on their way.
      await app.until(async () => (await wall()).x > x - 30, "the maze to move");
      await app.idle();
      await assertWall(x, y, 44);
    }
    await app.tool("pan");
    await app.perform(input.drag([from, to]));
    await assertWall(252, 412, 44);
    await app.tool("wall");
    await app.click(".fit");
    await assertWall(201, 401, 22);
  });

  it("has square cells, and edits the right one", async () => {
    await app.reset(3, 6);
    await app.clickCell(1, 2);
    const { width, height } = await app.box(".grid");
    assert.deepEqual([width, height], [600, 300]);
    assert.deepEqual(await app.picture(), ["S.....", "..#...", ".....E"]);
  });

  const assertReads = (text) =>
    app.until(async () => (await app.text(".readout")) === text, `the readout "${text}"`);

  it("shows the row, the column and the cost under the pointer", async () => {
    await app.draw(["S.#.", "....", "...E"]);
    await app.tool("terrain");
    await app.clickCell(2, 1);
    await app.hover([1, 3]);
    await assertReads("Row 1, column 3 · cost 1");
    await app.hover([2, 1]);
    await assertReads("Row 2, column 1 · cost 5");
    await app.hover([0, 2]);
    await assertReads("Row 0, column 2 · wall");
    await app.tool("wall");
    await assertReads("");
  });

  it("still knows where the pointer is after a click", async () => {
    await drawLandmark();
    await app.tool("erase");
    await app.clickCell(200, 100);
    await app.press("+");
    await assertWall(201, 401, 44);
    await assertReads("Row 200, column 100 · cost 1");
  });

  it("zooms to one cell of 16,384 × 16,384, and edits it", async () => {
    await app.reset(16_384, 16_384);
    await app.tool("wall");
    const [point] = await app.cellCentres([[12_000, 5000]]);
    await app.perform(input.hover(point), input.keys(Array(13).fill("+")), input.clicks([point]));
    await app.perform(input.hover({ x: point.x + 1, y: point.y }));
    const readout = await app.until(async () =>
      (await app.text(".readout")).match(/Row ([\d,]+), column ([\d,]+) · wall/),
    );
    const [row, col] = readout.slice(1).map((digits) => Number(digits.replaceAll(",", "")));
    assert.ok(Math.abs(row - 12_000) < 28 && Math.abs(col - 5000) < 28, readout[0]);
    const { width, height } = await wall();
    assert.ok(width > 50 && width <= 150 && height <= 150, `one road block, not ${width} × ${height} px`);
    await app.tool("erase");
    await app.perform(input.clicks([point]));
    assert.equal(await wall(), null);
  });

  it("shows the whole grid, stretched, once the workbench closes", async () => {
    await app.reset(3, 6);
    await app.click(".zoom-in");
    await app.workbench(false);
    assert.deepEqual(await app.picture(), emptyGrid(3, 6));
  });
});
