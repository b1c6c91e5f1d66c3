// The time from navigation to lesson one's first history at 10 Mbit/s, for docs/performance.md.
// Usage: node bench-start.js OTHER_SITE [RUNS], where OTHER_SITE is a built site to compare with.
// @ts-check

import { existsSync, readdirSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DIST, launch } from "./app.js";
import { LESSON_ONE, fileOf, withBrotli } from "./parts.js";

const BYTES_PER_MS = 10e6 / 8 / 1000;
const ROUND_TRIP_MS = 20;
const PACKET_BYTES = 16_384;
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

/**
 * A host whose responses share one line.
 * @param {string} dist
 * @returns {(request: import("node:http").IncomingMessage, response: import("node:http").ServerResponse) => unknown}
 */
function slowHost(dist) {
  let freeAt = 0;
  return async (request, response) => {
    const file = fileOf(request.url);
    if (!existsSync(join(dist, file))) return response.writeHead(404).end();
    const bytes = withBrotli(dist, file);
    await sleep(ROUND_TRIP_MS);
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream", "content-encoding": "br" });
    for (let sent = 0; sent < bytes.length; sent += PACKET_BYTES) {
      const packet = bytes.subarray(sent, sent + PACKET_BYTES);
      // A timer that fires late must not slow the line.
      freeAt = Math.max(freeAt, performance.now() - 5) + packet.length / BYTES_PER_MS;
      await sleep(freeAt - performance.now());
      response.write(packet);
    }
    response.end();
  };
}

/** Runs in the page. Its clock starts with the navigation. */
async function firstHistory() {
  await whypixel.ready;
  const started = performance.now();
  const hasHistory = (/** @type {{ label: string }} */ { label }) => label.includes("matches the GPU");
  while (!(await whypixel._widgets())?.some(hasHistory)) await new Promise((resolve) => setTimeout(resolve, 10));
  return { started, history: performance.now() };
}

/**
 * Each run has a browser of its own, so that nothing is cached.
 * @param {"webgpu" | "webgl2"} backend
 * @param {string} dist
 */
async function run(backend, dist) {
  const site = await launch(backend, { dist, host: slowHost(dist), scale: 1, realGpu: Boolean(process.env.WHYPIXEL_REAL_GPU) });
  try {
    return await (await site.open(LESSON_ONE)).page.evaluate(firstHistory);
  } finally {
    await site.close();
  }
}

/** @param {number[]} values */
const median = (values) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);

const sites = [process.argv[2], DIST];
for (const dist of sites) {
  const wanted = (/** @type {string} */ file) => statSync(join(dist, file)).isFile() && !/importer_bg|-rest-|NotoSans/.test(file);
  readdirSync(dist).filter(wanted).forEach((file) => withBrotli(dist, file));
}
for (const backend of /** @type {const} */ (["webgpu", "webgl2"])) {
  /** @type {Awaited<ReturnType<typeof run>>[][]} */
  const runs = [[], []];
  for (let count = 0; count < Number(process.argv[3] ?? 5); count++) {
    for (const [index, dist] of sites.entries()) runs[index].push(await run(backend, dist));
  }
  const [other, ours] = runs.map((all) => ({
    started: median(all.map((it) => it.started)),
    history: median(all.map((it) => it.history)),
  }));
  console.log(backend, "medians in ms:", { other, ours, ratio: Number((ours.history / other.history).toFixed(2)) });
}
