// For tests and benchmarks of what the site fetches, and when.
// @ts-check

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";

export const LESSON_ONE = "#/lesson/depth-test/1";

/**
 * @param {string | undefined} url As the server sees it.
 * @returns {string} The file's name in the site.
 */
export const fileOf = (url) => url?.slice(1).replace(/\?.*/, "") || "index.html";

/**
 * @param {string | undefined} url
 * @returns {string | undefined} The name of the program's part that it asks for.
 */
export const partOf = (url) => fileOf(url).match(/^whypixel-(\w+)-[0-9a-f]{16}\.wasm$/)?.[1];

/** @type {Map<string, Buffer>} */
const compressed = new Map();

/**
 * @param {string} dist
 * @param {string} file
 * @returns {Buffer} With Brotli at its best, as a host that compresses ahead of time sends it.
 */
export function withBrotli(dist, file) {
  const path = join(dist, file);
  const bytes = compressed.get(path) ?? brotliCompressSync(readFileSync(path));
  compressed.set(path, bytes);
  return bytes;
}

/** Runs in the page before the app. It keeps the site from fetching ahead, however slow the machine is. */
export function fetchNothingAhead() {
  const { setTimeout } = globalThis;
  Object.assign(globalThis, {
    setTimeout: (/** @type {TimerHandler} */ then, /** @type {number} */ delay, /** @type {unknown[]} */ ...rest) =>
      delay === 10_000 ? 0 : setTimeout(then, delay, ...rest),
  });
}

/**
 * @param {import("./app.js").App} app
 * @returns {Promise<string[]>} For each time that the page was held to fetch a part, the calls that led there.
 */
export const holds = (app) =>
  app.page.evaluate(() =>
    performance
      .getEntriesByType("mark")
      .filter(({ name }) => name.startsWith("whypixel held"))
      .map((mark) => `${mark.name}: ${/** @type {PerformanceMark} */ (mark).detail}`),
  );
