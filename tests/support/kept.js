// Where the app keeps work in progress.

import { join } from "node:path";

export const recovery = (home) => join(home, ".local/share/org.bfsmaze.BfsMaze/recovery");

/** That of the first window. */
export const workFile = (home) => join(recovery(home), "0/work.bin");
