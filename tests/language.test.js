import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { withApp } from "./support/launch.js";

const ENGLISH = ["Maze pathfinding", "Rows", "Columns", "Reset", "Calculate", "Random obstacle"];
const CHINESE = ["迷宫寻路算法实现", "行数", "列数", "重置", "计算", "随机障碍"];

function words(app) {
  return app.evaluate(() =>
    ["h2", ".row", ".col", ".reset", ".calc", ".random"].map((selector) => {
      const element = document.querySelector(selector);
      return (element.labels?.[0] ?? element).textContent.trim();
    }),
  );
}

const pageLanguage = (app) => app.evaluate(() => document.documentElement.lang);

describe("the language", () => {
  it("is Chinese on a Chinese system, messages included", () =>
    withApp({ env: { LANG: "zh_CN.UTF-8", LANGUAGE: "zh_CN" } }, async (app) => {
      assert.deepEqual(await words(app), CHINESE);
      assert.match(await pageLanguage(app), /^zh/);
      await app.click(".calc");
      assert.match(await app.status(), /已匹配到终点.*18 步/);
      await app.draw(["S#E"]);
      await app.click(".calc");
      assert.match(await app.status(), /未找到终点/);
    }));

  it("is English elsewhere, switches on one click, and is remembered", async () => {
    const env = { LANG: "de_DE.UTF-8", LANGUAGE: "de_DE" };
    const home = await withApp({ env }, async (app) => {
      assert.deepEqual(await words(app), ENGLISH);
      assert.match(await pageLanguage(app), /^en/);
      await app.click(".calc");
      await app.click(".language");
      assert.deepEqual(await words(app), CHINESE);
      assert.match(await app.status(), /已匹配到终点.*18 步/);
      return app.home;
    });

    await withApp({ env, home }, async (app) => {
      assert.deepEqual(await words(app), CHINESE);
      await app.click(".language");
      assert.deepEqual(await words(app), ENGLISH);
    });
  });
});
