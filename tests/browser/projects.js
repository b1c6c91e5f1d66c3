// What the tests and the benchmark of Unity projects share: real drops, and a record of what is read.
// @ts-check

import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { DIST } from "./app.js";

/** @typedef {import("./app.js").App} App */
/** @typedef {import("node:http").IncomingMessage} Request */
/** @typedef {import("node:http").ServerResponse} Response */

export const PROJECT = fileURLToPath(new URL("../project", import.meta.url));

/**
 * @param {string} folder
 * @returns {Buffer} A zip of its files.
 */
export function zipped(folder) {
  /** @type {(bytes: number, value: number) => Buffer} */
  const int = (bytes, value) => Buffer.from(Uint32Array.of(value).buffer, 0, bytes);
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  let [entries, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const path of paths) {
    // After ten bytes, gzip has what a zip needs: the deflated bytes, their checksum and their size.
    const gzip = gzipSync(readFileSync(join(folder, path)));
    const [name, deflated, checksum, size] = [Buffer.from(path), gzip.subarray(10, -8), gzip.subarray(-8, -4), gzip.subarray(-4)];
    const fields = [int(2, 20), int(2, 0), int(2, 8), int(4, 0), checksum, int(4, deflated.length), size, int(2, name.length), int(2, 0)];
    directory = Buffer.concat([directory, int(4, 0x02014b50), int(2, 20), ...fields, Buffer.alloc(10), int(4, entries.length), name]);
    entries = Buffer.concat([entries, int(4, 0x04034b50), ...fields, name, deflated]);
  }
  const end = [int(4, 0x06054b50), int(4, 0), int(2, paths.length), int(2, paths.length), int(4, directory.length), int(4, entries.length), int(2, 0)];
  return Buffer.concat([entries, directory, ...end]);
}

/**
 * Drops files and folders from the disk, as a file manager does.
 * @param {App} app
 * @param {string[]} files
 */
export async function dropPaths(app, files) {
  await app.settle();
  const session = await app.page.context().newCDPSession(app.page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
  await session.detach();
}

/**
 * Chooses a folder from the sandbox's toolbar.
 * @param {App} app
 * @param {string} folder
 */
export async function pickFolder(app, folder) {
  await app.click("Open a Unity project");
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.click("Choose a folder…")]);
  await chooser.setFiles(folder);
}

/**
 * Waits until the page, its parts, and perhaps the importer, are kept for use offline.
 * @param {App} app
 * @param {boolean} withImporter
 */
export async function untilKept(app, withImporter) {
  await app.page.evaluate(async (withImporter) => {
    const addresses = [new URL(".", location.href), ...globalThis.whypixelParts.addresses(), ...(withImporter ? Object.values(globalThis.whypixelImporter.addresses()) : [])];
    for (let tries = 0; tries < 1200; tries++) {
      if ((await Promise.all(addresses.map((address) => caches.match(address)))).every(Boolean)) return;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    throw new Error("The site was never kept.");
  }, withImporter);
}

/**
 * Answers a request for the importer's worker with a function of ours in front of its script.
 * @param {Request} request
 * @param {Response} response
 * @param {() => void} first
 * @returns {boolean} Whether that was the request.
 */
export function serveWorker(request, response, first) {
  // The copy that the page keeps for use offline is the real one.
  if (!request.url?.startsWith("/import-worker") || request.headers["sec-fetch-mode"] !== "same-origin") return false;
  const headers = { "content-type": "text/javascript", "cache-control": "no-store" };
  response.writeHead(200, headers).end(`(${first})();${readFileSync(join(DIST, request.url))}`);
  return true;
}

/** Runs in the worker, and tells the page of each read. A part of a file has no name. */
export function reportReads() {
  const channel = new BroadcastChannel("reads");
  const { prototype } = globalThis.FileReaderSync;
  const read = prototype.readAsArrayBuffer;
  prototype.readAsArrayBuffer = function (blob) {
    channel.postMessage({ name: blob.name, size: blob.size });
    return read.call(this, blob);
  };
}

/**
 * @param {App} app
 * @returns {Promise<() => Promise<{ name?: string, size: number }[]>>} Gives the reads so far, the page's own included.
 */
export async function watchReads(app) {
  await app.page.evaluate(() => {
    const reads = (globalThis.reads = []);
    globalThis.readsChannel = Object.assign(new BroadcastChannel("reads"), { onmessage: ({ data }) => reads.push(data) });
    const read = File.prototype.arrayBuffer;
    File.prototype.arrayBuffer = function () {
      reads.push({ name: this.name, size: this.size });
      return read.call(this);
    };
  });
  return () => app.page.evaluate(() => globalThis.reads);
}
