// `solve` and `compare`, as a script sees them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cli } from "./support/cli.js";
import { file, mapText, mazeText } from "./support/files.js";

const GARDEN = mazeText(["..#..", ".3#9.", "....."]);
const HILL = mazeText([".9.", ".9.", "..."]);
const SHUT = mazeText(["..##.", "...#.", "..##."]);

test("solve --json gives the documented object", () => {
  const { status, json, stderr } = cli(
    ["solve", "-", "--json", "--algorithm", "bfs"],
    mazeText(["..", ".."]),
  );
  const { expanded, search_ms, path, waypoints, ...rest } = json;
  assert.deepEqual([status, stderr], [0, ""]);
  assert.ok(expanded > 0 && search_ms >= 0);
  assert.equal(path.join(" "), "0,0 0,1 1,1");
  assert.deepEqual(waypoints, path);
  assert.deepEqual(rest, {
    found: true,
    rows: 2,
    cols: 2,
    start: [0, 0],
    end: [1, 1],
    diagonal: "never",
    algorithm: "bfs",
    steps: 2,
    cost: 2,
    shortest: true,
    excess: 0,
    turns: 1,
  });
});

test("a person gets the maze with its path, and a summary", () => {
  const { stdout } = cli(["solve", file("花园 1.maze", GARDEN)]);
  assert.ok(stdout.startsWith("S.#..\n*3#9.\n****E\n\n"), stdout);
  assert.match(stdout, /6 steps, cost 6, the shortest path/);
});

test("a maze too large to draw gets the summary alone", () => {
  const { stdout, stderr } = cli(["solve", "-"], mazeText([".".repeat(2000)]));
  assert.match(stdout, /^1 × 2000.*\nReached the end: 1,999 steps, cost 1,999,/);
  assert.match(stderr, /too large to draw/);
});

test("a longer path says by how much", () => {
  const args = ["solve", "-", "--algorithm", "bfs"];
  assert.match(cli(args, HILL).stdout, /cost 12, 8 more than the shortest/);
  const { shortest, excess } = cli([...args, "--json"], HILL).json;
  assert.deepEqual([shortest, excess], [false, 8]);
});

test("no path is status 1, with the walls to remove", () => {
  const { status, json } = cli(["solve", "-", "--json"], SHUT);
  assert.deepEqual([status, json.found, json.steps, json.cost, json.path], [1, false, null, null, []]);
  assert.deepEqual([json.reachable, json.walls_to_remove], [7, [[1, 3]]]);
  assert.match(
    cli(["solve", "-"], SHUT).stdout,
    /^S~##\.\n~~~X\.\n~~##E\n.*Removing 1 wall opens one: 1,3\n/s,
  );
  assert.equal(cli(["compare", "-"], SHUT).status, 1);
});

test("flags override the file's ends and rule", () => {
  const maze = mazeText(["...", "..."], "always");
  const solve = (...flags) => cli(["solve", "-", "--json", ...flags], maze).json;
  assert.equal(solve().steps, 2);
  assert.equal(solve("--diagonal", "Never").steps, 3);
  assert.equal(solve("--from", "(0, 2)", "--to", "1,2").path.join(" "), "0,2 1,2");
});

test("a .map is solved without diagonals, between ends that are announced", () => {
  const map = mapText(["@...", "T..@"]);
  const { json, stderr } = cli(["solve", "-", "--json"], map);
  assert.deepEqual([json.start, json.end, json.steps], [[0, 1], [1, 2], 2]);
  assert.match(stderr, /no start, so using 0,1.*no end, so using 1,2/s);
  assert.equal(cli(["solve", "-", "--json", "--from", "0,1", "--to", "0,3"], map).stderr, "");
});

test("a weight reaches astar, and is called idle elsewhere", () => {
  const maze = mazeText([".9.", "..."]);
  const solve = (...flags) => cli(["solve", "-", "--json", "--to", "0,2", ...flags], maze);
  assert.equal(solve("--algorithm", "astar").json.cost, 4);
  assert.equal(solve("--algorithm", "astar", "--weight", "50", "--heuristic", "euclidean").json.cost, 10);
  assert.match(solve("--weight", "50").stderr, /only --algorithm astar/);
});

test("compare lists each search that can serve", () => {
  assert.equal(cli(["compare", "-", "--json"], mazeText(["..", ".."])).json.results.length, 12);
  const { results } = cli(["compare", "-", "--json"], HILL).json;
  const costs = Object.fromEntries(results.map(({ algorithm, cost }) => [algorithm, cost]));
  assert.deepEqual([costs.bfs, costs.dijkstra, costs.jps], [12, 4, undefined]);
  assert.match(cli(["compare", "-"], HILL).stdout, /^bfs +4 +12 +no, \+8 /m);
});

test("bad input is status 2, with its cause and no result", () => {
  const garden = file("garden.maze", GARDEN);
  const cases = [
    [[file("typo.maze", GARDEN.replace("9", "?"))], /typo\.maze: line 8: '\?' in column 3/],
    [[file("noise.maze", Buffer.from([0, 255, 1, 128]))], /noise\.maze: not a maze/],
    [[`${garden}.gone`], /garden\.maze\.gone: No such file/],
    [["-"], /standard input: the file is empty/],
    [[garden, "--from", "0,2"], /0,2 is a wall/],
    [[garden, "--to", "4,2"], /4,2 is outside/],
    [[garden, "--to", "-1,2"], /ROW,COL/],
    [[garden, "--to", "65536,0"], /ROW,COL/],
    [[garden, "--algorithm", "a-star"], /possible values.*astar/],
    [[garden, "--algorithm", "jps"], /terrain/],
    [[garden, "--algorithm", "astar", "--weight", "NaN"], /weight/],
    [[garden, "--algorithm", "astar", "--weight", "-1"], /weight/],
  ];
  for (const [args, cause] of cases) {
    const { status, stdout, stderr } = cli(["solve", ...args]);
    assert.deepEqual([status, stdout], [2, ""], args.join(" "));
    assert.match(stderr, cause);
  }
});

test("every help page has examples", () => {
  for (const command of [[], ["solve"], ["compare"], ["scen"]]) {
    assert.match(cli([...command, "--help"]).stdout, /Examples:\n {2}bfs-maze-cli /);
  }
});
