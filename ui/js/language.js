// The window's language.

import { onClick } from "./dom.js";
import { preferences, remember } from "./preferences.js";
import { Signal } from "./signal.js";
import { STRINGS } from "./strings/index.js";

/** Every string that a person sees, in the current language. */
export let say = STRINGS[preferences.language];

const switched = new Signal();

export const onLanguage = switched.follow;

export function setUpLanguage() {
  onLanguage(translatePage);
  onClick(".language", () => {
    remember({ language: preferences.language === "zh" ? "en" : "zh" });
    say = STRINGS[preferences.language];
    switched.emit();
  });
}

/** In the HTML, `data-text` and `data-label` name an element's text, and its label and tooltip. */
function translatePage() {
  document.documentElement.lang = say.languageTag;
  /** @type {Record<string, string>} */
  const labels = say.labels;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = labels[element.getAttribute("data-text") ?? ""];
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = labels[element.getAttribute("data-label") ?? ""];
    element.setAttribute("aria-label", label);
    if (element.matches("button, input") && element instanceof HTMLElement) element.title = label;
  }
}
