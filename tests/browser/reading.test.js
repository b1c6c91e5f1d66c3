// What the page offers besides the canvas: its language, a live region, and the plain pages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, PUBLISHED } from "./app.js";

test("the page follows the language, fetches its fonts only then, and announces the pixel", async () => {
  const site = await launch("webgl2");
  try {
    const app = await site.open("#/lesson/zwrite/hole", { viewport: { width: 360, height: 480 } });
    const { page } = app;
    const fonts = () => performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".otf"));
    const announcement = page.locator("[aria-live]");
    await app.settle();
    assert.equal(await announcement.textContent(), "", "the prediction is not given away");
    await page.keyboard.press("PageDown");
    await announcement.filter({ hasText: /^Pixel \d+, \d+ is #\w{6}\. Wall: Hidden by the depth of Glass/m }).waitFor();
    assert.match(await page.title(), /A hole in the wall/);
    assert.equal((await page.evaluate(fonts)).length, 0);

    const bold = page.waitForResponse(/NotoSansSC-Bold\.otf$/);
    await app.click("中");
    assert.ok((await bold).ok());
    await announcement.filter({ hasText: /^像素 \d+/m }).waitFor();
    assert.equal(await page.locator("html").getAttribute("lang"), "zh-Hans");
    assert.match(await page.title(), /玻璃/);
    assert.deepEqual(app.problems, []);
  } finally {
    await site.close();
  }
});

test("with no GPU, or no JavaScript, the lessons can be read as plain pages", async () => {
  const site = await launch("none", { dist: PUBLISHED });
  try {
    for (const [address, options, link, lang] of [
      ["?lang=zh", {}, "阅读图文版课程", "zh"],
      ["", { javaScriptEnabled: false }, "Read the lessons as plain pages", "en"],
    ]) {
      const { page } = await site.open(address, options);
      await page.getByRole("link", { name: link }).click();
      await page.locator('a[href="zwrite.html"]').click();
      await page.waitForURL(`**/pages/${lang}/zwrite.html`);
      const picture = await page.locator("#hole img").evaluate((image) => [image.alt, image.src]);
      assert.ok(picture[0].includes("Glass") && (await page.request.get(picture[1])).ok());
      assert.equal(await page.locator("#hole figure a").getAttribute("href"), `../../index.html?lang=${lang}#/lesson/zwrite/hole`);
      const shaders = await page.locator("#project summary").allTextContents();
      assert.match(shaders.join("\n"), /^clear-glass\.urp\.shader.+URP.\nclear-glass\.shader.+(Built-in|内置管线).$/);
    }
  } finally {
    await site.close();
  }
});

test("a site links to the plain pages only if it has them", async () => {
  for (const [options, count] of [
    [{}, 0],
    [{ dist: PUBLISHED }, 2],
  ]) {
    const site = await launch("none", options);
    try {
      for (const address of ["?lang=en", "?lang=zh"]) {
        const { page } = await site.open(address);
        await page.locator("#loading.failed").waitFor();
        const links = await page.locator("a").evaluateAll((all) => all.map((link) => link.href));
        assert.equal(links.length, count);
        for (const link of links) assert.ok((await page.request.get(link)).ok(), link);
      }
    } finally {
      await site.close();
    }
  }
});
