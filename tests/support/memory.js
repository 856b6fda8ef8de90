// The memory of the app's processes, in MiB, as Linux counts it.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

function field(pid, name) {
  return readFileSync(`/proc/${pid}/status`, "utf8").match(new RegExp(`${name}:\\s+(\\d+) kB`))[1] / 1024;
}

export const resident = (pid) => field(pid, "VmRSS");
export const peak = (pid) => field(pid, "VmHWM");

/** The process in which WebKit runs the page of the app with this `pid`. */
export const pageProcess = (pid) => Number(execFileSync("pgrep", ["--parent", `${pid}`, "WebKitWebProc"]));
