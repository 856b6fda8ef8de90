// Mazes from and for other programs: text and pictures by Open and by paste, and Export.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { tempFolder } from "./support/cleanup.js";
import { clipboard, copyToClipboard, paste } from "./support/clipboard.js";
import { chooseFile, untilTitle } from "./support/desktop.js";
import { drawn, ROOMS, ROOMS_WITH_ENDS } from "./support/drawn.js";
import { mazeText } from "./support/files.js";
import { launch, withApp } from "./support/launch.js";
import { COLOURS, Screenshot } from "./support/screenshot.js";
import { untilPicture, untilStatus } from "./support/work.js";

describe("pasting", () => {
  let app;
  before(async () => {
    app = await launch();
  });
  after(() => app.close());

  it("reads text, says how, and copies it back as a .maze", async () => {
    await paste(app, "Exercise 1\r\n\r\ns.#\r\n#..\r\n..g\r\n");
    await untilPicture(app, ["S.#", "#..", "..E"]);
    await untilStatus(app, /Read as 3 × 3 cells, with “#” as wall\. Ends: the marks/);
    await app.press("Ctrl+c");
    await untilStatus(app, /Copied/);
    assert.equal(String(clipboard(app)), mazeText(["..#", "#..", "..."]));
  });

  it("keeps the maze on screen when the text is no maze", async () => {
    await app.draw(["S#", ".E"]);
    await copyToClipboard(app, "Dear class,\nplease hand in the exercise.\n");
    await app.press("Ctrl+v");
    await untilStatus(app, /maze/i);
    assert.equal(await app.evaluate(() => document.querySelector("[role=status]").className), "failed");
    assert.deepEqual(await app.picture(), ["S#", ".E"]);
  });

  it("recovers a picture's lattice", async () => {
    await paste(app, drawn(ROOMS), "image/png");
    await untilPicture(app, ROOMS_WITH_ENDS);
    await untilStatus(app, /lattice of 7 × 7 cells\. Ends: the two gaps/);
    await app.workbench();
    await app.click(".calc");
    await untilStatus(app, /18 steps/);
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
    const [folder, picture] = [tempFolder(), drawn(ROOMS)];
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
