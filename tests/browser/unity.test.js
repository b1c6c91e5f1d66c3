// Opening the Unity project in tests/project, through the browser's own drops and pickers.
// @ts-check

import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { launch } from "./app.js";
import { PROJECT, dropPaths, pickFolder, reportReads, serveWorker, untilKept, watchReads, zipped } from "./projects.js";
import { until } from "./work.js";

/** @typedef {import("./app.js").App} App */

const AQUARIUM = "Assets/Scenes/Aquarium.unity";
const GLASS = "Assets/Materials/Glass.mat";
const FIX = /Glass\.mat: Render Queue 2000 → 3000/;
/** How far down the picture the tank has only sky behind it, in the middle. */
const AGAINST_THE_SKY = 0.25;

/** @type {Awaited<ReturnType<typeof launch>>} */
let site;
/** @type {{ method?: string, url?: string }[]} */
const requests = [];
const home = mkdtempSync(join(tmpdir(), "whypixel-"));

before(async () => {
  site = await launch("webgl2", {
    host(request, response) {
      requests.push({ method: request.method, url: request.url });
      return serveWorker(request, response, reportReads);
    },
  });
});
after(async () => {
  await site.close();
  rmSync(home, { recursive: true });
});

/**
 * @param {string} name
 * @param {Record<string, string>} [more] Texts by their paths in the project.
 * @returns {string} A copy of the project.
 */
function copy(name, more = {}) {
  const folder = join(home, name);
  cpSync(PROJECT, folder, { recursive: true });
  for (const [path, text] of Object.entries(more)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/**
 * @param {App} app
 * @param {string} name
 */
async function choose(app, name) {
  await until(app, /Choose a scene/);
  await app.click(new RegExp(`^${name}, in `));
  await until(app, new RegExp(`${name}: choose another scene`));
}

/**
 * @param {App} app
 * @returns {Promise<string[]>} The codes of the findings where the tank is in front of the sky.
 */
async function findings(app) {
  const report = await app.page.evaluate((y) => whypixel.explain(32, y, { size: "64x36" }), Math.floor(36 * AGAINST_THE_SKY));
  assert.ok(report.fragments.some(({ object }) => object === "Tank"));
  return report.findings.map(({ code }) => code);
}

test("a project is dropped, its fault is found, and the fix names the material", async () => {
  const folder = copy("我的 game", { "Library/Artifacts/00/cache": "", "Library/PackageCache/a@1/Runtime/a.hlsl": "" });
  const profile = await site.profile();
  const app = await profile.open("#/glossary");
  await app.settle();
  const reads = await watchReads(app);
  const isImporter = ({ url }) => /^\/(import-worker|whypixel-importer)/.test(url);
  assert.deepEqual(requests.filter(isImporter), []);
  await untilKept(app, false);
  requests.length = 0;

  await dropPaths(app, [folder]);
  await choose(app, "Aquarium.unity");
  const [left, top, right, bottom] = (await app.find(/^Scene\./)).rect;
  await app.clickAt((left + right) / 2, top + AGAINST_THE_SKY * (bottom - top));
  assert.match(await app.text(), /The skybox painted over Tank/);
  await until(app, FIX);

  const read = new Set((await reads()).map(({ name }) => name));
  for (const name of ["Aquarium.unity", "Fish.prefab", "Glass.mat", "Rim.hlsl", "Planks.png"]) assert.ok(read.has(name), name);
  for (const name of ["Garden.unity", "Swim.cs", "cache", "a.hlsl"]) assert.ok(!read.has(name), name);
  assert.ok(requests.length > 0);
  for (const { method, url } of requests) {
    // Chromium asks for the icon again when the address changes, and looks for a newer service worker when it likes.
    assert.match(`${method} ${url}`, /^GET \/(icon-[0-9a-f]+\.svg|import-worker-[0-9a-f]+\.js|service-worker\.js|whypixel-importer(\.js|_bg\.wasm)\?release-[0-9a-f]{16})$/);
  }

  // The browser refuses a file that has been saved since it was listed, so the folder is listed again.
  writeFileSync(join(folder, "Assets/Scenes/Garden.unity"), readFileSync(join(folder, AQUARIUM)));
  writeFileSync(join(folder, GLASS), readFileSync(join(folder, GLASS), "utf8").replace("Queue: 2000", "Queue: 3000"));
  await app.click("Aquarium.unity: choose another scene");
  await choose(app, "Garden.unity");
  assert.deepEqual([await findings(app), app.problems], [[], []]);
  await profile.context.close();
});

test("a folder is chosen, and its edited scene outlasts a reload", async () => {
  const profile = await site.profile();
  const app = await profile.open("#/sandbox");
  await pickFolder(app, PROJECT);
  await choose(app, "Aquarium.unity");
  await app.click(/^Drawn with URP/);
  await app.click("Gamma");
  await app.page.reload();
  await app.find(/^Drawn with URP · Forward\+ · Gamma/);
  assert.deepEqual(await findings(app), ["skybox-painted-over"]);
  // The page no longer has the folder, but knows its scene again.
  await dropPaths(app, [PROJECT]);
  await until(app, /^Drawn with URP · Forward\+ · Linear/m);
  assert.deepEqual(app.problems, []);
  await profile.context.close();
});

test("a lone scene says what it lacks and takes it, and a zip opens", async () => {
  const app = await site.open("#/glossary");
  await dropPaths(app, [join(PROJECT, AQUARIUM)]);
  await until(app, /The material that Aquarium\.unity names for Tank/);
  const glass = [GLASS, "Assets/Shaders/Glass.shader", "Assets/Shaders/Rim.hlsl"];
  await dropPaths(app, glass.flatMap((path) => [join(PROJECT, path), join(PROJECT, `${path}.meta`)]));
  assert.doesNotMatch(await app.text(), /names for Tank/);
  assert.deepEqual(await findings(app), ["skybox-painted-over"]);

  const zip = join(home, "Sample.zip");
  writeFileSync(zip, zipped(PROJECT));
  await app.page.evaluate(() => whypixel.open("#/glossary"));
  await dropPaths(app, [zip]);
  await choose(app, "Garden.unity");
  assert.doesNotMatch(await app.text(), /missing/);
  assert.deepEqual(app.problems, []);
  await app.page.close();
});
