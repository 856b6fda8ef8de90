// How an imported maze was read.

import { act, onStatus, status } from "../backend.js";
import { find, onClick, setText } from "../dom.js";
import { onLanguage, say } from "../language.js";

export function setUpReading() {
  onClick(".correct-reading", () => act("correct_reading"));
  onStatus(show);
  onLanguage(show);
}

function show() {
  find(".reading", HTMLElement).hidden = !status.account;
  if (status.account) setText(find(".account", HTMLElement), say.account(status.account));
}
