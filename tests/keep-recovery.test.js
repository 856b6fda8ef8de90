// Work in progress outlives closing, crashes and other copies of the app.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, it } from "node:test";
import { tempFolder } from "./support/cleanup.js";
import {
  chooseFile,
  closeWindow,
  kill,
  pressUntilDialog,
  processId,
  requestClose,
  startBus,
  untilTitle,
} from "./support/desktop.js";
import { mazeText } from "./support/files.js";
import { recovery, workFile } from "./support/kept.js";
import { BINARY, withApp } from "./support/launch.js";
import { emptyGrid } from "./support/pictures.js";
import { PATIENCE_MS, until } from "./support/until.js";
import { answer, mazeFile, smallDisk, untilPicture, untilStatus } from "./support/work.js";

/** Leaves this picture as unsaved work, by closing the window. */
function leave(home, picture) {
  return withApp({ home }, async (app) => {
    await app.draw(picture);
    await closeWindow(app);
  });
}

describe("work in progress", () => {
  it("comes back after closing, and a file on the command line asks before replacing it", async () => {
    const home = tempFolder();
    await leave(home, ["S#.", ".#E"]);
    await withApp({ home, args: [mazeFile("small.maze")] }, async (app) => {
      await answer(app, "Cancel");
      await untilPicture(app, ["S#.", ".#E"]);
    });
  });

  it("comes back after kill -9, with its file and its changes", async () => {
    const [home, path] = [tempFolder(), mazeFile("small.maze")];
    await withApp({ home, args: [path] }, async (app) => {
      await untilTitle(app, "small.maze – BFS Maze");
      await untilPicture(app, ["S#.", "...", "..E"]);
      await app.clickCell(1, 0);
      await until(
        () => existsSync(workFile(home)) && readFileSync(workFile(home)).includes('"unsaved":true'),
      );
      await kill(app);
    });
    await withApp({ home }, async (app) => {
      await untilTitle(app, "small.maze* – BFS Maze");
      await untilStatus(app, /unsaved maze is back/);
      await app.press("Ctrl+s");
      await untilTitle(app, "small.maze – BFS Maze");
      assert.equal(readFileSync(path, "utf8"), mazeText([".#.", "#..", "..."]));
    });
  });

  it("is kept while the edits never pause", () =>
    withApp({}, (app) =>
      until(async () => {
        await app.clickCell(4, 4);
        return existsSync(workFile(app.home));
      }),
    ));

  it("is set aside when damaged, and the app starts empty", async () => {
    const home = tempFolder();
    await leave(home, ["S#E"]);
    const damaged = readFileSync(workFile(home));
    damaged[damaged.length - 5] ^= 2;
    writeFileSync(workFile(home), damaged);
    await withApp({ home }, async (app) => {
      assert.deepEqual(await app.picture(), emptyGrid(10, 10));
      const aside = readdirSync(dirname(workFile(home))).find((name) => name.startsWith("set-aside"));
      assert.ok((await app.status()).includes(aside));
      assert.deepEqual(readFileSync(join(dirname(workFile(home)), aside)), damaged);
    });
  });

  it("says when it cannot be kept, and holds the window open once", async (test) => {
    const home = tempFolder();
    mkdirSync(recovery(home), { recursive: true });
    const disk = smallDisk(recovery(home));
    if (!disk) return test.skip("this system allows no private mounts");
    await withApp({ home, ...disk.launching() }, async (app) => {
      await app.clickCell(4, 4);
      await untilStatus(app, /not being kept.*disk is full/);
      await requestClose(app);
      await untilStatus(app, /close again/);
      await closeWindow(app);
    });
  });

  it("outlives the page's process", async () => {
    const home = tempFolder();
    await withApp({ home }, async (app) => {
      const pageProcess = () => {
        const args = ["-o", "pid=,stat=,comm=", "--ppid", `${processId(app)}`];
        return execFileSync("ps", args, { encoding: "utf8" }).match(/(\d+) +[^Z ]+ +WebKitWebProc/)?.[1];
      };
      await app.draw(["S#E"]);
      const crashed = pageProcess();
      process.kill(Number(crashed), "SIGKILL");
      await until(() => pageProcess() && pageProcess() !== crashed, "a new page");
      // The driver has lost the page. Only a page that runs can answer this key.
      const path = join(home, "after.maze");
      await pressUntilDialog(app, "ctrl+s", "Save the maze");
      await chooseFile(app, "Save the maze", path);
      await until(() => existsSync(path));
      assert.equal(readFileSync(path, "utf8"), mazeText([".#."]));
    });
  });
});

describe("a second start", () => {
  it("hands its file to the first window, which asks", async () => {
    const bus = await startBus();
    await withApp({ env: bus.env }, async (app) => {
      await app.draw(["S#E"]);
      const path = mazeFile("small.maze");
      execFileSync(BINARY, [basename(path)], {
        env: app.env,
        stdio: "pipe",
        cwd: dirname(path),
        timeout: PATIENCE_MS,
      });
      await answer(app, "Discard");
      await untilTitle(app, "small.maze – BFS Maze");
      await untilPicture(app, ["S#.", "...", "..E"]);
    });
    await bus.stop();
  });

  it("hands over a name that is not UTF-8", async () => {
    const bus = await startBus();
    await withApp({ env: bus.env }, async (app) => {
      const script = 'name=$(printf "caf\\351.maze") && mv small.maze "$name" && exec "$0" "$name"';
      const cwd = dirname(mazeFile("small.maze"));
      execFileSync("sh", ["-c", script, BINARY], { env: app.env, stdio: "pipe", cwd, timeout: PATIENCE_MS });
      await untilPicture(app, ["S#.", "...", "..E"]);
    });
    await bus.stop();
  });

  it("without a session bus is a window of its own, and the work of both comes back", async () => {
    const home = tempFolder();
    await leave(home, ["S#E"]);
    await withApp({ home }, async () => {
      await withApp({ home }, async (second) => {
        assert.deepEqual(await second.picture(), emptyGrid(10, 10));
        await second.draw(["S##E"]);
        await closeWindow(second);
      });
    });
    await withApp({ home }, async (first) => {
      await untilPicture(first, ["S##E"]);
      await untilStatus(first, /Another is waiting/);
      await withApp({ home }, (second) => untilPicture(second, ["S#E"]));
    });
  });
});
