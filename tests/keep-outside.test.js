// The maze's file is changed by another program.

import assert from "node:assert/strict";
import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, it } from "node:test";
import { tempFolder } from "./support/cleanup.js";
import { acceptDialog, closeWindow, refocus, title, untilTitle } from "./support/desktop.js";
import { file, mazeText } from "./support/files.js";
import { withApp } from "./support/launch.js";
import { answer, mazeFile, SMALL, untilPicture, untilStatus } from "./support/work.js";

const THEIRS = mazeText(["...", "##.", "..."]);
const THEIRS_SHOWN = ["S..", "##.", "..E"];
const MINE = mazeText([".#.", "#..", "..."]);
const read = (path) => readFileSync(path, "utf8");

/** With the same length and the same date, so that only its content tells. */
function changeOutside(path, text = THEIRS) {
  const { atime, mtime } = statSync(path);
  writeFileSync(path, text);
  utimesSync(path, atime, mtime);
}

function withFile(use, home = tempFolder()) {
  const path = mazeFile("a.maze");
  return withApp({ home, args: [path] }, async (app) => {
    await untilTitle(app, "a.maze – BFS Maze");
    await untilPicture(app, ["S#.", "...", "..E"]);
    await use(app, path);
    return path;
  });
}

describe("with no edits of ours", () => {
  it("the disk wins at the next start", async () => {
    const home = tempFolder();
    const path = await withFile(closeWindow, home);
    for (const [args, text, shown] of [
      [[], THEIRS, THEIRS_SHOWN],
      [[path], MINE, ["S#.", "#..", "..E"]],
    ]) {
      changeOutside(path, text);
      await withApp({ home, args }, async (app) => {
        await untilPicture(app, shown);
        assert.equal(title(app), "a.maze – BFS Maze");
        await closeWindow(app);
      });
    }
  });

  it("the disk wins on focus and on Save", () =>
    withFile(async (app, path) => {
      changeOutside(path);
      refocus(app);
      await untilPicture(app, THEIRS_SHOWN);
      await untilStatus(app, /another program has changed it/);
      changeOutside(path, MINE);
      await app.press("Ctrl+s");
      await untilPicture(app, ["S#.", "#..", "..E"]);
      assert.equal(read(path), MINE);
    }));

  it("a file in another format is read again too", () => {
    const path = file("a.txt", "S#.\n...\n..E\n");
    return withApp({ args: [path] }, async (app) => {
      await untilTitle(app, "a.txt – BFS Maze");
      changeOutside(path, "S..\n##.\n..E\n");
      refocus(app);
      await untilPicture(app, THEIRS_SHOWN);
    });
  });

  it("a maze whose file is damaged or gone counts as unsaved", () =>
    withFile(async (app, path) => {
      for (const [change, mark] of [
        [() => changeOutside(path, "bfs-maze 1\n"), "*"],
        [() => changeOutside(path, mazeText(SMALL)), ""],
        [() => rmSync(path), "*"],
      ]) {
        change();
        refocus(app);
        await untilTitle(app, `a.maze${mark} – BFS Maze`);
      }
      await untilPicture(app, ["S#.", "...", "..E"]);
    }));
});

describe("with edits on both sides", () => {
  it("Save asks, and Enter at each question loses neither", () =>
    withFile(async (app, path) => {
      await app.clickCell(1, 0);
      changeOutside(path);
      await app.press("Ctrl+s");
      await app.until(() => app.text("dialog.ask[open]"));
      await app.press("Enter");
      await acceptDialog(app, "Save the maze");
      await untilTitle(app, "a-mine.maze – BFS Maze");
      assert.deepEqual([read(path), read(join(dirname(path), "a-mine.maze"))], [THEIRS, MINE]);
    }));

  it("either can be chosen, and ours can be had back", () =>
    withFile(async (app, path) => {
      await app.clickCell(1, 0);
      changeOutside(path);
      refocus(app);
      await answer(app, "Load the file");
      await untilPicture(app, THEIRS_SHOWN);
      await app.press("Ctrl+z", "Ctrl+s");
      await answer(app, "Overwrite the file");
      await untilStatus(app, /Saved/);
      assert.equal(read(path), MINE);
    }));

  it("a new date alone is no change", () =>
    withFile(async (app, path) => {
      await app.clickCell(1, 0);
      utimesSync(path, 2e9, 2e9);
      await app.press("Ctrl+s");
      await untilStatus(app, /Saved/);
    }));
});
