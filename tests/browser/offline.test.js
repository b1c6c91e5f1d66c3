// The site without a network, and after a new release.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST, launch } from "./app.js";
import { LESSON_ONE, fetchNothingAhead, holds } from "./parts.js";
import { untilKept } from "./projects.js";

test("the site opens offline after one visit, and picks up a new release", async () => {
  const page = readFileSync(join(DIST, "index.html"), "utf8");
  /** @type {string | undefined} With none, the host is down. */
  let release;
  const host = (request, response) => {
    if (!release) return request.socket.destroy();
    const headers = { "content-type": "text/html", "cache-control": "max-age=0" };
    return /^\/(\?|$)/.test(request.url) && response.writeHead(200, headers).end(page.replace("<body", `<body data-release="${release}"`));
  };
  const site = await launch("webgl2", { host });
  try {
    const profile = await site.profile();
    /** Gives the release that runs, once it has been kept. */
    const visit = async (address, text) => {
      const app = await profile.open(address);
      assert.match(await app.text(), text);
      const running = await app.page.evaluate(async () => {
        const [{ scope }, { release }] = [await navigator.serviceWorker.ready, document.body.dataset];
        for (let tries = 0; tries < 600; tries++) {
          if ((await (await caches.match(scope))?.text())?.includes(`data-release="${release}"`)) return release;
          await new Promise((resolve) => setTimeout(resolve, 100));
        }
      });
      await app.page.close();
      return running;
    };
    release = "1";
    assert.equal(await visit("#/glossary", /Glossary/), "1");
    release = undefined;
    assert.equal(await visit("#/lesson/zwrite/last", /matches the GPU/), "1");
    release = "2";
    assert.equal(await visit("?lang=en#/glossary", /Glossary/), "2");
    release = undefined;
    assert.equal(await visit("#/glossary", /Glossary/), "2");
  } finally {
    await site.close();
  }
});

test("parts that a visit never used are kept too, and half a release does not take the place of a whole one", async () => {
  const page = readFileSync(join(DIST, "index.html"), "utf8");
  let release = "1";
  const host = (request, response) => {
    if (!release) return request.socket.destroy();
    // Nothing may come from the browser's own cache.
    response.setHeader("cache-control", "no-store");
    return /^\/(\?|$)/.test(request.url) && response.writeHead(200, { "content-type": "text/html" }).end(page.replace("<body", `<body data-release="${release}"`));
  };
  const site = await launch("webgpu", { host });
  try {
    const profile = await site.profile();
    const first = await profile.open(LESSON_ONE);
    await untilKept(first, false);
    await first.page.close();

    release = "2";
    await profile.context.addInitScript(fetchNothingAhead);
    const brief = await profile.open(LESSON_ONE);
    await brief.settle();
    assert.equal(await brief.page.evaluate(() => document.body.dataset.release), "2");
    await brief.page.close();

    release = undefined;
    const app = await profile.open("?lang=zh&backend=webgl2#/lesson/stencil/1");
    assert.match(await app.text(), /与 GPU 一致/);
    assert.equal(await app.page.evaluate(() => document.body.dataset.release), "1");
    await app.page.evaluate(() => whypixel.open("#/sandbox"));
    assert.match(await app.text(), /你的沙盒/);
    assert.deepEqual(await holds(app), []);
  } finally {
    await site.close();
  }
});
