// A private X screen, so that tests need no display and never disturb one.

import { Program, tempFolder } from "./cleanup.js";
import { until } from "./until.js";

export async function startDisplay({ width = 1280, height = 1024 } = {}) {
  const env = { PATH: process.env.PATH, HOME: tempFolder() };
  // -displayfd picks a free display number. SIGTERM lets Xvfb remove its socket.
  const args = ["-displayfd", "1", "-screen", "0", `${width}x${height}x24`, "-nolisten", "tcp", "-noreset"];
  const xvfb = new Program("Xvfb", args, { env, stopSignal: "SIGTERM" });
  const name = `:${await until(() => xvfb.firstLine(), "Xvfb to start")}`;

  // Without a window manager a window gets no focus and no frame.
  const openbox = new Program("openbox", ["--sm-disable", "--startup", "echo ready"], {
    env: { ...env, DISPLAY: name },
  });
  await until(() => openbox.firstLine() && openbox.stdout.includes("ready"), "openbox to start");

  return {
    name,
    async stop() {
      await openbox.stop();
      await xvfb.stop();
    },
  };
}
