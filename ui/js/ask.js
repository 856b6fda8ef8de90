// A question that must be answered before anything else happens.

import { make } from "./dom.js";

/**
 * @param {string} text
 * @param {(string | Node)[]} choices the first is the one that Enter picks
 * @returns {Promise<number>} the index of the choice, or -1 for Esc
 */
export function ask(text, choices) {
  const buttons = choices.map((choice, index) => make("button", { value: String(index) }, choice));
  if (typeof choices[0] === "string") buttons[0].className = "primary";
  const form = make("form", { method: "dialog", className: "buttons" }, ...buttons);
  const dialog = make("dialog", { className: "ask", ariaLabel: text }, make("p", {}, text), form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "" ? -1 : Number(dialog.returnValue));
    });
  });
}
