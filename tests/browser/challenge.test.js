// A challenge is repaired by hand and graded, with real presses and releases, on both back ends.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { launch } from "./app.js";

const INSIDE = readFileSync(new URL("../../lessons/stencil/inside.shader", import.meta.url), "utf8");
const REFUSED = /Not yet\. Part of the picture still differs/;

async function rewriteInside(app, text) {
  await app.click("Edit the source");
  await app.click(/^File: /);
  await app.click("inside.shader");
  // The editor's text is wider than the part of it that shows.
  const [left, top, , bottom] = (await app.find("Source of inside.shader")).rect;
  await app.clickAt(left + 100, (top + bottom) / 2);
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await app.page.keyboard.press("ControlOrMeta+a");
  await app.settle();
  await app.page.keyboard.press("ControlOrMeta+v");
  await app.click("Done");
}

async function check(app) {
  await app.click("Check my fix");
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
      await app.click("Geometry+1");
      await app.click("Off");
      await rewriteInside(app, INSIDE);
      text = await check(app);
      assert.match(text, REFUSED);
      assert.match(text, /Night, rejected/, "a pixel of the missing sky is pinned");

      await app.click("1");
      assert.match(await check(app), /Solved\./);
      assert.deepEqual(app.problems, []);
      await app.page.close();
    });
  });
}
