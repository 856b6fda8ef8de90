// A window that is left alone does nothing.

import assert from "node:assert/strict";
import { it } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { activityDuring } from "./support/activity.js";
import { clicks } from "./support/input.js";
import { withApp } from "./support/launch.js";

it("neither draws nor calls Rust while it is left alone", () =>
  withApp({}, async (app) => {
    const clicked = await activityDuring(app, () => app.clickCell(4, 4));
    assert.ok(clicked.draws > 0 && clicked.invokes > 0, "the counting sees a click's work");

    const states = {
      "the classic page": () => app.click(".reset"),
      "a live path": () => app.workbench().then(() => app.click(".calc")),
      "the end of playback": () => app.click(".watch").then(() => app.press("End")),
      "a cancelled job": async () => {
        await app.reset(4096, 4096);
        await app.send(clicks([await app.centre(".compare")]));
        await app.press("Esc");
      },
    };
    for (const [name, reach] of Object.entries(states)) {
      await reach();
      // No condition can show that nothing happens, so this watches for a while.
      const activity = await activityDuring(app, () => pause(700));
      assert.deepEqual(activity, { draws: 0, invokes: 0, wakeUps: 0 }, name);
    }
  }));
