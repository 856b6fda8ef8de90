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
  assert.match(solve("text/either-value.txt", "--wall", "x").stderr, /no cell holds "x"/);
  assert.match(solve("text/trees.txt", "--end-mark", "Q").stderr, /no cell holds "Q"/);
  assert.match(solve("text/gbk.txt", "--encoding", "nope").stderr, /"nope" is not a known encoding/);
  assert.match(cli(["solve", "-"], "version 1\n").stderr, /not a maze; run it with "bfs-maze-cli scen"/);
});

test("a question names its cause, and each choice gives an answer", () => {
  const causes = {
    "either-value.txt": /which of "0", "1" is the wall/,
    "two-starts.txt": /--from 0,0.*--from 2,0/s,
    "trees.txt": /the meaning of "t"/,
    "two-costs.csv": /--cost 5=5/,
    "goal-on-wall.txt": /Where are the start and the end/,
  };
  for (const [name, cause] of Object.entries(causes)) {
    const { status, stderr, json } = solve(`text/${name}`, "--json");
    assert.equal(status, 2, name);
    assert.match(stderr, cause);
    assert.ok(json.choices.length > 1, name);
    for (const choice of json.choices)
      assert.notEqual(solve(`text/${name}`, ...choice).status, 2, `${choice}`);
  }
  assert.match(solve("text/gbk.txt").stderr, /not UTF-8.*--encoding gbk/s);
});

test("once the walls are named, a note lists what became floor", () => {
  assert.match(solve("text/coins.txt", "--wall", "#").stderr, /took "c" as floor/);
});

test("--floor makes all else wall, and --cost gives a symbol its cost", () => {
  const cost = (...flags) => cli(["solve", "-", "--json", ...flags], "S~E\n.?.\n...\n").json.cost;
  assert.equal(cost("--floor", "."), 6);
  assert.equal(cost("--floor", ".", "--cost", "~=4"), 5);
});
