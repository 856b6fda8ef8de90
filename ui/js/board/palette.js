// The colours of a frame's bytes. The engine defines them, in `draw/palette.rs`.

import { invoke } from "../backend.js";

export const PAINT = await invoke("palette");
const { colours } = PAINT;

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
