// What the tests and the benchmark of Unity projects share: real drops, and a record of what is read.
// @ts-check

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { DIST } from "./app.js";

/** @typedef {import("./app.js").App} App */
/** @typedef {import("node:http").IncomingMessage} Request */
/** @typedef {import("node:http").ServerResponse} Response */

export const PROJECT = fileURLToPath(new URL("../project", import.meta.url));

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
  await app.click(/^Unity( project)?…$/);
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.click("Choose a folder…")]);
  await chooser.setFiles(folder);
}

/**
 * Answers a request for the importer's worker with a function of ours in front of its script.
 * @param {Request} request
 * @param {Response} response
 * @param {() => void} first
 * @returns {boolean} Whether that was the request.
 */
export function serveWorker(request, response, first) {
  if (!request.url?.startsWith("/import-worker")) return false;
  response.writeHead(200, { "content-type": "text/javascript" }).end(`(${first})();${readFileSync(join(DIST, request.url))}`);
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
