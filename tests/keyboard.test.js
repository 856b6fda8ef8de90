// The whole page with no pointer.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { launch } from "./support/launch.js";
import { cellsOf, emptyGrid } from "./support/pictures.js";

const MOST_TAB_STOPS = 20;

describe("the keyboard", () => {
  let app;
  before(async () => {
    app = await launch();
  });
  after(() => app?.close());

  async function tabTo(selector) {
    // Tab does not always wrap at the end of the page, so go the way that the element lies.
    const isBehind = (query) =>
      document.activeElement !== document.body &&
      document.activeElement.compareDocumentPosition(document.querySelector(query)) &
        Node.DOCUMENT_POSITION_PRECEDING;
    for (let stops = 0; !(await app.hasFocus(selector)); stops++) {
      assert.ok(stops < MOST_TAB_STOPS, `Tab never reaches ${selector}`);
      await app.press((await app.evaluate(isBehind, selector)) ? "Shift+Tab" : "Tab");
    }
  }

  /** An empty 3 × 4 grid with the focus on it and the cursor on the start. */
  async function startOnGrid() {
    await tabTo(".row");
    await app.press("Ctrl+a", "3", "Tab", "Ctrl+a", "4", "Tab");
    await tabTo(".reset");
    await app.press("Space");
    await tabTo(".grid");
    await app.press("Up", "Up", "Left", "Left", "Left");
  }

  it("sets the size with Enter and with the arrows", async () => {
    await tabTo(".row");
    await app.press("Ctrl+a", "4", "Enter");
    assert.equal((await app.picture()).length, 4);
    await app.press("Up");
    assert.deepEqual(await app.picture(), emptyGrid(5, 10));
  });

  it("moves the cursor with the arrows, toggles with Space and calculates with Enter", async () => {
    await startOnGrid();
    await app.press("Right", "Right", "Space", "Down", "Down", "Space", "Space", "Left", "Space", "Enter");
    assert.match(await app.status(), /Reached the end.*\b5 steps/);
    await tabTo(".calc");
    assert.deepEqual(await app.picture({ rows: 3, cols: 4 }), ["S*#.", ".***", ".#.E"]);
  });

  it("keeps the cursor inside the grid", async () => {
    await startOnGrid();
    await app.press(...Array(6).fill("Right"), "Up", "Space");
    await tabTo(".calc");
    assert.deepEqual(await app.picture(), ["S..#", "....", "...E"]);
  });

  it("puts the start and the end at the cursor with S and E", async () => {
    await startOnGrid();
    await app.press("Down", "s", "Right", "Right", "e");
    await tabTo(".calc");
    assert.deepEqual(await app.picture(), ["....", "S.E.", "...."]);
  });

  it("lists the keys on ?, until Esc", async () => {
    await app.press("?");
    assert.ok(await app.isShown("dialog.keys"));
    assert.match(await app.text("dialog.keys"), /Ctrl\+Z.*Undo/);
    await app.press("Esc");
    assert.ok(!(await app.isShown("dialog.keys")));
  });

  it("presses the focused button with Enter, and nothing else", async () => {
    await startOnGrid();
    await tabTo(".random");
    await app.press("Enter");
    const picture = await app.picture();
    assert.equal(cellsOf(picture, "#").length, 1);
    assert.deepEqual(cellsOf(picture, "*"), []);
  });

  it("switches the language", async () => {
    await tabTo(".language");
    await app.press("Space");
    assert.equal(await app.text(".calc"), "计算");
    await app.press("Space");
    assert.equal(await app.text(".calc"), "Calculate");
  });
});
