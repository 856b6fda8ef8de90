// Opening and saving.

/** @import { Notice } from "../wire.js" */
/** @import { Wording } from "./types.js" */

export const en = {
  labels: { open: "Open…", save: "Save", saveAs: "Save as…" },

  /** @type {Wording<Notice>} */
  notices: {
    saved: ({ name }) => `Saved ${name}.`,
  },
};

/** @type {typeof en} */
export const zh = {
  labels: { open: "打开…", save: "保存", saveAs: "另存为…" },

  notices: {
    saved: ({ name }) => `已保存 ${name}。`,
  },
};
