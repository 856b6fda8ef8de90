// Files for the programs to read.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "./cleanup.js";

/** Writes a file, in a new folder unless one is given, and returns its path. */
export function file(name, content, folder = tempFolder()) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** A `.maze` from the top left to the bottom right. */
export function mazeText(rows, diagonal = "never") {
  const [height, width] = [rows.length, rows[0].length];
  const header = `bfs-maze 1\nsize ${height} ${width}\nstart 0 0\nend ${height - 1} ${width - 1}`;
  return `${header}\ndiagonal ${diagonal}\n\n${rows.join("\n")}\n`;
}

export function mapText(rows) {
  return `type octile\nheight ${rows.length}\nwidth ${rows[0].length}\nmap\n${rows.join("\n")}\n`;
}
