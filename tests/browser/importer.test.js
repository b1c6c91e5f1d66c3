// The importer's worker, when it cannot be fetched, crashes, runs out of memory or belongs to another release.
// @ts-check

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST, launch } from "./app.js";
import { partOf } from "./parts.js";
import { PROJECT, dropPaths, serveWorker, untilKept } from "./projects.js";
import { until } from "./work.js";

const IMPORTER = "whypixel-importer_bg.wasm";

/** Runs in the worker. It takes all the memory that the program could still ask for, as the first file is read. */
function exhaustMemory() {
  const [instantiate, { prototype }] = [WebAssembly.instantiateStreaming, globalThis.FileReaderSync];
  WebAssembly.instantiateStreaming = async (...values) => {
    const program = await instantiate(...values);
    const { memory } = program.instance.exports;
    prototype.readAsArrayBuffer = () => {
      memory.grow(2 ** 16 - memory.buffer.byteLength / 2 ** 16);
      return new ArrayBuffer(2 ** 24);
    };
    return program;
  };
}

/** Runs in the worker. The program ends in the middle of handing over its scene. */
function crash() {
  Array.of = () => {
    throw new WebAssembly.RuntimeError("memory access out of bounds");
  };
}

test("each program has only its own libraries", () => {
  const app = readdirSync(DIST).filter((name) => partOf(`/${name}`));
  // A library's panics name its source files.
  const libraries = (names) => {
    const bytes = Buffer.concat([names].flat().map((name) => readFileSync(join(DIST, name))));
    return ["egui", "wgpu", "saphyr-parser", "fbxcel", "tiff", "exr"].filter((library) => bytes.includes(`/${library}-`));
  };
  assert.deepEqual(libraries(app), ["egui", "wgpu"]);
  assert.deepEqual(libraries(IMPORTER), ["saphyr-parser", "fbxcel", "tiff", "exr"]);
});

test("each failure is told and leaves the next import a new worker, which then also runs offline", async () => {
  /** @type {(request: import("./projects.js").Request, response: import("./projects.js").Response) => unknown} */
  let host = () => false;
  const site = await launch("webgl2", { host: (request, response) => host(request, response) });
  try {
    const profile = await site.profile();
    const app = await profile.open("#/glossary");
    await app.settle();
    const release = await app.page.evaluate(() => globalThis.wasmBindings.release());
    const other = readFileSync(join(DIST, IMPORTER));
    other.write("0".repeat(release.length), other.indexOf(release));
    const isProgram = (request) => request.url.startsWith(`/${IMPORTER}`);
    const uncached = { "content-type": "application/wasm", "cache-control": "no-store" };
    for (const [failing, words] of [
      [(request, response) => isProgram(request) && response.writeHead(503).end(), /could not be downloaded/],
      [(request, response) => isProgram(request) && response.writeHead(200, uncached).end(other), /has been updated/],
      [(request, response) => serveWorker(request, response, crash), /a fault of whypixel's own/],
      [(request, response) => serveWorker(request, response, exhaustMemory), /ran out of memory/],
    ]) {
      host = failing;
      await dropPaths(app, [join(PROJECT, "Assets/Materials/Sea.mat")]);
      await until(app, words);
    }
    host = () => false;
    await dropPaths(app, [PROJECT]);
    await until(app, /Choose a scene/);

    await untilKept(app, true);
    await app.page.close();
    host = (request) => request.socket.destroy();
    const offline = await profile.open("#/glossary");
    await dropPaths(offline, [PROJECT]);
    await until(offline, /Aquarium\.unity, in Assets\/Scenes/);
  } finally {
    await site.close();
  }
});
