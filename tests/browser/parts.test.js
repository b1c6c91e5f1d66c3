// The size of the first load, and the parts of the program that come later.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DIST, launch } from "./app.js";
import { LESSON_ONE, fetchNothingAhead, fileOf, holds, partOf, withBrotli } from "./parts.js";

/** With Brotli. docs/performance.md has the figures that are reached. */
const MOST_BYTES = { webgpu: 1_900_000, webgl2: 2_400_000 };

/** Opens an address in a new profile that fetches no part before it is needed. */
async function open(site, address) {
  const profile = await site.profile();
  await profile.context.addInitScript(fetchNothingAhead);
  return profile.open(address);
}

for (const backend of ["webgpu", "webgl2"]) {
  test(`on ${backend}, lesson one can be worked with a small first load`, async (context) => {
    const fetched = new Set();
    const site = await launch(backend, { host: (request) => void fetched.add(request.url) });
    try {
      const app = await open(site, LESSON_ONE);
      assert.match(await app.text(), /matches the GPU/);
      assert.equal(await app.page.evaluate(() => whypixel.backend()), backend);
      assert.equal((await app.page.evaluate(() => whypixel.explain(32, 32, { size: "64x64" }))).matches_gpu, true);
      const [left, top] = (await app.find(/^Scene\./)).rect;
      await app.clickAt(left + 100, top + 150);
      await app.page.mouse.down();
      await app.page.mouse.move(left + 140, top + 160, { steps: 2 });
      await app.page.mouse.up();
      // To the third step, and through its question.
      for (let presses = 0; presses < 3; presses++) {
        await app.page.keyboard.press("PageDown");
        await app.settle();
      }
      assert.match(app.page.url(), /depth-test\/test$/);

      assert.deepEqual(await holds(app), [], "web/split/parts.rs leaves out a function that lesson one calls");
      const parts = ["first", "folder_depth_test", ...(backend === "webgl2" ? ["webgl2"] : [])];
      assert.deepEqual([...new Set([...fetched].map(partOf).filter(Boolean))].sort(), parts);
      const bytes = [...new Set([...fetched].map(fileOf))].reduce((sum, file) => sum + withBrotli(DIST, file).length, 0);
      context.diagnostic(`${bytes} bytes with Brotli`);
      assert.ok(bytes <= MOST_BYTES[backend], `The first load is ${bytes} bytes.`);
      assert.deepEqual(app.problems, []);
    } finally {
      await site.close();
    }
  });
}

test("what needs a part waits for it, and says so if it does not come", async () => {
  /** Answers a request for the rest of the program, if it is set. */
  let withhold;
  const site = await launch("webgl2", { host: (request, response) => partOf(request.url) === "rest" && withhold?.(response) });
  try {
    const app = await open(site, LESSON_ONE);
    // A host that has a new release no longer has the old one's parts.
    withhold = (response) => response.writeHead(404).end();
    await app.click("Open in the sandbox");
    assert.match(await app.text(), /could not be downloaded/);
    await app.page.evaluate(() => (location.hash = "#/glossary"));
    await app.page.waitForURL(/depth-test/);
    assert.match(await app.text(), /matches the GPU/, "the lesson goes on");

    const asked = new Promise((resolve) => (withhold = (response) => resolve(response) ?? true));
    await app.page.waitForFunction(() => globalThis.whypixelParts.ask("rest", false) === "coming");
    const response = await asked;
    const [left, top, right, bottom] = (await app.find("Open in the sandbox")).rect;
    await app.page.mouse.click((left + right) / 2, (top + bottom) / 2, { delay: 100 });
    await app.page.locator("#fetching").waitFor();
    withhold = undefined;
    response.writeHead(307, { location: `.${response.req.url}?again` }).end();
    await app.page.waitForURL(/#\/sandbox$/);
    assert.match(await app.text(), /Your sandboxes/);
    assert.ok(await app.page.locator("#fetching").isHidden());
    assert.deepEqual(await holds(app), []);
  } finally {
    await site.close();
  }
});

test("a call that nothing has waited for fetches its part on the spot, or else stops the app in words", async () => {
  let isDown = false;
  const site = await launch("webgl2", { host: (request) => isDown && request.socket.destroy() });
  // The glass's finding needs code for its fix, and the lesson that teaches it.
  const explain = (app) => app.page.evaluate(() => whypixel.explain(32, 32, { size: "64x64" }));
  try {
    const app = await open(site, "#/lesson/zwrite/1");
    await app.settle();
    assert.deepEqual(await holds(app), []);
    const [finding] = (await explain(app)).findings;
    assert.deepEqual([finding.code, finding.lesson], ["see-through-wrote-depth", "zwrite"]);
    assert.notDeepEqual(await holds(app), []);
    assert.deepEqual(app.problems, []);
    await app.page.close();

    const cutOff = await open(site, "#/lesson/zwrite/1");
    await cutOff.settle();
    isDown = true;
    explain(cutOff).catch(() => {});
    assert.match(await cutOff.page.locator("#stopped").innerText(), /could not be downloaded/);
  } finally {
    await site.close();
  }
});
