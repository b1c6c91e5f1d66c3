// A challenge is repaired by hand and graded, with real presses and releases, on both back ends.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { launch } from "./app.js";

const INSIDE = readFileSync(new URL("../../lessons/stencil/inside.shader", import.meta.url), "utf8");
const REFUSED = /Not yet\. Part of the picture still differs/;

/**
 * Frames are drawn between the press and the release, as they are under a finger. The page's clock
 * stands still meanwhile, since a software GPU's frames would make the press too long for a click.
 */
async function press(app, label) {
  const frames = () => app.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const [left, top, right, bottom] = (await app.find(label)).rect;
  // The editor's text is wider than the part of it that shows.
  await app.page.mouse.move(Math.min((left + right) / 2, left + 100), (top + bottom) / 2);
  await app.page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await app.page.mouse.down();
  await frames();
  await app.page.mouse.up();
  await frames();
  await app.page.evaluate(() => delete performance.now);
  await app.settle();
}

async function rewriteInside(app, text) {
  await press(app, "Edit the source");
  await press(app, /^File: /);
  await press(app, "inside.shader");
  await press(app, "Source of inside.shader");
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await app.page.keyboard.press("ControlOrMeta+a");
  await app.settle();
  await app.page.keyboard.press("ControlOrMeta+v");
  await press(app, "Done");
}

async function check(app) {
  await press(app, "Check my fix");
  return app.text();
}

for (const backend of ["webgpu", "webgl2"]) {
  describe(backend, () => {
    let site;
    before(async () => (site = await launch(backend)));
    after(() => site.close());

    test("the portal is solved only when the whole doorway shows the night", async () => {
      const options = { viewport: { width: 1093, height: 1000 }, permissions: ["clipboard-read", "clipboard-write"] };
      const app = await site.open("#/lesson/stencil/repair", options);

      // The tower is drawn whatever the stencil holds, and nothing else is mended.
      await rewriteInside(app, INSIDE.replace("Ref 1", "Ref 2").replace("Comp Equal", "Comp Always"));
      let text = await check(app);
      assert.match(text, REFUSED);
      assert.doesNotMatch(text, /Solved/);

      // The mask and the tower are mended, and the night sky still asks for 2.
      await press(app, "Geometry+1");
      await press(app, "Off");
      await rewriteInside(app, INSIDE);
      text = await check(app);
      assert.match(text, REFUSED);
      assert.match(text, /Night, rejected/, "a pixel of the missing sky is pinned");

      await press(app, "1");
      assert.match(await check(app), /Solved\./);
      assert.deepEqual(app.problems, []);
      await app.page.close();
    });
  });
}
