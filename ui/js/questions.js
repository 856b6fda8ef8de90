// The questions that Rust needs answered, one at a time.

/** @import { Question } from "./wire.js" */
import { ask } from "./ask.js";
import { act, onStatus, status } from "./backend.js";
import { save } from "./files.js";
import { say } from "./language.js";
import { helpToRead } from "./reader/reader.js";

let isAsking = false;

export function setUpQuestions() {
  onStatus(async () => {
    if (isAsking) return;
    isAsking = true;
    while (status.question) await askAbout(status.question);
    isAsking = false;
  });
}

/** @param {Question} question */
function askAbout(question) {
  if (question.about === "unsavedWork") return askAboutUnsavedWork(question.name ?? "");
  if (question.about === "conflict") return askAboutConflict(question.name, question.canOverwrite);
  return helpToRead();
}

/** @param {string} name of the file that waits */
async function askAboutUnsavedWork(name) {
  const { question, save: saveFirst, discard, cancel } = say.unsavedWork;
  const choice = await ask(question(name), [saveFirst, discard, cancel]);
  const isSaved = choice === 0 && (await save("ownFile"));
  await act("decide_open", { decision: isSaved ? "saved" : choice === 1 ? "discard" : "cancel" });
}

/**
 * @param {string} name
 * @param {boolean} canOverwrite
 */
async function askAboutConflict(name, canOverwrite) {
  const { question, keepBoth, takeTheirs, overwrite, suffix } = say.conflict;
  const choices = [keepBoth, takeTheirs, ...(canOverwrite ? [overwrite] : []), say.unsavedWork.cancel];
  const choice = choices[await ask(question(name), choices)];
  await act("settle_conflict", { takesTheirs: choice === takeTheirs });
  if (choice === keepBoth) await save("newFile", suffix);
  if (choice === overwrite) await save("ownFileRegardless");
}
