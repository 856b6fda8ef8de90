// The colours of a frame's bytes. The engine defines them, in `draw/palette.rs`.

import { invoke } from "../backend.js";

export const PAINT = { wall: 0, floor: 1, start: 12, end: 13, reachable: 14, breach: 15 };

/** @type {[number, number, number][]} */
const colours = await invoke("palette");

/** Each colour as one pixel of an `ImageData`. */
export const PIXELS = new Uint32Array(new Uint8Array(colours.flatMap((rgb) => [...rgb, 255])).buffer);

/** @param {number} paint */
export const cssColour = (paint) => `rgb(${colours[paint].join(" ")})`;
