// axe-core, with none of its rules switched off, on each kind of screen.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launch, PUBLISHED } from "./app.js";
import { violations } from "./reader.js";

/** Each is an address, and what to press there, in English and in Chinese. */
const SCREENS = [
  ["#/"],
  ["#/lesson/zwrite/hole", /^A\. /],
  ["#/lesson/zwrite/challenge", /^(Edit the source|编辑源码)$/, /^(File: |文件：)/],
  ["#/lesson/zwrite/project"],
  ["#/symptoms"],
  ["#/reference"],
  ["#/glossary"],
  ["#/search"],
  ["#/sandbox", /^(Material|材质)$/, /^(Scene|场景)$/],
];

let site;
before(async () => (site = await launch("webgl2")));
after(() => site.close());

for (const lang of ["en", "zh"]) {
  test(`the app's screens, in ${lang}`, async () => {
    const app = await site.open(`?lang=${lang}#/glossary`, { reducedMotion: "reduce" });
    const found = [];
    for (const [address, ...buttons] of SCREENS) {
      await app.page.evaluate((address) => whypixel.open(address), address);
      for (const button of [undefined, ...buttons]) {
        await (button ? app.click(button) : app.settle());
        found.push(...(await violations(app.page)).map((violation) => `${address} ${button ?? ""} ${violation}`));
      }
    }
    assert.deepEqual(found, []);
    await app.page.close();
  });
}

test("the loading screen and the plain pages, light and dark", async () => {
  const published = await launch("none", { dist: PUBLISHED, host: (request) => request.url.endsWith(".wasm") });
  try {
    for (const [lang, colorScheme] of [
      ["en", "light"],
      ["zh", "dark"],
    ]) {
      const { page } = await published.open(`pages/${lang}/index.html`, { colorScheme });
      assert.deepEqual(await violations(page), []);
      await page.locator('a[href="zwrite.html"]').click();
      await page.waitForURL(/zwrite\.html$/);
      assert.deepEqual(await violations(page), []);
      // The program is never sent, so the page goes on loading.
      await page.goto(new URL(`../../?lang=${lang}`, page.url()).href, { waitUntil: "commit" });
      await page.locator("#status:not(:empty)").waitFor();
      assert.deepEqual(await violations(page), []);
    }
  } finally {
    await published.close();
  }
});
