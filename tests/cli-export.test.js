// Files written by `solve -o`, `generate -o` and `convert`.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { tempFolder } from "./support/cleanup.js";
import { CLI, cli, ENV } from "./support/cli.js";
import { file, mazeText } from "./support/files.js";

const GARDEN = mazeText([".#", "3."], "no-corners");
const BEGINNINGS = {
  png: /^.PNG/,
  svg: /^<svg/,
  gif: /^GIF89a/,
  maze: /^bfs-maze 1/,
  map: /^type octile/,
  txt: /^S/,
};
const read = (path) => readFileSync(path, "latin1");

test("the extension picks the format, in any letter case", () => {
  const generate = ["generate", "--kind", "prim", "--rows", "5", "--cols", "5", "-o"];
  for (const command of [["solve", "-", "-o"], ["convert", "-"], generate]) {
    for (const [extension, beginning] of Object.entries(BEGINNINGS)) {
      const out = join(tempFolder(), `out.${extension.toUpperCase()}`);
      assert.equal(cli([...command, out], GARDEN).status, 0);
      assert.match(read(out), beginning);
    }
  }
});

test("solve writes the path as CSV and JSON, and convert writes the maze as CSV", () => {
  const [csv, json] = [file("out.csv", ""), file("out.json", "")];
  cli(["solve", "-", "-o", csv], GARDEN);
  assert.equal(read(csv), "row,col\n0,0\n1,0\n1,1\n");
  const { stdout } = cli(["solve", "-", "--json", "-o", json], GARDEN);
  assert.equal(read(json), stdout);
  cli(["convert", "-", csv], GARDEN);
  assert.equal(read(csv), "S,#\n3,E\n");
  assert.equal(cli(["convert", "-", "-"], GARDEN).stdout, GARDEN);
});

test("only solve draws the path", () => {
  const svg = file("out.svg", "");
  cli(["solve", "-", "-o", svg], GARDEN);
  assert.match(read(svg), /#ffff00/);
  cli(["convert", "-", svg], GARDEN);
  assert.doesNotMatch(read(svg), /#ffff00/);
});

test("with no path the status is 1, and no older path stays in the file", () => {
  const expected = { csv: /^row,col\n$/, json: /"found":false/, png: BEGINNINGS.png, gif: BEGINNINGS.gif };
  for (const [extension, content] of Object.entries(expected)) {
    const out = file(`out.${extension}`, "row,col\n0,0\n");
    assert.equal(cli(["solve", "-", "-o", out], mazeText([".#."])).status, 1);
    assert.match(read(out), content);
  }
});

test("what a format cannot hold is named", () => {
  const notes = (name) => cli(["convert", "-", file(name, "")], GARDEN).stderr;
  assert.match(notes("out.map"), /terrain.*\n.*the start and the end.*\n.*the diagonal rule/);
  assert.doesNotMatch(notes("out.txt"), /terrain/);
  assert.equal(notes("out.maze"), "");
});

test("a refusal comes first and leaves every file as it was", () => {
  const input = file("garden.txt", GARDEN);
  const folder = dirname(input);
  const huge = ["generate", "--kind", "wilson", "--rows", "16384", "--cols", "16384", "-o"];
  for (const [args, message] of [
    [["solve", join(folder, "missing.maze"), "-o", join(folder, "out.pdf")], /must end in one of \.png/],
    [["convert", input, join(folder, "out.json")], /must end in one of \.maze/],
    [["convert", input, join(folder, "png")], /must end in/],
    [["convert", input, join(folder, "no", "out.png")], /out\.png: /],
    [["solve", input, "-o", "-"], /--json/],
    [["solve", input, "-o", input], /the file being read/],
    [[...huge, join(folder, "out.gif")], /4096 × 4096/],
  ]) {
    const { status, stdout, stderr } = cli(args);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, message);
  }
  assert.deepEqual([readdirSync(folder), read(input)], [["garden.txt"], GARDEN]);
});

test("the file being read is spared under any name, and as standard input", () => {
  const input = file("in.csv", "S,.\n.,E\n");
  for (const script of [
    '"$CLI" solve - -o in.csv < in.csv',
    'ln in.csv too.csv && "$CLI" convert in.csv too.csv',
  ]) {
    const { status, stderr } = spawnSync("sh", ["-c", script], {
      env: ENV,
      cwd: dirname(input),
      encoding: "utf8",
    });
    assert.deepEqual([status, read(input)], [2, "S,.\n.,E\n"]);
    assert.match(stderr, /the file being read/);
  }
});

test("another user's file is not replaced, though its folder would allow that", (context) => {
  if (process.getuid() !== 0) return context.skip("only the superuser can act as another user");
  const theirs = file("theirs.maze", "precious");
  const [folder, program] = [dirname(theirs), join(dirname(theirs), "cli")];
  copyFileSync(CLI, program);
  for (const path of [folder, dirname(folder)])
    chmodSync(path, statSync(path).mode | (path === folder ? 0o777 : 0o111));
  const write = (name) =>
    spawnSync(program, ["convert", "-", name], { input: GARDEN, cwd: folder, uid: 65534 }).status;
  assert.deepEqual([write("mine.maze"), write("theirs.maze"), read(theirs)], [0, 2, "precious"]);
});
