// A small picture of a maze, to pick it by.

/** @import { Thumbnail } from "../wire.js" */
import { make } from "../dom.js";
import { PIXELS } from "./palette.js";

/**
 * @param {Thumbnail} thumbnail
 * @param {number} side the longer one, in CSS pixels
 */
export function drawThumbnail({ rows, cols, width, paints }, side) {
  const canvas = make("canvas", { className: "thumbnail", width, height: paints.length / width });
  const pixels = Uint32Array.from(paints, (paint) => PIXELS[paint]);
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
  const scale = side / Math.max(rows, cols);
  Object.assign(canvas.style, {
    width: `${Math.max(cols * scale, 8)}px`,
    height: `${Math.max(rows * scale, 8)}px`,
  });
  return canvas;
}
