// A text's symbols, each with its count and a choice of meaning.

/** @import { Symbol as TextSymbol, TextOptions } from "../wire.js" */
import { find, make, setOptions } from "../dom.js";
import { say } from "../language.js";
import { number } from "../strings/format.js";

const table = find(".symbols", HTMLTableElement);
const COSTS = [2, 3, 4, 5, 6, 7, 8, 9];

/**
 * @param {TextSymbol[]} symbols
 * @param {(meanings: Partial<TextOptions>) => void} onChange
 */
export function showSymbols(symbols, onChange) {
  const menus = symbols.map(({ value, meaning }) => {
    const menu = make("select", { ariaLabel: say.symbol(value) });
    const costs = Object.fromEntries(COSTS.map((cost) => [`cost${cost}`, say.costs(cost)]));
    setOptions(menu, { ...(meaning ? {} : { "": "?" }), ...say.meanings, ...costs });
    menu.value = meaning?.kind === "cost" ? `cost${meaning.cost}` : (meaning?.kind ?? "");
    menu.addEventListener("change", () => {
      // Only one symbol can be the start, and one the end.
      const isEnd = menu.value === "start" || menu.value === "end";
      for (const other of menus)
        if (isEnd && other !== menu && other.value === menu.value) other.value = "floor";
      onChange(meanings(symbols.map(({ value }, index) => [value, menus[index].value])));
    });
    return menu;
  });
  const focused = [...table.querySelectorAll("select")].findIndex((menu) => menu.matches(":focus"));
  const rows = symbols.map(({ value, count }, index) =>
    make(
      "tr",
      {},
      make("th", {}, say.symbol(value)),
      make("td", {}, number(count)),
      make("td", { className: "field" }, menus[index]),
    ),
  );
  table.replaceChildren(...rows);
  table.hidden = rows.length === 0;
  menus[focused]?.focus();
}

/**
 * @param {[value: string, meaning: string][]} chosen
 * @returns {Partial<TextOptions>}
 */
function meanings(chosen) {
  const meant = (/** @type {string} */ wanted) =>
    chosen.filter(([, meaning]) => meaning === wanted).map(([value]) => value);
  return {
    wall: meant("wall"),
    floor: meant("floor"),
    startMark: meant("start")[0] ?? null,
    endMark: meant("end")[0] ?? null,
    costs: COSTS.flatMap((cost) =>
      meant(`cost${cost}`).map((value) => /** @type {[string, number]} */ ([value, cost])),
    ),
  };
}
