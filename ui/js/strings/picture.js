// A sentence for each thing that can be wrong with a picture.

/** @import { PictureFault } from "../wire.js" */
/** @import { Wording } from "./types.js" */
import { number, place } from "./format.js";

/** @type {Wording<PictureFault>} */
export const en = {
  damaged: () => "The picture is damaged or cut short.",
  unsupported: () => "This kind of picture cannot be read. Save it as PNG, JPEG, GIF, BMP, WebP or PGM.",
  tooLarge: ({ width, height }) =>
    `The picture is ${number(width)} × ${number(height)} pixels. A side may be at most 16,384.`,
  blank: () => "The picture is blank, so it holds no maze.",
  photograph: () => "This looks like a photograph, not a maze.",
  prose: () => "This looks like a page of text, not a maze.",
  outside: ({ pixel, width, height }) => `Pixel ${place(pixel)} is outside the ${width} × ${height} picture.`,
};

/** @type {Wording<PictureFault>} */
export const zh = {
  damaged: () => "图片已损坏或不完整。",
  unsupported: () => "无法读取这种图片。请另存为 PNG、JPEG、GIF、BMP、WebP 或 PGM。",
  tooLarge: ({ width, height }) => `图片为 ${number(width)} × ${number(height)} 像素，每边最多 16,384 像素。`,
  blank: () => "图片是空白的，里面没有迷宫。",
  photograph: () => "这看起来是一张照片，不是迷宫。",
  prose: () => "这看起来是一页文字，不是迷宫。",
  outside: ({ pixel, width, height }) => `像素 ${place(pixel)} 在 ${width} × ${height} 的图片之外。`,
};
