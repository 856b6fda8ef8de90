// From starting the program to a usable page, and to a blank page in the same shell.
//
// The product has no blank page, so that time is put together from the same run:
//   usable = from the program's start until the first frame of the maze is drawn;
//   blank  = from the program's start until the page's HTML has arrived, which any page must wait for,
//            plus what the same web view then takes to load about:blank, plus one display frame.
// Both doubts count against the product: about:blank loads in a process that is already warm, and a
// first frame that comes before the driver can look is timed when it looks.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { App } from "../support/app.js";
import { tempFolder } from "../support/cleanup.js";
import { BINARY, withApp } from "../support/launch.js";
import { startSession } from "../support/webdriver.js";

const FRAME_MS = 1000 / 60;

/** In the page: when its first frame is drawn. Nothing if the driver has come before the page. */
function firstFrame() {
  if (!document.querySelector(".table")) return null;
  return new Promise((resolve) => {
    const look = () => {
      if (!document.body.hasAttribute("data-ready")) return;
      resolve({ drawn: Date.now(), arrived: performance.timing.responseEnd });
    };
    new MutationObserver(look).observe(document.body, { attributes: true });
    look();
  });
}

async function startOnce({ env, display }) {
  const stamp = join(tempFolder(), "began");
  const args = ["-c", 'date +%s%3N >"$0" && exec "$1"', stamp, BINARY];
  const app = new App(await startSession({ binary: "/bin/sh", args, env }), display);
  try {
    const { drawn, arrived } = await app.until(() => app.evaluate(firstFrame), "the first frame");
    const began = Number(readFileSync(stamp, "utf8"));
    await app.session.post("url", { url: "about:blank" });
    const load = await app.evaluate(
      () => performance.timing.loadEventEnd - performance.timing.navigationStart,
    );
    return { usable: drawn - began, blank: arrived - began + load + FRAME_MS };
  } finally {
    await app.session.stop();
  }
}

/** `{ usable, blank }` in milliseconds for each of `count` starts. An untimed one warms the caches first. */
export function startTimes(count, home) {
  return withApp({ home }, async (app) => {
    await app.session.stop();
    const starts = [];
    while (starts.length < count) starts.push(await startOnce(app));
    return starts;
  });
}
