// Nothing is sent that the scene does not use, and whatever discards work can be taken back.
// @ts-check

import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach, test } from "node:test";
import { inflateSync } from "node:zlib";
import { launch } from "./app.js";
import { BLUE, RED, TEXTURED, downloaded, drop, image, middle, paste, shader, stored, until, work } from "./work.js";

/** @type {Awaited<ReturnType<typeof launch>>} */
let site;
/** @type {Awaited<ReturnType<typeof site.profile>>} */
let profile;
before(async () => (site = await launch("webgl2")));
after(() => site.close());
beforeEach(async () => (profile = await site.profile()));
afterEach(() => profile.context.close());

test("a link, an embed and a file hold only what the scene uses, and a refused copy is not called copied", async () => {
  const app = await profile.open("#/sandbox");
  await work(app, shader(RED));
  await paste(app, shader(RED, "Secret"));
  await paste(app, shader(BLUE, "Public"));
  const copied = async () => {
    const [, packed] = /#\/share\/1\/([\w-]+)/.exec(await app.page.evaluate(() => navigator.clipboard.readText()));
    return inflateSync(Buffer.from(packed, "base64url")).toString();
  };
  await app.click("Share");
  assert.match(await app.text(), /Link copied[^]*Files sent: Public\.shader \(1 kB\), scene\.toml \(1 kB\)\n/);
  const bundles = [await copied()];
  await app.click("Copy for a web page");
  bundles.push(await copied(), await downloaded(app, () => app.click("Save as one file")));
  for (const bundle of bundles) assert.deepEqual(Object.keys(JSON.parse(bundle).files), ["Public.shader", "scene.toml"]);

  await app.page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"))));
  await app.click("Share");
  assert.doesNotMatch(await app.text(), /Link copied/);
  await app.click("Open the link here");
  assert.match(app.page.url(), /#\/share\/1\//);
  assert.deepEqual(app.problems, []);
});

test("Reset does not take Edit's place, and can be undone", async () => {
  const app = await profile.open("#/lesson/zwrite/hole");
  const place = (await app.find("Edit the source")).rect;
  await app.click(/^B\. /);
  assert.deepEqual((await app.find("Edit the source")).rect, place);
  const [left, top, right, bottom] = (await app.find("Reset this step")).rect;
  for (let clicks = 0; clicks < 2; clicks++) await app.clickAt((left + right) / 2, (top + bottom) / 2);
  assert.doesNotMatch(await app.text(), /Right\./);
  await app.click("Undo");
  assert.match(await app.text(), /Right\./);
});

test("two clicks on a bin delete one sandbox, and each deletion has its own Undo", async () => {
  const app = await profile.open("#/sandbox");
  await work(app, TEXTURED);
  await drop(app, { "red.png": image(RED) });
  await paste(app, shader(BLUE, "Second"));
  await stored(app);
  await app.page.reload();
  await app.click("Your sandboxes");
  const [left, top, right, bottom] = (await app.find("Delete Second.shader")).rect;
  for (let clicks = 0; clicks < 2; clicks++) await app.clickAt((left + right) / 2, (top + bottom) / 2);
  assert.equal((await stored(app)).length, 1);
  await app.click("Delete a.shader");
  assert.equal((await stored(app)).length, 0);
  for (let rows = 0; rows < 2; rows++) await app.click("Undo");
  await stored(app);
  await app.page.reload();
  await app.click("Your sandboxes");
  await app.find(/^Open Second\.shader/);
  await app.click(/^Open a\.shader/);
  assert.deepEqual([await middle(app), app.problems], [RED, []]);
});

test("a stage, a replacing paste and a damaged image lose nothing, even after a reload", async () => {
  const app = await profile.open("#/sandbox");
  await paste(app, TEXTURED);
  await drop(app, { "red.png": image(RED) });
  await drop(app, { "red.png": image(BLUE).subarray(0, 30) });
  await until(app, /stays in its place/);
  await app.click("Dismiss");
  await drop(app, { "mine.obj": "v -1 -1 0\nv 1 -1 0\nv 0 1 0\nf 1 2 3" });
  await app.click("Files");
  await until(app, /^mine\.obj/);
  const before = (await stored(app))[0].files["stage.toml"];
  await app.click("Self-overlap");
  await paste(app, shader(BLUE));
  await app.find(/^Replaced/);
  await stored(app);

  await app.page.reload();
  await app.click("Overlap");
  await app.click("Files");
  await app.click("Bring back, Flat.shader, earlier version 1");
  const [{ files }] = await stored(app);
  assert.deepEqual([files["stage.toml"], files["Flat.shader"], files["red.png"].size], [before, TEXTURED, image(RED).length]);
  assert.deepEqual(app.problems, []);
});
