// Processes and folders that never outlive the test run, however it ends.

import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";

const programs = new Set();
const folders = [];

process.on("exit", () => {
  for (const program of programs) program.signal();
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});
// Node skips "exit" handlers when a signal ends it.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/** A new empty folder, removed on exit. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "bfs-maze-"));
  folders.push(folder);
  return folder;
}

/** A program in its own process group, so that stopping it stops whatever it started. */
export class Program {
  stdout = "";
  stderr = "";
  running = true;
  #child;
  #ended;
  #stopSignal;

  constructor(command, args, { env, stopSignal = "SIGKILL" }) {
    this.command = command;
    this.#stopSignal = stopSignal;
    this.#child = spawn(command, args, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    for (const stream of ["stdout", "stderr"]) {
      this.#child[stream].on("data", (text) => {
        this[stream] += text;
      });
      this.#child[stream].unref();
    }
    // A program that a failed test left behind must not keep Node from exiting.
    this.#child.unref();
    this.#ended = new Promise((resolve) => {
      const end = (reason) => {
        this.running = false;
        this.stderr += `\n${reason}`;
        resolve();
      };
      this.#child.on("error", (error) => end(error.message));
      this.#child.on("exit", (status, signal) => end(`Ended with ${signal ?? `status ${status}`}.`));
    });
    programs.add(this);
  }

  get pid() {
    return this.#child.pid;
  }

  /** The first line of output once it is complete. Throws if the program has ended. */
  firstLine() {
    if (!this.running) throw new Error(`${this.command} is not running: ${this.stderr}`);
    return this.stdout.match(/^(.+)\n/)?.[1];
  }

  signal() {
    try {
      if (this.pid) process.kill(-this.pid, this.#stopSignal);
    } catch (error) {
      if (error.code !== "ESRCH") throw error;
    }
  }

  async stop() {
    if (!programs.delete(this)) return;
    this.#child.ref();
    this.signal();
    await this.#ended;
  }
}
