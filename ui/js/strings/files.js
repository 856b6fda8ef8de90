// Opening and saving.

/** @import { Notice } from "../wire.js" */
/** @import { Wording } from "./types.js" */
import { losses as lossNames } from "./export.js";
import * as failures from "./failures.js";
import { word } from "./format.js";

export const en = {
  labels: { open: "Open…", save: "Save", saveAs: "Save as…" },
  dialog: {
    open: "Open a maze",
    save: "Save the maze",
    mazes: "Mazes",
    allFiles: "All files",
    untitled: "Untitled",
  },
  unsavedWork: {
    question: (/** @type {string} */ name) =>
      `The maze has unsaved changes. Save them before ${name ? `opening ${name}` : "pasting"}?`,
    save: "Save",
    discard: "Discard",
    cancel: "Cancel",
  },

  /** @type {Wording<Notice>} */
  notices: {
    copied: () => "Copied the maze as text.",
    exported({ name, losses, lacksPath }) {
      const lost = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
        losses.map((it) => lossNames.en[it]),
      );
      return `Exported ${name}.${lacksPath ? " The maze has no path." : ""}${lost && ` This format cannot hold ${lost}.`}`;
    },
    saved: ({ name }) => `Saved ${name}.`,
    recovered: ({ more }) =>
      `Your unsaved maze is back.${more ? " Another is waiting: save this one and start again." : ""}`,
    setAside: ({ path }) => `Earlier work is damaged or needs a newer BFS Maze. It is now in ${path}`,
    notKept: ({ error }) => `Your work is not being kept for the next start. ${word(failures.en, error)}`,
    notClosed: ({ error }) =>
      `${word(failures.en, error)} Save the maze elsewhere, or close again to lose your changes.`,
  },
};

/** @type {typeof en} */
export const zh = {
  labels: { open: "打开…", save: "保存", saveAs: "另存为…" },
  dialog: { open: "打开迷宫", save: "保存迷宫", mazes: "迷宫", allFiles: "所有文件", untitled: "未命名" },
  unsavedWork: {
    question: (name) => `迷宫有未保存的更改。要在${name ? `打开 ${name} ` : "粘贴"}之前保存吗？`,
    save: "保存",
    discard: "不保存",
    cancel: "取消",
  },

  notices: {
    copied: () => "已将迷宫复制为文本。",
    exported({ name, losses, lacksPath }) {
      const lost = losses.map((it) => lossNames.zh[it]).join("、");
      return `已导出 ${name}。${lacksPath ? "迷宫没有通路。" : ""}${lost && `此格式无法保存${lost}。`}`;
    },
    saved: ({ name }) => `已保存 ${name}。`,
    recovered: ({ more }) =>
      `已恢复未保存的迷宫。${more ? "还有一个待恢复：请保存当前迷宫后重新启动。" : ""}`,
    setAside: ({ path }) => `上次的迷宫已损坏，或需要更新版本的 BFS Maze。已移至 ${path}`,
    notKept: ({ error }) => `无法为下次启动保留当前迷宫。${word(failures.zh, error)}`,
    notClosed: ({ error }) => `${word(failures.zh, error)}请将迷宫保存到别处；再次关闭将丢失更改。`,
  },
};
