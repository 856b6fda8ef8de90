// Puts the page together.

import { act } from "./backend.js";
import { Board } from "./board/board.js";
import { setUpClassicControls } from "./classic.js";
import { setUpCursor } from "./cursor.js";
import { find } from "./dom.js";
import { setUpLanguage } from "./language.js";
import { setUpStatusLine } from "./status-line.js";

setUpLanguage();
setUpClassicControls();
setUpStatusLine();

const board = new Board(find(".grid", HTMLCanvasElement));
setUpCursor(board);
board.canvas.addEventListener("pointerdown", (event) => {
  if (event.button === 0) act("toggle_obstacle", { cell: board.cellAt(event) });
});

addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape") act("cancel");
  if (key === "Enter" && (target === board.canvas || target === document.body)) act("find_path");
});
