// Text pictures of a grid, in the marks that `Screenshot.picture` uses.

const MOVES = { R: [0, 1], D: [1, 0], L: [0, -1], U: [-1, 0] };

export function emptyGrid(rows, cols) {
  return withPath(Array(rows).fill(".".repeat(cols)), "");
}

/** Marks the two ends, and the path that `moves` such as "RRDL" take from the start. */
export function withPath(picture, moves) {
  const cells = picture.map((line) => [...line]);
  let [row, col] = [0, 0];
  for (const move of moves) {
    row += MOVES[move][0];
    col += MOVES[move][1];
    cells[row][col] = "*";
  }
  cells.at(-1).splice(-1, 1, "E");
  cells[0][0] = "S";
  return cells.map((line) => line.join(""));
}

/** Every `[row, col]` that holds `mark`. */
export function cellsOf(picture, mark) {
  return picture.flatMap((line, row) =>
    [...line].flatMap((cell, col) => (cell === mark ? [[row, col]] : [])),
  );
}
