// What a step did, in words, and what is waiting in the frontier.

/** @import { Moment, Pane, Waiting } from "../wire.js" */
import { rank } from "../board/notes.js";
import { cssColour, inkOn, PAINT } from "../board/palette.js";
import { make, setText } from "../dom.js";
import { say } from "../language.js";
import { place, short } from "../strings/format.js";
import { terms } from "../strings/sum.js";
import { searchName } from "../workbench/search.js";

/** A sentence names at most this many cells. */
const NAMED = 4;

/** Keeps its elements from step to step, so that playing stays cheap. */
export class Story {
  #heading = make("h3", {});
  #sentence = make("p", { className: "sentence" });
  #order = make("p", { className: "order" });
  #lists = [0, 1].map(() => ({
    entries: make("ol", { className: "frontier" }),
    more: make("span", { className: "more" }),
  }));
  element = make("section", { hidden: true }, this.#heading, this.#sentence, this.#order);

  /**
   * @param {Pane} pane
   * @param {Moment} moment
   * @param {boolean} isAlone beside another search, there is room for less
   */
  show(pane, moment, isAlone) {
    const name = pane.report ? searchName(pane.report) : say.labels.generate;
    setText(this.#heading, `${say.stepNumber(moment.step)} · ${name}`);
    this.#sentence.replaceChildren(...withWholeCells(sentence(pane, moment)));
    setText(this.#order, pane.order && isAlone ? say.listed[pane.order] : "");
    const sides = pane.order ? pane.sides : [];
    if (this.element.children.length !== 3 + sides.length) {
      const rows = sides.map((_, i) =>
        make("div", { className: "waiting" }, ...Object.values(this.#lists[i])),
      );
      this.element.replaceChildren(this.#heading, this.#sentence, this.#order, ...rows);
    }
    const hasRows = isAlone && sides.length === 1;
    const room = (pane.order === "priority" ? 2 : 3) * (hasRows ? 4 : 1);
    sides.forEach((side, index) => {
      const [{ entries, more }, { first, count }] = [this.#lists[index], moment.frontiers[index]];
      const listed = first.slice(0, room);
      while (entries.children.length > listed.length) entries.lastElementChild?.remove();
      listed.forEach((node, position) => {
        const entry = entries.children[position] ?? entries.appendChild(make("li", {}));
        setText(
          entry,
          node.cell.join(", ") +
            (pane.order === "priority" ? ` · ${node.f === null ? short(rank(node)) : terms(node).f}` : ""),
        );
      });
      entries.style.setProperty("--paint", cssColour(PAINT.frontier[side]));
      entries.style.color = inkOn(PAINT.frontier[side]);
      setText(more, count > listed.length ? say.andMore(count - listed.length) : count ? "" : say.empty);
    });
  }
}

/**
 * @param {Pane} pane
 * @param {Moment} moment
 */
function sentence({ order, report, sides, lastStep }, { step, taken, added, improved }) {
  const words = say.story;
  if (!order || !report) return taken ? words.generated(place(taken.cell)) : words.blank;
  if (!taken) return words.begins[sides.length > 1 ? "both" : sides[0]](say.frontiers[order]);
  const isLast = step === lastStep;
  const hasArrived = isLast && report.steps !== null && sides.length === 1;
  const parts = [words.took[order](taken)];
  if (added.count > 0)
    parts.push((report.algorithm === "jps" ? words.jumped : words.added[order])(named(added)));
  if (improved.count > 0) parts.push((order === "stack" ? words.raised : words.improved)(named(improved)));
  if (added.count + improved.count === 0 && !hasArrived) parts.push(words.addedNothing);
  if (isLast) parts.push(report.steps === null ? words.exhausted : hasArrived ? words.arrived : words.met);
  return parts.join(say.space);
}

/**
 * No line ends between a cell's row and its column.
 * @param {string} text
 */
function withWholeCells(text) {
  return text.split(/(\(\d+, \d+\))/).map((part, index) => (index % 2 ? make("span", {}, part) : part));
}

/** @param {Waiting} cells */
function named({ first, count }) {
  const names = first.slice(0, NAMED).map(({ cell }) => place(cell));
  return say.story.list(names, count - names.length);
}
