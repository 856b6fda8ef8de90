// The web view's own habits, with input from the X server.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { it } from "node:test";
import { withApp } from "./support/launch.js";
import { emptyGrid } from "./support/pictures.js";
import { untilPicture } from "./support/work.js";
import { keyboard, moveTo, xdotool } from "./support/xdotool.js";

/** X's numbers for places on the keyboard, whatever they type. */
const [CONTROL, Z, E] = [37, 52, 26];

for (const layout of ["ru", "gr"]) {
  it(`letter shortcuts work under the layout "${layout}"`, () =>
    withApp({}, async (app) => {
      await app.draw(["S#.", "..E"]);
      // The first key from a new device would bring the old layout back.
      await keyboard(app, [["key", "Shift_L"]]);
      execFileSync("setxkbmap", [layout], { env: app.env });
      await keyboard(app, [
        ["keydown", CONTROL],
        ["key", Z],
        ["keyup", CONTROL],
      ]);
      await untilPicture(app, emptyGrid(2, 3));
      // Tab takes the cursor out of the picture.
      await keyboard(app, [["key", "Down", E, "Tab"]]);
      await untilPicture(app, ["S..", ".E."]);
    }));
}

it("a right click beside the grid opens no menu, and one in a field does", () =>
  withApp({}, async (app) => {
    await app.evaluate(() => {
      window.menus = [];
      addEventListener("contextmenu", (event) => window.menus.push(!event.defaultPrevented));
    });
    await xdotool(app, [moveTo({ x: 20, y: 400 }), ["click", 3]]);
    await xdotool(app, [moveTo(await app.centre(".row")), ["click", 3]]);
    await app.until(() => app.evaluate(() => window.menus.length === 2));
    assert.deepEqual(await app.evaluate(() => window.menus), [false, true]);
  }));
