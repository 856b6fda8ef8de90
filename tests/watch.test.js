// Playing a search forwards and backwards.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { clicks, drag } from "./support/input.js";
import { launch, withApp } from "./support/launch.js";
import { lastStep, step, stillHome, texts } from "./support/watch.js";
import { mazeFile } from "./support/work.js";

const RING = ["S..", ".#.", "..E"];

it("plays by itself to the end, unless motion is reduced", () =>
  withApp({ args: [mazeFile("pair.maze", [".."])] }, async (app) => {
    await app.workbench();
    await app.click(".watch");
    await app.until(async () => (await step(app)) === 2);
    assert.equal(await app.text(".play"), "Play");
  }));

it("plays on with the panel closed, where the panel would cover the maze", () =>
  withApp({ home: stillHome(), screen: { width: 700, height: 1024 } }, async (app) => {
    await app.click(".workbench");
    await app.click(".watch");
    await app.click(".step-on");
    assert.deepEqual([await app.isShown("#panel"), await step(app)], [false, 1]);
    assert.equal(await app.isShown(".legend"), true);
  }));

describe("watching a search", () => {
  let app;
  before(async () => {
    app = await launch({ home: stillHome() });
    await app.workbench();
  });
  after(() => app?.close());

  const frontier = () => texts(app, ".frontier > *");

  async function watch(picture, algorithm = "bfs") {
    await app.draw(picture);
    await app.choose("#algorithm", algorithm);
    await app.click(".watch");
  }

  it("waits at the first step when motion is reduced", async () => {
    await watch(RING);
    assert.deepEqual([await step(app), await app.text(".play")], [0, "Play"]);
  });

  it("lists the queue of a BFS, front first", async () => {
    await watch(RING);
    // Neighbours are tried right, down, left, up.
    const queues = [
      ["0, 0"],
      ["0, 1", "1, 0"],
      ["1, 0", "0, 2"],
      ["0, 2", "2, 0"],
      ["2, 0", "1, 2"],
      ["1, 2", "2, 1"],
      ["2, 1", "2, 2"],
      ["2, 2"],
      [],
    ];
    for (const queue of queues) {
      assert.deepEqual(await frontier(), queue);
      await app.press(".");
    }
    assert.equal(await step(app), 8);
    assert.match(await app.status(), /\b4 steps · shortest · 7 cells visited/);
  });

  it("says what a step did, in the window's language", async () => {
    await watch(RING);
    await app.press(".", ".");
    assert.equal(
      await app.text(".sentence"),
      "Took (0, 1) from the front of the queue, 1 step from the start. Added (0, 2) at the back.",
    );
    await app.click(".language");
    assert.equal(await app.text(".sentence"), "从队首取出 (0, 1)，它距起点 1 步。把 (0, 2) 加入队尾。");
    await app.click(".language");
  });

  it("restores the same picture and words on stepping back, for every algorithm", async () => {
    await app.draw(["S#...", ".#.#.", "...#E"]);
    const look = async () => [await app.screenshot(".grid"), await app.text(".stories")];
    const options = () => [...document.querySelector("#algorithm").options].map(({ value }) => value);
    for (const algorithm of await app.evaluate(options)) {
      await app.choose("#algorithm", algorithm);
      await app.click(".watch");
      await app.press(".");
      const [picture, words] = await look();
      await app.press(".");
      assert.ok(!picture.equals(await app.screenshot(".grid")), algorithm);
      await app.press(",");
      const [pictureAgain, wordsAgain] = await look();
      assert.ok(picture.equals(pictureAgain), algorithm);
      assert.equal(wordsAgain, words);
    }
  });

  it("moves by buttons, keys and the timeline, and stops at either end", async () => {
    await watch(RING);
    for (const [button, expected] of [
      [".step-back", 0],
      [".step-on", 1],
      [".to-last", 8],
      [".step-on", 8],
      [".step-back", 7],
      [".to-first", 0],
    ]) {
      await app.click(button);
      assert.equal(await step(app), expected, button);
    }
    const middle = await app.centre(".scrub");
    await app.perform(drag([{ ...middle, x: (await app.box(".scrub")).x + 6 }, middle]));
    assert.deepEqual([await app.text(".step-count"), await frontier()], ["4 / 8", ["2, 0", "1, 2"]]);
    await app.press("End", ",");
    assert.equal(await step(app), 7);
    await app.press("Home", "k", "k");
    assert.equal(await app.text(".play"), "Play");
  });

  it("ends by saying that there is no path", async () => {
    await watch(["S.#.", "..#E"]);
    await app.press("End");
    assert.match(await app.text(".sentence"), /so there is no path\.$/);
    assert.deepEqual(await frontier(), []);
  });

  it("watches a start that is the end", async () => {
    await app.reset(1, 1);
    await app.click(".watch");
    await app.press("End");
    assert.match(await app.status(), /\b0 steps/);
  });

  it("takes Space, the arrows and a clicker's keys, whatever button has the focus", async () => {
    await watch(RING);
    await app.press("Right", "PageDown", "Right", "Left");
    assert.equal(await step(app), 2);
    await app.click("[data-tab=learn]");
    await app.press("Right", "Right", "PageUp");
    assert.equal(await step(app), 3);
    await app.click(".to-first");
    await app.press("Space");
    await app.until(async () => (await step(app)) > 0);
    await app.press("Space");
    assert.equal(await app.text(".play"), "Play");
    assert.ok((await step(app)) > 0);
  });

  it("leaves those keys to a field that is typed in", async () => {
    await watch(RING);
    await app.click("#seed");
    await app.press("Right", "Space", "End");
    assert.equal(await step(app), 0);
  });

  it("tells of a clicked cell and edits nothing, and leaves on Esc", async () => {
    await watch(RING, "astar");
    await app.press("Right");
    await app.clickCell(0, 1);
    assert.equal(await app.text(".remark"), "(0, 1): g = 1, h = 3, f = 1 + 3 = 4, parent (0, 0).");
    await app.clickCell(0, 2);
    assert.equal(await app.text(".remark"), "(0, 2) has no g, h or parent at this step.");
    await app.press("Right");
    assert.match(await app.text(".remark"), /^Click a cell/);
    await app.press("Esc");
    assert.equal(await app.isShown(".timeline"), false);
    assert.deepEqual(await app.picture(), RING);
  });

  it("goes on when the panel is closed", async () => {
    await watch(RING);
    await app.press("Right");
    await app.workbench(false);
    await app.press("Right");
    assert.deepEqual([await app.isShown(".timeline"), await step(app)], [true, 2]);
    await app.workbench();
  });

  it("keeps the playback through a reload", async () => {
    await watch(RING);
    await app.reload();
    await app.press(".");
    assert.deepEqual(await frontier(), ["0, 1", "1, 0"]);
  });

  it("offers speeds from one step a second to the whole search in two seconds", async () => {
    await app.reset(10, 10);
    await app.choose("#algorithm", "bfs");
    await app.click(".watch");
    assert.equal(await lastStep(app), 100);
    assert.deepEqual(
      await texts(app, "#speed option"),
      [1, 2, 5, 10, 20, 50].map((speed) => `${speed} / s`),
    );
    assert.equal(await app.property("#speed", "value"), "10");
    await app.click(".step-on");
    await app.press("Tab", "Tab", "Tab", "Down", "Down");
    assert.equal(await app.property("#speed", "value"), "50");
    await app.send(clicks([await app.centre(".play")]));
    await app.until(async () => (await step(app)) === 100);
    await app.reload();
    assert.equal(await app.property("#speed", "value"), "50");
  });

  it("says when a grid is too large to watch, and still calculates", async () => {
    await app.reset(4097, 4096);
    await app.choose("#algorithm", "auto");
    await app.click(".watch");
    assert.match(await app.status(), /up to 4096 × 4096 cells/);
    assert.equal(await app.isShown(".timeline"), false);
    await app.click(".calc");
    assert.match(await app.status(), /\b8,191 steps/);
  });
});
