// `trace` and `worksheet`, and the order and the tie rule.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { tempFolder } from "./support/cleanup.js";
import { CLI, cli, ENV } from "./support/cli.js";
import { file, mazeText } from "./support/files.js";

const ROWS = ["......", ".#.3..", "..2#..", ".#....", "...#.."];
const FIELD = mazeText(ROWS);
const ISLAND = ".......\n.......\n..S....\n..#....\n.......\n......E\n";
const MOVES = { r: [0, 1], d: [1, 0], l: [0, -1], u: [-1, 0] };
const open = (rows, cols) => mazeText(Array(rows).fill(".".repeat(cols)));
const orders = (letters) =>
  letters ? [...letters].flatMap((it) => orders(letters.replace(it, "")).map((rest) => it + rest)) : [""];

/** A textbook A*, from corner to corner, as the lines that `trace` should print. */
function plainTrace(order, ties) {
  const lines = ["step,row,col,g,h,f,parent_row,parent_col"];
  const estimate = (row, col) => 4 - row + 5 - col;
  const best = new Map([["0,0", 0]]);
  let waiting = [{ row: 0, col: 0, g: 0, f: estimate(0, 0), parent: "," }];
  for (;;) {
    const least = Math.min(...waiting.map((it) => it.f));
    const taken = waiting.filter((it) => it.f === least).at(ties === "newest" ? -1 : 0);
    const { row, col, g, f, parent } = taken;
    lines.push([lines.length, row, col, g, f - g, f, parent].join());
    if (f === g) return `${lines.join("\n")}\n`;
    waiting = waiting.filter((it) => it !== taken);
    for (const letter of order) {
      const [r, c] = [row + MOVES[letter][0], col + MOVES[letter][1]];
      const symbol = ROWS[r]?.[c] ?? "#";
      const cost = g + (Number(symbol) || 1);
      if (symbol === "#" || cost >= best.get(`${r},${c}`)) continue;
      best.set(`${r},${c}`, cost);
      waiting = waiting.filter((it) => it.row !== r || it.col !== c);
      waiting.push({ row: r, col: c, g: cost, f: cost + estimate(r, c), parent: `${row},${col}` });
    }
  }
}

/** Gives the run, and the text of each page if there is a PDF. */
function worksheet(maze, ...args) {
  const out = join(tempFolder(), "sheet.pdf");
  const run = cli(["worksheet", "-", "-o", out, ...args], maze);
  const text = existsSync(out) && execFileSync("pdftotext", ["-layout", out, "-"], { encoding: "utf8" });
  return { ...run, out, pages: text ? text.split("\f").slice(0, -1) : [] };
}

test("trace agrees with a plain search under every order and tie rule", () => {
  const seen = new Set();
  for (const order of orders("rdlu")) {
    for (const ties of ["newest", "oldest"]) {
      const { stdout } = cli(["trace", "-", "--algorithm", "astar", "--order", order, "--ties", ties], FIELD);
      assert.equal(stdout, plainTrace(order, ties), `${order} ${ties}`);
      seen.add(stdout);
    }
  }
  assert.ok(seen.size >= 4);
});

test("trace leaves empty what a search lacks, and has a JSON form", () => {
  const args = ["trace", "-", "--algorithm", "bfs"];
  assert.match(cli(args, open(1, 2)).stdout, /\n1,0,0,0,,,,\n2,0,1,1,,,0,0\n$/);
  const { json } = cli([...args, "--json"], open(1, 2));
  assert.deepEqual([json.found, json.algorithm, json.trace.length], [true, "bfs", 2]);
  assert.deepEqual(json.trace[1], {
    step: 2,
    row: 0,
    col: 1,
    g: 1,
    h: null,
    f: null,
    parent_row: 0,
    parent_col: 0,
  });
  assert.equal(cli(args, mazeText([".#."])).status, 1);
});

