// The site without a network, and after a new release.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST, launch } from "./app.js";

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
