// The page around the app: starting, switches, touch, and the scripting interface.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { launch } from "./app.js";

const RED = 'Shader "Red" { SubShader { Pass { Color (1, 0, 0, 1) } } }';
const SCENE = '[[object]]\nname = "Box"\nshader = "a.shader"';

test("a browser with neither back end is told so, under the opening picture", async () => {
  const site = await launch("none");
  try {
    const { page } = await site.open("");
    await assert.rejects(page.evaluate(() => whypixel.ready));
    assert.match(await page.locator("#status").innerText(), /neither WebGPU nor WebGL2/);
    assert.ok(await page.locator("img").evaluate((image) => image.naturalWidth > 0));
  } finally {
    await site.close();
  }
});

describe("with WebGPU", () => {
  let site;
  before(async () => (site = await launch("webgpu", { scale: 1 })));
  after(() => site.close());

  test("switches pick the back end, the language and the mode", async () => {
    const app = await site.open("?backend=webgl2&lang=zh&embed#/lesson/zwrite/last", { viewport: { width: 600, height: 360 } });
    const text = await app.text();
    assert.equal(await app.page.evaluate(() => whypixel.backend()), "webgl2");
    assert.match(text, /与 GPU 一致/);
    assert.doesNotMatch(text, /下一步/, "an embedded scene has no lesson around it");
    assert.deepEqual(app.problems, []);
    await app.page.close();
  });

  test("on a phone, one tap fixes the first screen and another pins a pixel", async () => {
    const app = await site.open("", { viewport: { width: 390, height: 844 }, hasTouch: true });
    const [left, top, right, bottom] = (await app.find("Fix it")).rect;
    await app.page.touchscreen.tap((left + right) / 2, (top + bottom) / 2);
    assert.match(await app.text(), /Wall, passed/);
    const [x, y] = (await app.find(/^Scene\./)).rect;
    await app.page.touchscreen.tap(x + 30, y + 40);
    assert.match(await app.text(), /Pixel 30, (39|40)\n/);
    assert.deepEqual(app.problems, []);
    await app.page.close();
  });

  test("scripts load files and explain pixels, and bad input is refused in words", async () => {
    const app = await site.open("#/lesson/<b>nowhere</b>", { viewport: { width: 400, height: 300 } });
    const { page } = app;
    assert.match(await app.text(), /There is nothing at/);
    const load = (shader) => page.evaluate((files) => whypixel.load(files), { "scene.toml": SCENE, "a.shader": shader });
    const explain = (x, y, size) => page.evaluate(([x, y, size]) => whypixel.explain(x, y, { size }), [x, y, size]);

    assert.deepEqual(await load(RED), { diagnostics: [] });
    assert.match(page.url(), /#\/sandbox$/);
    const found = await explain(33, 30, "64x64");
    assert.deepEqual([found.color, found.matches_gpu], [[1, 0, 0, 1], true]);
    assert.equal(found.fragments.at(-1).blocked_by, "Box");

    await assert.rejects(explain(64, 0, "64x64"), /outside the picture/);
    await assert.rejects(explain(-1, 0, "64x64"), /not a pixel/);
    await assert.rejects(explain(0, 0, "0x9"), /not a size/);
    await assert.rejects(page.evaluate(() => whypixel.load({})), /needs a/);
    await assert.rejects(page.evaluate(() => whypixel.open("lesson/nowhere")), /nothing at/);
    const { diagnostics } = await load(RED.replace("Color", "ZwriteOff Color"));
    assert.match(diagnostics[0].message, /ZWrite Off/);
    await assert.rejects(explain(0, 0, "64x64"), /a\.shader:1:/);
    assert.deepEqual(app.problems, []);
    await page.close();
  });
});