test("solve and compare take an order and a tie rule, and refuse a bad one", () => {
  const second = (...args) => cli(["solve", "-", "--json", ...args], open(2, 2)).json.path[1];
  assert.deepEqual(second("--algorithm", "bfs"), [0, 1]);
  assert.deepEqual(second("--algorithm", "bfs", "--order", "drul"), [1, 0]);
  const expanded = (ties) =>
    cli(["compare", "-", "--json", "--ties", ties], open(5, 5)).json.results.find(
      (it) => it.algorithm === "astar",
    ).expanded;
  assert.deepEqual([expanded("newest"), expanded("oldest")], [8, 24]);
  const { status, stderr } = cli(["trace", "-", "--order", "rrlu"], FIELD);
  assert.equal(status, 2);
  assert.match(stderr, /letters r, d, l and u/);
});

test("going round an island is not called no path", () => {
  const args = ["solve", "-", "--algorithm", "wall-follower"];
  const { status, stdout } = cli(args, ISLAND);
  assert.equal(status, 1);
  assert.match(stdout, /Gave up: .* island. A path exists/);
  const { json } = cli([...args, "--json"], ISLAND);
  assert.deepEqual([json.found, json.gave_up, json.walls_to_remove], [false, "island", undefined]);
  assert.match(cli(["compare", "-"], ISLAND).stdout, /wall-follower .* gave up/);
});

test("a worksheet is A4, states its rules, and keeps the answers to its key", () => {
  const { status, out, pages } = worksheet(
    FIELD,
    "--algorithm",
    "astar",
    "--order",
    "uldr",
    "--ties",
    "oldest",
  );
  assert.equal(status, 0);
  assert.match(execFileSync("pdfinfo", [out], { encoding: "utf8" }), /\(A4\)/);
  for (const words of [
    "Worksheet: A*",
    "up, left, down, right",
    "Oldest first",
    "Not allowed",
    "Manhattan",
    "×3",
  ]) {
    assert.ok(pages[0].includes(words), words);
  }
  const key = pages.findIndex((page) => page.includes("Key: A*"));
  assert.doesNotMatch(pages.slice(0, key).join(), /\d +\(\d, \d\)|Path:/);
  for (const line of plainTrace("uldr", "oldest").trim().split("\n").slice(2)) {
    const [step, row, col, g, h, f, ...parent] = line.split(",");
    const printed = `${step} (${row}, ${col}) ${g} ${h} ${f} (${parent.join(", ")})`;
    assert.ok(pages.slice(key).join().replace(/ +/g, " ").includes(printed), printed);
  }
});

test("a long key goes on over pages, also in Chinese", () => {
  const { pages } = worksheet(open(15, 15), "--algorithm", "bfs", "--language", "zh");
  assert.match(pages[0], /练习：广度优先搜索/);
  assert.ok(pages.filter((page) => page.includes("答案")).length > 1);
  assert.match(pages.at(-1), /225 +\(14, 14\) +28/);
});

test("what cannot be printed legibly is refused", () => {
  for (const [maze, message] of [
    [open(3, 42), /up to 41 × 41 cells/],
    [open(40, 40), /takes 1600 steps/],
  ]) {
    const { status, stderr, pages } = worksheet(maze, "--algorithm", "bfs");
    assert.deepEqual([status, pages], [2, []]);
    assert.match(stderr, message);
  }
  assert.match(cli(["worksheet", "-", "-o", "sheet.png"], FIELD).stderr, /must end in \.pdf/);
});

test("with no fonts, only what draws words fails", () => {
  const env = {
    ...ENV,
    FONTCONFIG_FILE: file("fonts.conf", `<fontconfig><dir>${tempFolder()}</dir></fontconfig>`),
  };
  const run = (command, name) =>
    spawnSync(CLI, [command, "-", "-o", join(tempFolder(), name)], { env, input: FIELD, encoding: "utf8" });
  const { status, stderr } = run("worksheet", "sheet.pdf");
  assert.equal(status, 2);
  assert.match(stderr, /no installed font/);
  assert.equal(run("solve", "answer.png").status, 0);
});
