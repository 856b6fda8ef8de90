// The window's language.

import { invoke } from "./backend.js";
import { onClick } from "./dom.js";
import { Signal } from "./signal.js";
import { STRINGS } from "./strings/index.js";

const preferences = await invoke("preferences");

export const language = () => preferences.language;

/** Every string that a person sees, in the current language. */
export let say = STRINGS[preferences.language];

const switched = new Signal();
/** @type {Promise<unknown>} */
let saving = Promise.resolve();

export const onLanguage = switched.follow;

export function setUpLanguage() {
  onLanguage(translatePage);
  onClick(".language", () => {
    preferences.language = preferences.language === "zh" ? "en" : "zh";
    say = STRINGS[preferences.language];
    switched.emit();
    // A choice that cannot be stored still holds until the window closes.
    saving = saving.then(() => invoke("set_preferences", { preferences })).catch(reportError);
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
    if (element instanceof HTMLButtonElement) element.title = label;
  }
}
