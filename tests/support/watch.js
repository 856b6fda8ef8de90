// Playback, as tests and benchmarks see it.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "./cleanup.js";

/** A home whose desktop asks for reduced motion, so that playback waits at its first step. */
export function stillHome() {
  const home = tempFolder();
  const folder = join(home, ".config/gtk-3.0");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "settings.ini"), "[Settings]\ngtk-enable-animations=0\n");
  return home;
}

export const step = (app) => app.property(".scrub", "valueAsNumber");
export const lastStep = async (app) => Number(await app.property(".scrub", "max"));

/** The text of every element that matches. */
export const texts = (app, selector) =>
  app.evaluate((query) => [...document.querySelectorAll(query)].map((it) => it.textContent), selector);
