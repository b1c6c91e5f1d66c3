// Prose is selected with a real drag, and copied. The words come from lessons/zwrite.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { launch } from "./app.js";

const PARAGRAPHS = {
  en: [
    "This wall has no hole in it. Yet through the glass you see grass and sky.",
    "Every pixel stores a colour and a depth: how far away its surface is. A surface that arrives later and is farther away gets rejected. " +
      "That is the depth test. Here the sky and grass come first, then the glass, then the wall.",
  ],
  zh: [
    "这面墙上并没有洞。可是透过玻璃，你看到的却是草地和天空。",
    "每个像素都存着一个颜色和一个深度，深度表示那里的表面有多远。后到而且更远的表面会被拒绝，这就是深度测试。这里先画天空和草地，再画玻璃，最后画墙。",
  ],
};

test("a drag across two paragraphs marks them, and Ctrl+C copies them as they were written", async () => {
  const site = await launch("webgl2");
  try {
    const profile = await site.profile();
    for (const [lang, paragraphs] of Object.entries(PARAGRAPHS)) {
      const app = await profile.open(`?lang=${lang}#/lesson/zwrite/hole`);
      const { page } = app;
      await app.settle();
      await page.waitForLoadState("networkidle");
      const [left, top] = (await app.find(paragraphs[0])).rect;
      const [, , right, bottom] = (await app.find(paragraphs[1])).rect;
      // Above the first word's letters, within its line.
      const ground = async () => PNG.sync.read(await page.screenshot({ clip: { x: left + 4, y: top + 2, width: 2, height: 2 } })).data.join();
      const bare = await ground();

      await page.mouse.move(left + 1, top + 10);
      await page.mouse.down();
      await app.frame();
      await page.mouse.move(right - 1, bottom - 5, { steps: 3 });
      await page.mouse.up();
      await app.settle();
      assert.notEqual(await ground(), bare);
      await page.keyboard.press("ControlOrMeta+c");
      await app.settle();
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), paragraphs.join("\n"));
      assert.deepEqual(app.problems, []);
      await page.close();
    }
  } finally {
    await site.close();
  }
});
