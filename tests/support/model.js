// A maze and its history, kept in the plainest way: a whole copy for each change.

import { mazeText } from "./files.js";

export class Model {
  #past = [];
  #future = [];
  /** `document` changes with each new maze, but not with an edit. */
  now = { walls: new Set(), document: {}, isUnsaved: false };
  isLive = false;

  /** In the workbench, a stroke `onlyAdds` walls. */
  constructor(side, onlyAdds) {
    this.onlyAdds = onlyAdds;
    this.side = side;
  }

  #index = ([row, col]) => row * this.side + col;

  isEnd(cell) {
    return [0, this.side ** 2 - 1].includes(this.#index(cell));
  }

  /** The first cell decides whether the stroke adds walls or removes them. */
  stroke(cells) {
    const walls = new Set(this.now.walls);
    const change = !this.onlyAdds && walls.has(this.#index(cells[0])) ? "delete" : "add";
    for (const cell of cells) if (!this.isEnd(cell)) walls[change](this.#index(cell));
    if (walls.size !== this.now.walls.size) this.#record({ ...this.now, walls, isUnsaved: true });
  }

  reset() {
    this.isLive = false;
    if (this.now.walls.size === 0 && !this.now.document.hasFile) return;
    this.#record({ walls: new Set(), document: {}, isUnsaved: false });
  }

  /** Pastes a maze with these walls, or opens it. */
  read(cells, hasFile) {
    this.#record({ walls: new Set(cells.map(this.#index)), document: { hasFile }, isUnsaved: !hasFile });
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  rows() {
    const cells = Buffer.alloc(this.side ** 2, ".");
    for (const wall of this.now.walls) cells.write("#", wall);
    const rowOf = (_, row) => cells.toString("latin1", row * this.side, (row + 1) * this.side);
    return Array.from({ length: this.side }, rowOf);
  }

  text() {
    return mazeText(this.rows());
  }

  /** The length of the shortest path, or null. */
  steps() {
    const { side } = this;
    const isTaken = new Uint8Array(side ** 2);
    for (const index of [0, ...this.now.walls]) isTaken[index] = 1;
    for (let steps = 0, ring = [0]; ring.length > 0; steps++) {
      const next = [];
      const visit = (index) => {
        if (isTaken[index] !== 0) return;
        isTaken[index] = 1;
        next.push(index);
      };
      for (const index of ring) {
        if (index === side ** 2 - 1) return steps;
        visit(index - side);
        visit(index + side);
        if (index % side > 0) visit(index - 1);
        if (index % side < side - 1) visit(index + 1);
      }
      ring = next;
    }
    return null;
  }

  #record(state) {
    this.#future = [];
    this.#travel([state], this.#past);
  }

  #travel(from, to) {
    if (from.length === 0) return;
    to.push(this.now);
    this.now = from.pop();
    this.isLive &&= this.now.document === to.at(-1).document;
  }
}
