// Reads the maze back from pixels, as a person would.

import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";

export const COLOURS = {
  floor: 0xffffff,
  path: 0xffff00,
  start: 0x1a9c48,
  end: 0xd92626,
  block: 0x3d3d3d,
  reachable: 0xcfe5f5,
  breach: 0xe03fb4,
  outside: 0xe9e9e7,
};
/** Terrain darkens evenly from cost 2 to cost 9. */
const TERRAIN = { lightestBlue: 0xd0, darkestBlue: 0x3f };
const LINE = 0x000000;
const TOLERANCE = 12;

const near = (a, b) =>
  [16, 8, 0].every((bit) => Math.abs(((a >> bit) & 255) - ((b >> bit) & 255)) <= TOLERANCE);
const range = (length) => Array.from({ length }, (_, index) => index);

/** A rectangle of device pixels. */
export class Screenshot {
  #png;

  constructor(png) {
    this.#png = png;
    this.width = png.width;
    this.height = png.height;
  }

  static decode(base64) {
    return new Screenshot(PNG.sync.read(Buffer.from(base64, "base64")));
  }

  save(path) {
    writeFileSync(path, PNG.sync.write(this.#png));
  }

  crop({ x, y, width, height }) {
    const part = new PNG({ width, height });
    PNG.bitblt(this.#png, part, x, y, width, height, 0, 0);
    return new Screenshot(part);
  }

  /** The colour at a pixel, as 0xrrggbb. */
  at(x, y) {
    return this.#png.data.readUIntBE((y * this.width + x) * 4, 3);
  }

  /** Whether `colour` shows anywhere in an area, by default the whole picture. */
  has(colour, { x = 0, y = 0, width = this.width - x, height = this.height - y } = {}) {
    for (let top = y; top < y + height; top++) {
      for (let left = x; left < x + width; left++) {
        if (near(this.at(left, top), colour)) return true;
      }
    }
    return false;
  }

  /** The smallest area that holds every pixel of `colour`, or null. */
  extentOf(colour) {
    const xs = range(this.width).filter((x) => this.has(colour, { x, width: 1 }));
    const ys = range(this.height).filter((y) => this.has(colour, { y, height: 1 }));
    if (xs.length === 0) return null;
    return { x: xs[0], y: ys[0], width: xs.at(-1) - xs[0] + 1, height: ys.at(-1) - ys[0] + 1 };
  }

  /** The mean green of an area, from 0 to 255. */
  brightness({ x = 0, y = 0, width = this.width - x, height = this.height - y } = {}) {
    const greens = range(height).flatMap((down) =>
      range(width).map((right) => (this.at(x + right, y + down) >> 8) & 255),
    );
    return greens.reduce((sum, green) => sum + green) / greens.length;
  }

  equals(other) {
    return this.#png.data.equals(other.#png.data);
  }

  /** The widths of the black lines that cross the whole picture, its edges included. */
  lines() {
    const widths = (count, isLine) => {
      const marks = range(count).map((index) => (isLine(index) ? "|" : " "));
      return (marks.join("").match(/\|+/g) ?? []).map((run) => run.length);
    };
    const [xs, ys] = [range(this.width), range(this.height)];
    return {
      across: widths(this.height, (y) => xs.every((x) => near(this.at(x, y), LINE))),
      down: widths(this.width, (x) => ys.every((y) => near(this.at(x, y), LINE))),
    };
  }

  /** The number of cells, counted between the lines. */
  size() {
    const { across, down } = this.lines();
    if (across.length < 2 || down.length < 2) throw new Error("The grid shows no lines: give its size.");
    return { rows: across.length - 1, cols: down.length - 1 };
  }

  cellArea(row, col, { rows, cols } = this.size()) {
    const left = (index) => Math.round((index * this.width) / cols);
    const top = (index) => Math.round((index * this.height) / rows);
    return { x: left(col), y: top(row), width: left(col + 1) - left(col), height: top(row + 1) - top(row) };
  }

  /**
   * The grid as text, a string a row: `S` start, `E` end, `#` obstacle, `*` path, `.` floor,
   * `2` to `9` terrain, `~` floor within reach, `x` a wall to remove.
   * Two marks are always wrong: `!` an obstacle on yellow, and `?` an unknown colour.
   */
  picture(size = this.size()) {
    const rowOf = (row) => range(size.cols).map((col) => this.#mark(this.cellArea(row, col, size)));
    return range(size.rows).map((row) => rowOf(row).join(""));
  }

  #mark(area) {
    const centre = this.at(area.x + (area.width >> 1), area.y + (area.height >> 1));
    if (near(centre, COLOURS.start)) return "S";
    if (near(centre, COLOURS.end)) return "E";
    if (near(centre, COLOURS.block)) return this.has(COLOURS.path, withoutCorners(area)) ? "!" : "#";
    if (near(centre, COLOURS.path)) return "*";
    if (near(centre, COLOURS.floor)) return ".";
    if (near(centre, COLOURS.reachable)) return "~";
    // A faint road block lies over the pink.
    if (this.has(COLOURS.breach, area)) return "x";
    return terrainOf(centre) ?? "?";
  }
}

function terrainOf(colour) {
  const [red, green, blue] = [16, 8, 0].map((bit) => (colour >> bit) & 255);
  const cost =
    2 + Math.round((7 * (TERRAIN.lightestBlue - blue)) / (TERRAIN.lightestBlue - TERRAIN.darkestBlue));
  return red > green && green > blue && cost >= 2 && cost <= 9 ? String(cost) : null;
}

/** A diagonal line may touch a wall's corner. */
const withoutCorners = (area) => ({ ...area, y: area.y + (area.height >> 1), height: 1 });
