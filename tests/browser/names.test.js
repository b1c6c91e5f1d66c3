// In Chinese, objects go by their Chinese names, and JSON keeps the scene's own.
// @ts-check

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launch } from "./app.js";

/** @type {Awaited<ReturnType<typeof launch>>} */
let site;
before(async () => (site = await launch("webgl2")));
after(() => site.close());

test("labels, cards, sentences and the timeline change their names with the language", async () => {
  const app = await site.open("#/lesson/zwrite/hole");
  await app.click(/^B\. /);
  assert.match(await app.text(), /^Event \d+: Wall$/m);
  await app.click("中文");
  const text = await app.text();
  assert.match(text, /^事件 \d+：墙$/m);
  assert.match(text, /^玻璃$/m);
  assert.match(text, /被遮挡：玻璃已经/);
  assert.doesNotMatch(text, /\b(Wall|Glass|Ground|Sun)\b/);
  const { fragments } = await app.page.evaluate(() => whypixel.explain(32, 32, { size: "64x64" }));
  assert.ok(fragments.some(({ object }) => object === "Wall"));
  assert.deepEqual(app.problems, []);
});
