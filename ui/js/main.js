// Puts the page together.

import { Board } from "./board/board.js";
import { Camera } from "./board/camera.js";
import { setUpClassicControls } from "./classic.js";
import { setUpCursor } from "./cursor.js";
import { find } from "./dom.js";
import { setUpFiles } from "./files.js";
import { setUpKeys } from "./keys.js";
import { setUpLanguage } from "./language.js";
import { setUpPointer } from "./pointer.js";
import { setUpStatusLine } from "./status-line.js";
import { setUpExploring } from "./workbench/explore.js";
import { setUpGenerating } from "./workbench/generate.js";
import { isPanelOpen, setUpPanel } from "./workbench/panel.js";
import { setUpSearchChoices } from "./workbench/search.js";
import { setUpTools } from "./workbench/tools.js";

setUpLanguage();
setUpKeys();
setUpClassicControls();
setUpStatusLine();

const board = new Board(find(".grid", HTMLCanvasElement), new Camera(), () => ({
  kind: "answer",
  explain: isPanelOpen(),
}));
setUpPointer(board);
setUpCursor(board);

setUpPanel();
setUpTools();
setUpExploring(board);
setUpGenerating();
setUpSearchChoices();
setUpFiles();
