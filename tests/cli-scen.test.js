// `scen`, on small scenarios and on the published benchmarks.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { cli, SHARED } from "./support/cli.js";
import { file, mapText } from "./support/files.js";

const ROOM = mapText(["...@.", "...@."]);
const MAPS = join(SHARED, "maps");

/** Each problem is `START-X START-Y END-X END-Y LENGTH` on the room, which lies beside the scenario. */
function scenario(...problems) {
  const lines = problems.map((problem) => `0 maps/dao/room.map 5 2 ${problem}\n`);
  return file("room.map.scen", `version 1\n${lines.join("")}`, dirname(file("room.map", ROOM)));
}

test("the map is found beside the scenario, and x comes before y", () => {
  const { status, json } = cli(["scen", scenario("0 0 2 1 2.41", "2 0 0 0 2", "0 0 4 0 0"), "--json"]);
  assert.deepEqual([status, json.problems, json.mismatches, json.no_path], [0, 3, 0, 1]);
  assert.ok(Math.abs(json.total_cost - 3 - Math.SQRT2) < 1e-6 && json.search_ms > 0);
});

test("a wrong length or a missing path is a mismatch", () => {
  const path = scenario("0 0 2 1 2.43", "2 0 0 0 2", "0 0 4 0 4");
  const { status, json } = cli(["scen", path, "--json"]);
  assert.deepEqual([status, json.mismatches], [1, 2]);
  assert.match(cli(["scen", path]).stdout, /^line 2: from 0,0 to 1,2, found 2.414, but the file says 2.43\n/);
});

test("lengths are not checked under another rule", () => {
  const { status, json } = cli(["scen", scenario("0 0 2 1 2.41"), "--json", "--diagonal", "never"]);
  assert.deepEqual([status, json.mismatches, json.total_cost], [0, null, 3]);
});

test("one scenario may use several maps", () => {
  const folder = dirname(file("room.map", ROOM));
  file("hall.map", mapText([".@.", "..."]), folder);
  const text = "version 1\n0 room.map 5 2 0 0 2 0 2\n0 hall.map 3 2 0 0 2 0 4\n0 room.map 5 2 0 0 1 0 1\n";
  assert.equal(cli(["scen", file("both.scen", text, folder), "--json"]).json.total_cost, 7);
});

test("a missing or wrong map is named, and --map supplies it", () => {
  const alone = file("alone.scen", readFileSync(scenario("0 0 2 0 2")));
  const cases = [
    [[alone], /alone\.scen: line 2: room\.map is not beside.*--map/],
    [[alone, "--map", file("other.map", mapText([".."]))], /alone\.scen: line 2: .*2 rows and 5 columns/],
    [[alone, "--map", file("short.map", ROOM.slice(0, -6))], /short\.map: line 5: .*promises 2 rows/],
    [[scenario("0 0 3 0 3")], /line 2: 0,3 is a wall/],
  ];
  for (const [args, cause] of cases) {
    const { status, stderr } = cli(["scen", ...args]);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
  assert.equal(cli(["scen", alone, "--map", "-"], ROOM).status, 0);
});

test("every published problem comes out at its length", {
  skip: !existsSync(MAPS) && "no ../shared/maps",
}, () => {
  const names = readdirSync(MAPS).filter((name) => name.endsWith(".scen"));
  assert.ok(names.length > 0);
  for (const name of names) {
    const problems = readFileSync(join(MAPS, name), "utf8").trim().split("\n").length - 1;
    const { status, json } = cli(["scen", join(MAPS, name), "--json"]);
    assert.deepEqual([status, json.problems, json.mismatches], [0, problems, 0], name);
  }
});
