// Mazes from and for other programs: text and pictures by Open and by paste, and Export.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { PNG } from "pngjs";
import { tempFolder } from "./support/cleanup.js";
import { clipboard, copyToClipboard } from "./support/clipboard.js";
import { chooseFile, untilTitle } from "./support/desktop.js";
import { mazeText } from "./support/files.js";
import { launch, withApp } from "./support/launch.js";
import { COLOURS, Screenshot } from "./support/screenshot.js";
import { answer, untilPicture, untilStatus } from "./support/work.js";

const ROOMS = ["#.#####", "#.....#", "#####.#", "#.....#", "#.#####", "#.....#", "#####.#"];
const ROOMS_WITH_ENDS = ROOMS.map((row, index) => ({ 0: "#S#####", 6: "#####E#" })[index] ?? row);

/** `ROOMS` with 20 pixels a cell, on paper with a margin. */
function roomsPicture() {
  const picture = new PNG({ width: 200, height: 200 });
  const cellAt = (pixel) => Math.floor((pixel - 30) / 20);
  for (let pixel = 0; pixel < 200 * 200; pixel++) {
    const isWall = ROOMS[cellAt(pixel / 200)]?.[cellAt(pixel % 200)] === "#";
    picture.data.writeUInt32BE(isWall ? 0x000000ff : 0xffffffff, 4 * pixel);
  }
  return PNG.sync.write(picture);
}

describe("pasting", () => {
  let app;
  before(async () => {
    app = await launch();
  });
  after(() => app.close());

  async function paste(content, type) {
    await app.reset(10, 10);
    await copyToClipboard(app, content, type);
    await app.press("Ctrl+v");
  }

  it("reads text, says how, and copies it back as a .maze", async () => {
    await paste("Exercise 1\r\n\r\ns.#\r\n#..\r\n..g\r\n");
    await untilPicture(app, ["S.#", "#..", "..E"]);
    await untilStatus(app, /Read as 3 × 3 cells, with “#” as wall\. Ends: the marks/);
    await app.press("Ctrl+c");
    await untilStatus(app, /Copied/);
    assert.equal(String(clipboard(app)), mazeText(["..#", "#..", "..."]));
  });

  it("shows both readings where nothing says which value is wall", async () => {
    await paste("0 1 1\n0 0 1\n1 0 1\n");
    await answer(app, "Read “1” as wall");
    await untilPicture(app, ["S##", "..#", "#E#"]);
    await app.workbench();
    await app.click(".swap-walls");
    await untilStatus(app, /“0” as wall/);
    await app.workbench(false);
  });

  it("keeps the maze on screen when the text is no maze", async () => {
    await app.draw(["S#", ".E"]);
    await copyToClipboard(app, "Dear class,\nplease hand in the exercise.\n");
    await app.press("Ctrl+v");
    await untilStatus(app, /maze/i);
    assert.equal(await app.evaluate(() => document.querySelector("[role=status]").className), "failed");
    assert.deepEqual(await app.picture(), ["S#", ".E"]);
  });

  it("recovers a picture's lattice, and shows each correction at once", async () => {
    await paste(roomsPicture(), "image/png");
    await untilPicture(app, ROOMS_WITH_ENDS);
    await untilStatus(app, /lattice of 7 × 7 cells\. Ends: the two gaps/);
    await app.workbench();
    await app.click(".calc");
    await untilStatus(app, /18 steps/);

    await app.click("#lattice");
    await app.until(async () => (await app.size()).rows === 200, "one cell a pixel");
    await untilStatus(app, /Reached the end: \d{3} steps/);
    await app.click("#lattice");
    await untilStatus(app, /18 steps/);
    assert.doesNotMatch(await app.text(".account"), /no lattice/);
    await app.click("#invert");
    await app.until(async () => /light walls/.test(await app.text(".account")), "the inverted reading");
    await app.press("Ctrl+z");
    assert.deepEqual(await app.size(), { rows: 10, cols: 10 });
  });
});

describe("exporting", () => {
  async function exportAs(app, choice, path) {
    await app.press("Ctrl+e");
    await app.press("Home", ...Array(choice).fill("Down"), "Enter");
    await chooseFile(app, "Export", path);
    await untilStatus(app, new RegExp(`Exported ${path.split("/").pop()}`));
  }

  it("draws the path over the original, and leaves that file alone", () => {
    const [folder, picture] = [tempFolder(), roomsPicture()];
    writeFileSync(join(folder, "rooms.png"), picture);
    return withApp({ args: [join(folder, "rooms.png")] }, async (app) => {
      await untilTitle(app, "rooms.png – BFS Maze");
      await exportAs(app, 0, join(folder, "answer"));
      const exported = Screenshot.decode(readFileSync(join(folder, "answer.png"), "base64"));
      assert.equal(exported.width, exported.height);
      const scale = exported.width / 200;
      assert.equal(exported.at(Math.round(100 * scale), Math.round(60 * scale)), COLOURS.path);
      assert.equal(exported.at(2, 2), COLOURS.floor);
      assert.deepEqual(readFileSync(join(folder, "rooms.png")), picture);
    });
  });

  it("writes the path and an animation, and says what a format cannot hold", () =>
    withApp({}, async (app) => {
      const folder = tempFolder();
      await app.draw(["S#", ".E"]);
      await exportAs(app, 5, join(folder, "path.csv"));
      assert.equal(readFileSync(join(folder, "path.csv"), "utf8"), "row,col\n0,0\n1,0\n1,1\n");
      await exportAs(app, 4, join(folder, "search.gif"));
      assert.match(readFileSync(join(folder, "search.gif"), "latin1"), /^GIF89a/);

      await app.workbench();
      await app.tool("terrain");
      await app.clickCell(1, 0);
      await exportAs(app, 8, join(folder, "room.map"));
      assert.match(await app.status(), /cannot hold terrain/);
    }));
});

it("copies the largest text that the clipboard can carry, and refuses more", () =>
  withApp({}, async (app) => {
    // The most rows, and so the most line ends.
    const [rows, cols] = [16_000, 1000];
    await app.reset(rows, cols);
    await app.press("Ctrl+c");
    assert.ok(String(clipboard(app)) === mazeText(Array(rows).fill(".".repeat(cols))));

    await app.reset(4096, 4096);
    await app.press("Ctrl+c");
    assert.match(await app.status(), /can be copied/);
  }));
