// What the classic page does, and the faults of the original that this one must not have.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { clicks, hold, release } from "./support/input.js";
import { launch } from "./support/launch.js";
import { cellsOf, emptyGrid, withPath } from "./support/pictures.js";
import { COLOURS } from "./support/screenshot.js";
import { keyboard } from "./support/xdotool.js";

describe("the classic page", () => {
  let app;
  before(async () => {
    app = await launch();
  });
  after(() => app?.close());

  const assertShows = async (picture, size) => assert.deepEqual(await app.picture(size), picture);

  // First, because it alone needs an untouched app.
  it("opens 10 × 10 and empty, with the start top left and the end bottom right", async () => {
    assert.deepEqual(await app.size(), { rows: 10, cols: 10 });
    await assertShows(emptyGrid(10, 10));
  });

  it("adds an obstacle on a click, and removes it on the next", async () => {
    await app.reset(3, 4);
    await app.clickCell(1, 2);
    await assertShows(["S...", "..#.", "...E"]);
    await app.clickCell(1, 2);
    await assertShows(emptyGrid(3, 4));
  });

  it("ignores a click on the start or the end", async () => {
    await app.reset(3, 4);
    await app.clickCell(0, 0);
    await app.clickCell(2, 3);
    await assertShows(emptyGrid(3, 4));
    await app.click(".calc");
    await assertShows(["S***", "...*", "...E"]);
  });

  it("loses none of many fast clicks", async () => {
    await app.reset(3, 4);
    const free = cellsOf(emptyGrid(3, 4), ".");
    // Five rounds leave an obstacle on every cell, and a sixth clears the top row.
    await app.clickCells([...Array(5).fill(free).flat(), ...free.slice(0, 3)]);
    await assertShows(["S...", "####", "###E"]);
  });

  it("applies fast clicks in order", async () => {
    await app.reset(3, 4);
    const [a, b, c] = await app.cellCentres(cellsOf(["....", "####", "...."], "#"));
    const [reset, calc] = [await app.centre(".reset"), await app.centre(".calc")];
    const [top] = await app.cellCentres([[0, 2]]);
    await app.perform(clicks([...Array(5).fill([a, b, c, reset]).flat(), top, a, calc]));
    await assertShows(["S*#.", "#***", "...E"]);
  });

  it("clears the obstacles and the path on Reset", async () => {
    await app.draw(["S.#.", "....", "#..E"]);
    await app.click(".calc");
    await app.click(".reset");
    await assertShows(emptyGrid(3, 4));
    assert.doesNotMatch(await app.status(), /Reached the end/);
  });

  it("gives an empty grid when the rows or the columns change", async () => {
    await app.draw(["S.#.", "....", "#..E"]);
    await app.fill(".row", 5);
    await assertShows(emptyGrid(5, 4));
    await app.clickCell(1, 1);
    await app.fill(".col", 2);
    await assertShows(emptyGrid(5, 2));
  });

  it("keeps the maze and its path when the page reloads", async () => {
    await app.draw(["S.#.", "....", "#..E"]);
    await app.click(".calc");
    await app.reload();
    assert.deepEqual(await app.size(), { rows: 3, cols: 4 });
    await assertShows(["S*#.", ".***", "#..E"]);
  });

  describe("Calculate", () => {
    it("goes along the top and down the right of an empty grid, both ends included", async () => {
      await app.reset(10, 10);
      await app.click(".calc");
      const grid = await app.screenshot(".grid");
      assert.deepEqual(grid.picture(), withPath(emptyGrid(10, 10), "RRRRRRRRRDDDDDDDDD"));
      assert.ok(grid.has(COLOURS.path, grid.cellArea(0, 0)), "the start is on yellow");
      assert.ok(grid.has(COLOURS.path, grid.cellArea(9, 9)), "the end is on yellow");
    });

    it("gives the outcome, the steps and the time in the status line", async () => {
      await app.reset(10, 10);
      await app.click(".calc");
      assert.match(await app.status(), /Reached the end.*\b18 steps.*\d ms/);
    });

    it("says when there is no path, and shows none", async () => {
      await app.draw(["S.#.", ".#..", "#..E"]);
      await app.click(".calc");
      assert.match(await app.status(), /No path to the end/);
      assert.ok(!(await app.screenshot(".grid")).has(COLOURS.path));
    });

    it("solves a single cell in 0 steps", async () => {
      await app.reset(1, 1);
      await app.click(".calc");
      assert.match(await app.status(), /Reached the end.*\b0 steps/);
    });

    it("gives the same answer each time", async () => {
      await app.draw(["S.#", "...", "..E"]);
      for (let round = 0; round < 3; round++) {
        await app.click(".calc");
        await assertShows(["S*#", ".**", "..E"]);
        assert.match(await app.status(), /Reached the end.*\b4 steps/);
      }
    });

    it("never shows a path that no longer holds", async () => {
      await app.reset(3, 3);
      await app.click(".calc");
      await app.clickCell(0, 2);
      const shown = (await app.picture()).join("/");
      assert.ok(["S.#/.../..E", "S*#/.**/..E"].includes(shown), `stale path: ${shown}`);
    });

    it("solves a grid above 85 × 85, where the original overflowed", async () => {
      await app.reset(100, 100);
      await app.click(".calc");
      const path = "R".repeat(99) + "D".repeat(99);
      await assertShows(withPath(emptyGrid(100, 100), path), { rows: 100, cols: 100 });
    });

    // The engine's tests take every line. These few turn in all four directions, or have no path.
    const cases = readFileSync(new URL("fixtures/classic-paths.jsonl", import.meta.url), "utf8").split("\n");
    for (const line of [2, 3, 12, 17, 26, 47]) {
      it(`agrees with the original on line ${line} of classic-paths.jsonl`, async () => {
        const { grid, moves } = JSON.parse(cases[line - 1]);
        await app.draw(grid);
        await app.click(".calc");
        await assertShows(withPath(grid, moves ?? ""));
        assert.match(await app.status(), moves ? RegExp(`\\b${moves.length} steps`) : /No path to the end/);
      });
    }
  });

  describe("Random obstacle", () => {
    it("adds exactly one for each click, in row 0 and column 0 too, and never on an end", async () => {
      await app.reset(3, 3);
      for (let count = 1; count <= 7; count++) {
        await app.click(".random");
        assert.equal(cellsOf(await app.picture(), "#").length, count);
      }
      await assertShows(["S##", "###", "##E"]);
    });

    it("picks from the first row and column while inner cells are still free", async () => {
      // The first row and column hold 32 of the 118 free cells: 40 fair picks miss them all
      // less than once in a million runs.
      await app.reset(4, 30);
      await app.click(".random", 40);
      const picked = cellsOf(await app.picture({ rows: 4, cols: 30 }), "#");
      assert.equal(picked.length, 40);
      assert.ok(picked.some(([row, col]) => row === 0 || col === 0));
    });

    it("works on a single row and on a single column", async () => {
      await app.reset(1, 5);
      await app.click(".random", 3);
      await assertShows(["S###E"]);
      await app.reset(4, 1);
      await app.click(".random", 2);
      await assertShows(["S", "#", "#", "E"]);
    });

    it("says when the grid is full", async () => {
      await app.draw(["S#", "#E"]);
      await app.click(".random");
      assert.match(await app.status(), /No free cell/);
      await assertShows(["S#", "#E"]);
    });
  });

  describe("the size", () => {
    it("is 3 tall and 7 wide for 3 rows and 7 columns, stretched to fill the table", async () => {
      await app.reset(3, 7);
      await assertShows(["S......", ".......", "......E"]);
      const { width, height } = await app.box(".grid");
      assert.deepEqual([width, height], [600, 600]);
    });

    for (const [field, value] of [
      [".row", "0"],
      [".col", "-3"],
      [".row", "2.5"],
      [".col", ""],
      [".row", "16385"],
    ]) {
      it(`refuses "${value}" in ${field} with the allowed range, and keeps the grid`, async () => {
        await app.draw(["S.#", "..E"]);
        assert.doesNotMatch(await app.status(), /16,384/);
        await app.fill(field, value);
        assert.match(await app.status(), /from 1 to 16,384/);
        await assertShows(["S.#", "..E"]);
        assert.deepEqual(await app.size(), { rows: 2, cols: 3 });
      });
    }

    it("keeps the grid when Reset is pressed straight after a refused size", async () => {
      await app.draw(["S.#", "..E"]);
      await app.fill(".row", 2);
      await app.press("Ctrl+a", "0");
      await app.perform(hold([await app.centre(".reset")]));
      await app.perform(release());
      assert.match(await app.status(), /from 1 to 16,384/);
      await assertShows(["S.#", "..E"]);
    });

    it("takes full-width digits", async () => {
      await app.reset(2, 3);
      await app.fill(".row", 2);
      await app.press("Ctrl+a");
      await keyboard(app, [["type", "--delay", 100, "１５"]]);
      await app.until(async () => (await app.size()).cols === 15);
      await app.press("Tab");
      await assertShows(emptyGrid(2, 15));
    });
  });
});
