// Opening and saving.

/** @import { Notice } from "../wire.js" */
/** @import { Wording } from "./types.js" */
import { losses as lossNames } from "./export.js";
import * as failures from "./failures.js";
import { word } from "./format.js";

export const en = {
  labels: {
    open: "Open…",
    save: "Save",
    saveAs: "Save as…",
    recent: "Earlier mazes and recent files",
    earlierMazes: "Earlier mazes",
    recentFiles: "Recent files",
  },
  noEarlierMazes: "An unsaved maze that is replaced will be kept here.",
  noRecentFiles: "None yet.",
  conflict: {
    question: (/** @type {string} */ name) =>
      `Another program has changed ${name}, and you have unsaved changes here too.`,
    keepBoth: "Keep both…",
    takeTheirs: "Load the file",
    overwrite: "Overwrite the file",
    suffix: "-mine",
  },
  /** @type {(search: string, excess: string) => string} */
  notShortest: (search, excess) => `Its path, by ${search}, is not the shortest: it is ${excess} longer.`,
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
    exported({ name, losses, report }) {
      const lost = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
        losses.map((it) => lossNames.en[it]),
      );
      return `Exported ${name}.${report?.steps === null ? " The maze has no path." : ""}${lost && ` This format cannot hold ${lost}.`}`;
    },
    replaced: () => "Your drawing was replaced.",
    reloaded: ({ name }) => `Loaded ${name} again, as another program has changed it.`,
    notReloaded: ({ name, error }) =>
      `${name} has changed, and cannot be read now. ${word(failures.en, error)}`,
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
  labels: {
    open: "打开…",
    save: "保存",
    saveAs: "另存为…",
    recent: "以前的迷宫和最近的文件",
    earlierMazes: "以前的迷宫",
    recentFiles: "最近的文件",
  },
  noEarlierMazes: "未保存的迷宫被替换后，会保留在这里。",
  noRecentFiles: "暂无。",
  conflict: {
    question: (name) => `${name} 已被其他程序修改，而这里也有未保存的更改。`,
    keepBoth: "两份都保留…",
    takeTheirs: "载入文件",
    overwrite: "覆盖文件",
    suffix: "-我的",
  },
  notShortest: (search, excess) => `其中的路径（${search}）不是最短的：比最短路径长 ${excess}。`,
  dialog: { open: "打开迷宫", save: "保存迷宫", mazes: "迷宫", allFiles: "所有文件", untitled: "未命名" },
  unsavedWork: {
    question: (name) => `迷宫有未保存的更改。要在${name ? `打开 ${name} ` : "粘贴"}之前保存吗？`,
    save: "保存",
    discard: "不保存",
    cancel: "取消",
  },

  notices: {
    copied: () => "已将迷宫复制为文本。",
    exported({ name, losses, report }) {
      const lost = losses.map((it) => lossNames.zh[it]).join("、");
      return `已导出 ${name}。${report?.steps === null ? "迷宫没有通路。" : ""}${lost && `此格式无法保存${lost}。`}`;
    },
    replaced: () => "刚才画的迷宫已被替换。",
    reloaded: ({ name }) => `${name} 已被其他程序修改，已重新载入。`,
    notReloaded: ({ name, error }) => `${name} 已被修改，现在无法读取。${word(failures.zh, error)}`,
    saved: ({ name }) => `已保存 ${name}。`,
    recovered: ({ more }) =>
      `已恢复未保存的迷宫。${more ? "还有一个待恢复：请保存当前迷宫后重新启动。" : ""}`,
    setAside: ({ path }) => `上次的迷宫已损坏，或需要更新版本的 BFS Maze。已移至 ${path}`,
    notKept: ({ error }) => `无法为下次启动保留当前迷宫。${word(failures.zh, error)}`,
    notClosed: ({ error }) => `${word(failures.zh, error)}请将迷宫保存到别处；再次关闭将丢失更改。`,
  },
};
