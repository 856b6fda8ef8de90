// The list beside Open: mazes that were replaced, and recent files.

/** @import { Entry, RecentFile } from "./wire.js" */
import { act, invoke, settled } from "./backend.js";
import { drawThumbnail } from "./board/thumbnail.js";
import { find, make, onClick } from "./dom.js";
import { say } from "./language.js";

const dialog = find(".recent dialog", HTMLDialogElement);

export function setUpRecent() {
  onClick(".recent > button", show);
}

async function show() {
  await settled();
  const { earlier, files } = await invoke("recent");
  fill(".recent .earlier", earlier.map(earlierMaze), say.noEarlierMazes);
  fill(".recent .files", files.map(recentFile), say.noRecentFiles);
  dialog.showModal();
}

/**
 * @param {string} selector
 * @param {HTMLElement[]} buttons
 * @param {string} whenEmpty
 */
function fill(selector, buttons, whenEmpty) {
  const items = (buttons.length > 0 ? buttons : [whenEmpty]).map((item) => make("li", {}, item));
  find(selector, HTMLElement).replaceChildren(...items);
}

/** @param {Entry} entry */
function earlierMaze({ id, maze: { time, name, thumbnail } }) {
  const format = new Intl.DateTimeFormat(say.languageTag, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return choice(
    () => act("open_earlier", { id }),
    make("span", { className: "picture" }, drawThumbnail(thumbnail, 88)),
    make("span", {}, name ?? `${thumbnail.rows} × ${thumbnail.cols}`),
    make("small", {}, format.format(time)),
  );
}

/** @param {RecentFile} file */
function recentFile({ name, path }) {
  return choice(
    () => act("open_recent", { path }),
    make("span", {}, name),
    make("small", { title: path }, path),
  );
}

/**
 * @param {() => unknown} open
 * @param {Node[]} content
 */
function choice(open, ...content) {
  const onclick = () => {
    dialog.close();
    open();
  };
  return make("button", { type: "button", onclick }, ...content);
}
