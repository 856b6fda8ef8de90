// Open, Save and Save As, through the real dialogs.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { tempFolder } from "./support/cleanup.js";
import { cancelDialog, chooseFile, dropFile, title, untilTitle } from "./support/desktop.js";
import { mazeText } from "./support/files.js";
import { withApp } from "./support/launch.js";
import { answer, mazeFile, SMALL, smallDisk, untilPicture, untilStatus } from "./support/work.js";

const read = (path) => readFileSync(path, "utf8");

describe("saving", () => {
  it("asks for a name once, and the title follows each change", () =>
    withApp({}, async (app) => {
      const path = join(tempFolder(), "first try.maze");
      await app.draw(["S#.", "..E"]);
      await untilTitle(app, "Untitled* – BFS Maze");
      await app.press("Ctrl+s");
      await chooseFile(app, "Save the maze", path.replace(".maze", ""));
      await untilTitle(app, "first try.maze – BFS Maze");
      await untilStatus(app, /Saved first try\.maze/);
      assert.equal(read(path), mazeText([".#.", "..."]));

      await app.clickCell(1, 0);
      await untilTitle(app, "first try.maze* – BFS Maze");
      await app.press("Ctrl+z");
      await untilTitle(app, "first try.maze – BFS Maze");
      await app.clickCell(0, 2);
      await untilTitle(app, "first try.maze* – BFS Maze");
      await app.press("Ctrl+s");
      await untilTitle(app, "first try.maze – BFS Maze");
      assert.equal(read(path), mazeText([".##", "..."]));
    }));

  it("never overwrites an imported file, or a file whose name was not typed in full", () => {
    const folder = tempFolder();
    const [map, other] = [join(folder, "room.map"), join(folder, "other.maze")];
    const mapText = "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n";
    writeFileSync(map, mapText);
    writeFileSync(other, "precious");
    return withApp({ args: [map] }, async (app) => {
      await untilTitle(app, "room.map – BFS Maze");
      await app.press("Ctrl+s");
      await chooseFile(app, "Save the maze", join(folder, "other"));
      await chooseFile(app, "Save the maze", join(folder, "room"));
      await untilTitle(app, "room.maze – BFS Maze");
      assert.deepEqual([read(map), read(other)], [mapText, "precious"]);
    });
  });

  it("says so when the disk is full or read-only, and harms nothing", async (test) => {
    const disk = smallDisk();
    if (!disk) return test.skip("this system allows no private mounts");
    await withApp(disk.launching("old.maze"), async (app) => {
      await untilTitle(app, "old.maze – BFS Maze");
      await app.clickCell(1, 0);
      await app.press("Ctrl+s");
      await untilStatus(app, /disk is full/);
      assert.deepEqual(readdirSync(disk.seenBy(app)).sort(), ["filler", "old.maze", "read-only"]);
      assert.equal(read(join(disk.seenBy(app), "old.maze")), mazeText(SMALL));

      await app.press("Ctrl+Shift+s");
      await chooseFile(app, "Save the maze", join(disk.folder, "read-only/new.maze"));
      await untilStatus(app, /read-only/);
      assert.equal(title(app), "old.maze* – BFS Maze");
      await untilPicture(app, ["S#.", "#..", "..E"]);
    });
  });
});

describe("opening", () => {
  it("reads a file from the dialog, and can be undone", () =>
    withApp({}, async (app) => {
      await app.press("Ctrl+o");
      await chooseFile(app, "Open a maze", mazeFile("small.maze"));
      await untilTitle(app, "small.maze – BFS Maze");
      await untilPicture(app, ["S#.", "...", "..E"]);
      await app.press("Ctrl+z");
      await untilTitle(app, "BFS Maze");
      assert.deepEqual(await app.size(), { rows: 10, cols: 10 });
    }));

  it("reads a dropped file", () =>
    withApp({}, async (app) => {
      const source = await dropFile(app, mazeFile("迷宫 100%.maze"));
      await untilTitle(app, "迷宫 100%.maze – BFS Maze");
      await source.stop();
      await untilPicture(app, ["S#.", "...", "..E"]);
    }));

  it("names what is wrong with a file, and keeps the maze on screen", () =>
    withApp({ args: [join(tempFolder(), "missing.maze")] }, async (app) => {
      await untilStatus(app, /does not exist/);
      await app.draw(["S#E"]);
      const faults = [
        [mazeText(SMALL).replace("bfs-maze 1", "bfs-maze 3"), /version 3.*newer BFS Maze/],
        [mazeText(SMALL).slice(0, -4), /promises 3 rows/],
      ];
      for (const [text, message] of faults) {
        const path = join(tempFolder(), "bad.maze");
        writeFileSync(path, text);
        await app.press("Ctrl+o");
        await chooseFile(app, "Open a maze", path);
        await untilStatus(app, message);
        assert.equal(await app.text("dialog.ask"), null);
        await untilPicture(app, ["S#E"]);
      }
    }));

  it("asks about unsaved work, and opens nothing unless it is saved or given up", () =>
    withApp({}, async (app) => {
      const [path, mine] = [mazeFile("small.maze"), join(tempFolder(), "mine.maze")];
      const openAnd = async (choice) => {
        await app.press("Ctrl+o");
        await chooseFile(app, "Open a maze", path);
        await answer(app, choice);
      };
      await app.draw(["S#E"]);
      await openAnd("Cancel");
      await openAnd("Save");
      await cancelDialog(app, "Save the maze");
      await untilPicture(app, ["S#E"]);
      assert.ok(!existsSync(mine));

      await openAnd("Save");
      await chooseFile(app, "Save the maze", mine);
      await untilTitle(app, "small.maze – BFS Maze");
      assert.equal(read(mine), mazeText([".#."]));
    }));

  it("has its dialogs in the window's language", () =>
    withApp({}, async (app) => {
      await app.click(".language");
      await app.press("Ctrl+o");
      await chooseFile(app, "打开迷宫", mazeFile("small.maze"));
      await untilTitle(app, "small.maze – BFS Maze");
    }));
});
