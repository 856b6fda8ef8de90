// Comparisons, examples, the distance map and watching a generator.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { wheel } from "./support/input.js";
import { launch } from "./support/launch.js";
import { COLOURS } from "./support/screenshot.js";
import { lastStep, step, stillHome, texts } from "./support/watch.js";

describe("teaching with the workbench", () => {
  let app;
  before(async () => {
    app = await launch({ home: stillHome(), screen: { width: 1600, height: 1200 } });
    await app.workbench();
    await app.resizeWindow(1200, 1120);
  });
  after(() => app?.close());

  const figures = (algorithm) => texts(app, `.comparison tr:has([value=${algorithm}]) td`);

  it("opens each example with its line and the algorithm that it is about", async () => {
    const lessons = new Set();
    for (const [example, algorithm, ending] of [
      ["rings", "bfs", /12 steps · shortest/],
      ["trap", "greedy", /longer|above|more/],
      ["longWay", "dfs", /longer|above|more/],
      ["swamp", "bfs", /10 steps · cost 42/],
      ["openGround", "jps", / · shortest/],
      ["noPath", "bfs", /no path/i],
      ["byHand", "astar", /14 steps · shortest/],
      ["estimate", "astar", /14 steps · shortest/],
      ["tooHigh", "astar", /8 steps · cost 14 · 2 .* longer/],
      ["island", "wall-follower", /round an island and gave up, although a path exists/],
      ["deadEnds", "dead-end-filling", / · shortest/],
      ["deepening", "ida-star", /8 steps · shortest/],
    ]) {
      await app.choose("#example", example);
      assert.equal(await app.property("#algorithm", "value"), algorithm);
      lessons.add(await app.text(".lesson"));
      await app.click(".watch");
      await app.press("End");
      assert.match(await app.status(), ending);
      await app.press("Esc");
    }
    assert.equal(lessons.size, 12);
  });

  it("ends on the last example when keys run through the menu", async () => {
    await app.choose("#example", "rings");
    await app.choose("#example", "noPath");
    assert.equal(await app.property("#example", "value"), "noPath");
    assert.match(await app.text(".lesson"), /queue runs empty/);
  });

  it("compares the algorithms that can serve on terrain", async () => {
    await app.choose("#example", "swamp");
    await app.click(".compare");
    // Straight through costs 5 + 9 + 9 + 9 + 5 and five floor cells; the way round is 18 floor cells.
    assert.deepEqual((await figures("bfs")).slice(0, 2), ["42", "+24"]);
    assert.deepEqual((await figures("dijkstra")).slice(0, 2), ["18", "0"]);
    assert.deepEqual(await figures("jps"), []);
    await app.clickCell(0, 0);
    assert.equal(await app.isShown("table.comparison"), false);
    await app.press("Ctrl+z");
  });

  it("says in Compare that the wall follower gave up", async () => {
    await app.choose("#example", "island");
    await app.click(".compare");
    assert.equal((await figures("wall-follower"))[0], "gave up");
  });

  it("plays two side by side, on one timeline and with one zoom", async () => {
    await app.reset(12, 12);
    await app.choose("#algorithm", "auto");
    await app.click(".compare");
    assert.equal(await app.property(".play-both", "disabled"), true);
    for (const name of ["dfs", "bfs", "greedy"]) await app.click(`.comparison [value=${name}]`);
    await app.click(".play-both");
    assert.equal(await lastStep(app), 144);
    await app.click(".scrub");
    const [slow, quick] = await texts(app, ".caption span");
    assert.match(slow, new RegExp(`^Searching: ${await step(app)} cells visited`));
    assert.match(quick, /22 steps · shortest · 22 cells visited/);

    await app.press("Home");
    const showEnd = async () => [
      (await app.screenshot(".grid")).has(COLOURS.end),
      (await app.screenshot(".second .grid")).has(COLOURS.end),
    ];
    assert.deepEqual(await showEnd(), [true, true]);
    const { x, y } = await app.box(".second .grid");
    await app.perform(wheel({ x: x + 5, y: y + 5 }, -600));
    assert.deepEqual(await showEnd(), [false, false]);
    await app.press("0", "Esc");
    assert.equal(await app.isShown(".second"), false);
  });

  it("colours every reachable cell by its cost, and no other", async () => {
    await app.draw(["S..#.", "...#.", "...#E"]);
    await app.click("#distances");
    assert.equal(await app.text(".legend"), "cost from the start: 0 to 4");
    const shot = await app.screenshot(".grid");
    const colour = (row, col) =>
      shot.at(Math.round(((col + 0.15) * shot.width) / 5), Math.round(((row + 0.15) * shot.height) / 3));
    assert.equal(colour(0, 2), colour(2, 0));
    assert.equal(new Set([colour(0, 1), colour(1, 1), colour(2, 1), colour(2, 2), COLOURS.floor]).size, 5);
    assert.equal(colour(0, 4), COLOURS.floor);
    await app.click("#distances");
    assert.equal(await app.text(".legend"), "");
  });

  it("watches a generator make the maze that Generate makes", async () => {
    await app.reset(9, 9);
    await app.generate("backtracker", 3);
    const maze = await app.picture();
    await app.click(".reset");
    await app.click(".watch-generator");
    assert.equal(
      (await app.screenshot(".grid")).has(COLOURS.floor, { x: 100, y: 100, width: 200, height: 200 }),
      false,
    );
    await app.press("End");
    assert.match(await app.status(), /^Generating: (\d+) of \1 changes/);
    await app.press("Esc");
    assert.deepEqual(await app.picture(), maze);
  });
});
