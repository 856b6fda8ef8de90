// Files that each release wrote, which every later one must open.
//
// A release's folder holds one maze three times: `saved.maze`, the recovery file `work.bin`, and
// `shown.json`, which says what the window showed. They are never written again.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { tempFolder } from "./support/cleanup.js";
import { untilTitle } from "./support/desktop.js";
import { workFile } from "./support/kept.js";
import { withApp } from "./support/launch.js";
import { untilPicture, untilStatus } from "./support/work.js";

const RELEASED = fileURLToPath(new URL("fixtures/released", import.meta.url));

const releases = readdirSync(RELEASED);
assert.ok(releases.includes("1.0.0"));

for (const release of releases) {
  describe(`what ${release} wrote`, () => {
    const file = (name) => join(RELEASED, release, name);
    const shown = JSON.parse(readFileSync(file("shown.json"), "utf8"));

    async function assertShown(app) {
      await app.workbench();
      await untilPicture(app, shown.picture);
      assert.equal(await app.property("#diagonal", "value"), shown.diagonal);
    }

    it("opens", () =>
      withApp({ args: [file("saved.maze")] }, async (app) => {
        await untilTitle(app, "saved.maze – BFS Maze");
        await assertShown(app);
      }));

    it("is recovered", () => {
      const home = tempFolder();
      cpSync(file("work.bin"), workFile(home));
      return withApp({ home }, async (app) => {
        await untilStatus(app, /unsaved maze is back/);
        await assertShown(app);
      });
    });
  });
}
