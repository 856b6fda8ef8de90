// Mazes as pictures.

import { PNG } from "pngjs";

export const ROOMS = ["#.#####", "#.....#", "#####.#", "#.....#", "#.#####", "#.....#", "#####.#"];
export const ROOMS_WITH_ENDS = ROOMS.map((row, index) => ({ 0: "#S#####", 6: "#####E#" })[index] ?? row);

/** 20 pixels a cell, with a margin of 30. `colours` gives each symbol's as RGBA, and white is the rest. */
export function drawn(rows, colours = { "#": 0x000000ff }) {
  const [width, height] = [rows[0].length, rows.length].map((cells) => 20 * cells + 60);
  const picture = new PNG({ width, height });
  const cellAt = (pixel) => Math.floor((pixel - 30) / 20);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const symbol = rows[cellAt(pixel / width)]?.[cellAt(pixel % width)];
    picture.data.writeUInt32BE(colours[symbol] ?? 0xffffffff, 4 * pixel);
  }
  return PNG.sync.write(picture);
}
