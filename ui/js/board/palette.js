// The colours of a frame's bytes. The engine defines them, in `draw/palette.rs`.

import { invoke } from "../backend.js";

export const PAINT = {
  wall: 0,
  floor: 1,
  path: 10,
  start: 12,
  end: 13,
  breach: 15,
  current: 16,
  jump: 17,
  frontier: { start: 18, end: 19 },
  visited: { start: 48, end: 64 },
  /** Near, halfway and far. */
  distances: [128, 152, 175],
};

/** @type {[number, number, number][]} */
const colours = await invoke("palette");

/** Each colour as one pixel of an `ImageData`. */
export const PIXELS = new Uint32Array(new Uint8Array(colours.flatMap((rgb) => [...rgb, 255])).buffer);

/** @param {number} paint */
export const cssColour = (paint) => `rgb(${colours[paint].join(" ")})`;

/**
 * The colour of text that can be read on a paint.
 * @param {number} paint
 */
export function inkOn(paint) {
  const [red, green, blue] = colours[paint];
  return 0.3 * red + 0.59 * green + 0.11 * blue > 125 ? "#1b1b1b" : "#fff";
}
