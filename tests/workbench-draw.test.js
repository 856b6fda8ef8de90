// Painting, erasing and dragging the ends, and the path that follows.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { hold, release } from "./support/input.js";
import { launch } from "./support/launch.js";
import { cellsOf, emptyGrid } from "./support/pictures.js";
import { COLOURS } from "./support/screenshot.js";

describe("drawing", () => {
  let app;
  before(async () => {
    app = await launch();
  });
  after(() => app?.close());

  const assertShows = async (picture) => assert.deepEqual(await app.picture(), picture);

  for (const isOpen of [false, true]) {
    describe(`with the workbench ${isOpen ? "open" : "closed"}`, () => {
      before(() => app.workbench(isOpen));

      it("drags the start and the end, never onto a wall or each other", async () => {
        await app.draw(["S...", "..#.", "...E"]);
        await app.drag([
          [0, 0],
          [1, 0],
          [1, 1],
          [1, 2],
        ]);
        await assertShows(["....", ".S#.", "...E"]);
        await app.drag([
          [2, 3],
          [0, 3],
          [0, 1],
          [1, 1],
        ]);
        await assertShows([".E..", ".S#.", "...."]);
      });

      it("moves the path with each edit and each move of an end, before the button is let go", async () => {
        await app.reset(3, 4);
        await app.click(".calc");
        await app.clickCell(0, 2);
        await assertShows(["S*#.", ".***", "...E"]);
        await app.perform(
          hold(
            await app.cellCentres([
              [2, 3],
              [2, 1],
            ]),
          ),
        );
        const [picture, status] = [await app.picture(), await app.status()];
        await app.perform(release());
        assert.deepEqual(picture, ["S*#.", ".*..", ".E.."]);
        assert.match(status, /\b3 steps/);
      });
    });
  }

  const WALL_STROKES = {
    "erases from a wall and toggles on a click, on the closed page": [false, ["S.....", "..#.##", ".....E"]],
    "only adds walls with the Wall tool": [true, ["S..#..", "######", ".....E"]],
  };
  for (const [name, [isOpen, expected]] of Object.entries(WALL_STROKES)) {
    it(name, async () => {
      await app.workbench(isOpen);
      await app.reset(3, 6);
      await app.drag([
        [1, 0],
        [1, 5],
        [1, 3],
      ]);
      await assertShows(["S.....", "######", ".....E"]);
      await app.drag([
        [1, 1],
        [1, 3],
        [0, 3],
      ]);
      await app.clickCells([
        [1, 0],
        [1, 2],
      ]);
      await assertShows(expected);
    });
  }

  it("leaves no gap, not even a diagonal one, when the pointer jumps across the grid", async () => {
    await app.reset(12, 20);
    await app.drag([
      [11, 0],
      [0, 19],
    ]);
    assert.equal(cellsOf(await app.picture(), "#").length, 11 + 19 + 1);
    await app.choose("#diagonal", "always");
    await app.click(".calc");
    assert.match(await app.status(), /No path/);
    await app.choose("#diagonal", "never");
  });

  it("keeps a live path on screen all through a stroke", async () => {
    await app.reset(1000, 1000);
    await app.click(".calc");
    await app.evaluate(() => {
      const context = document.querySelector("canvas.grid").getContext("2d");
      window.pathSeen = [];
      const look = () => {
        window.pathSeen?.push(context.getImageData(300, 0, 1, 1).data[2] === 0) &&
          requestAnimationFrame(look);
      };
      look();
    });
    await app.drag(Array.from({ length: 30 }, (_, index) => [500, 100 + 20 * index]));
    const seen = await app.evaluate(() => {
      const { pathSeen } = window;
      window.pathSeen = null;
      return pathSeen;
    });
    const blinks = seen.filter((isSeen) => !isSeen).length;
    assert.equal(blinks, 0, `the path is gone in ${blinks} of ${seen.length} frames`);
  });

  it("paints around the ends, and stops at the edge of the grid", async () => {
    await app.reset(2, 4);
    await app.drag([
      [0, 2],
      [0, 0],
      [1, 0],
      [1, 4],
    ]);
    await assertShows(["S##.", "###E"]);
  });

  it("stops following edits after Reset, and after a new maze", async () => {
    for (const button of [".reset", ".generate"]) {
      await app.reset(7, 7);
      await app.click(".calc");
      await app.click(button);
      await app.clickCell(3, 3);
      assert.deepEqual(cellsOf(await app.picture(), "*"), [], button);
      assert.doesNotMatch(await app.status(), /Reached|No path/);
    }
  });

  it("paints terrain 2 to 9, which the path pays for or avoids", async () => {
    await app.reset(2, 10);
    await app.tool("terrain");
    for (let cost = 2; cost <= 9; cost++) {
      await app.choose("#cost", String(cost));
      await app.drag([
        [0, cost - 1],
        [1, cost - 1],
      ]);
    }
    await assertShows(["S23456789.", ".23456789E"]);
    await app.click(".calc");
    assert.match(await app.status(), /10 steps · cost 46/);
    await app.tool("erase");
    await app.drag([
      [1, 1],
      [1, 8],
    ]);
    await assertShows(["S23456789.", "*********E"]);
  });

  it("paints and erases with a wide brush", async () => {
    await app.reset(5, 8);
    await app.tool("wall");
    await app.fill("#brush", 3);
    await app.drag([
      [2, 2],
      [2, 5],
    ]);
    await assertShows(["S.......", ".######.", ".######.", ".######.", ".......E"]);
    await app.tool("erase");
    await app.clickCell(2, 3);
    await assertShows(["S.......", ".#...##.", ".#...##.", ".#...##.", ".......E"]);
  });

  it("draws a stroke that can be seen on a large grid", async () => {
    await app.reset(6000, 6000);
    await app.tool("wall");
    await app.fill("#brush", 200);
    const stroke = [
      [3000, 1000],
      [3000, 5000],
    ];
    await app.drag(stroke);
    const [from, to] = await app.cellCentres(stroke);
    const brush = ((to.x - from.x) * 200) / 4000;
    const { width, height } = (await app.screenshot(".grid")).extentOf(COLOURS.block);
    assert.ok(Math.abs(width - 21 * brush) <= 2 && Math.abs(height - brush) <= 2, `${width} × ${height} px`);
  });

  it("keeps the drawing when a side changes, and empties it on Reset", async () => {
    await app.fill("#brush", 1);
    await app.draw(["S.#.", ".#..", "...E"]);
    await app.fill("input.col", 6);
    await assertShows(["S.#...", ".#....", ".....E"]);
    await app.fill("input.row", 2);
    await app.fill("input.col", 2);
    await assertShows(["S.", "E#"]);
    await app.fill("input.row", 0);
    assert.deepEqual(await app.size(), { rows: 2, cols: 2 });
    await app.press("Ctrl+z", "Ctrl+z");
    await assertShows(["S.#...", ".#....", ".....E"]);
    await app.click(".reset");
    await assertShows(emptyGrid(3, 6));
  });

  it("toggles one wall on the closed page, whatever tool and brush were chosen", async () => {
    await app.tool("terrain");
    await app.fill("#brush", 3);
    await app.workbench(false);
    await app.reset(3, 4);
    await app.clickCell(1, 1);
    await assertShows(["S...", ".#..", "...E"]);
    await app.clickCell(1, 1);
    await assertShows(emptyGrid(3, 4));
  });
});
