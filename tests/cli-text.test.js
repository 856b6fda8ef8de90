// Text files of every kind, through the command line.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cli } from "./support/cli.js";

const fixture = (name) => join(import.meta.dirname, "fixtures", name);
const solve = (name, ...flags) => cli(["solve", fixture(name), ...flags]);

test("each sample gives its listed answer", () => {
  const [, ...cases] = readFileSync(fixture("text.tsv"), "utf8").trim().split("\n");
  assert.ok(cases.length > 0);
  for (const [name, flags, steps] of cases.map((line) => line.split("\t"))) {
    const { status, json } = solve(name, "--json", ...flags.split(" ").filter(Boolean));
    assert.equal([String(json?.steps), "no path", "refused"][status], steps, name);
  }
});

test("notes say how the file was read and where its ends came from", () => {
  assert.match(solve("text/digits-zero-is-wall.txt").stderr, /"0" as wall.*0,1, a gap.*7,16, a gap/s);
  assert.match(solve("text/micromouse.txt").stderr, /line art.*the nearest of 4 marked ends/s);
  assert.match(solve("text/title-and-blank-rows.txt").stderr, /skipped 1 line/);
});

test("a refusal names what settles it", () => {
  assert.match(solve("text/either-value.txt").stderr, /--wall 0 or --wall 1/);
  assert.match(solve("text/either-value.txt", "--wall", "x").stderr, /no cell holds "x"/);
  assert.match(solve("text/two-starts.txt").stderr, /0,0 and 2,0.*--from/);
  assert.equal(solve("text/two-starts.txt", "--from", "2,0", "--json").json.steps, 2);
  assert.match(
    cli(["solve", "-"], "#####\n#S.?#\n#..E#\n#####\n").stderr,
    /"\?" at 1,3.*, or name the walls with --wall/,
  );
  assert.match(cli(["solve", "-"], "version 1\n").stderr, /not a maze; run it with "bfs-maze-cli scen"/);
});
