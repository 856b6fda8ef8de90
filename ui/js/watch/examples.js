// The menu of built-in mazes.

import { act, onStatus, status } from "../backend.js";
import { chosenKey, find, setOptions, setText } from "../dom.js";
import { onLanguage, say } from "../language.js";

const menu = find("#example", HTMLSelectElement);
const lesson = find(".lesson", HTMLElement);
/** Arrow keys choose faster than examples open, and the menu must stay where they put it. */
let opening = 0;

export function setUpExamples() {
  menu.addEventListener("change", async () => {
    if (menu.value === "") return;
    const example = chosenKey(menu, say.examples);
    opening += 1;
    await act("open_example", { example });
    opening -= 1;
    show();
    lesson.scrollIntoView({ block: "nearest" });
  });
  onLanguage(show);
  onStatus(show);
}

function show() {
  const examples = Object.entries(say.examples);
  setOptions(
    menu,
    Object.fromEntries([["", say.chooseExample], ...examples.map(([key, [name]]) => [key, name])]),
  );
  if (opening === 0) menu.value = status.made?.from === "example" ? status.made.example : "";
  setText(lesson, examples.find(([key]) => key === menu.value)?.[1][1] ?? "");
}
