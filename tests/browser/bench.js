// The figures for idling and memory in docs/performance.md. Build the site, then: node bench.js
// With an argument, only the lessons whose ids match it are toured.
// @ts-check

import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { launch } from "./app.js";

const LESSONS = fileURLToPath(new URL("../../lessons", import.meta.url));

/** @returns {string[]} The address of every step. */
function steps() {
  const wanted = new RegExp(process.argv[2] ?? "");
  const ids = readdirSync(LESSONS).filter((id) => wanted.test(id) && existsSync(join(LESSONS, id, "lesson.toml")));
  return ids.flatMap((id) => [...readFileSync(join(LESSONS, id, "en.md"), "utf8").matchAll(/\{#([\w-]+)\}/g)].map((step) => `lesson/${id}/${step[1]}`));
}

/** Runs in the page before the app. WebGL2 frees each object with a call, so they can be counted. */
function countCalls() {
  const counts = (globalThis.counts = { objects: 0, draws: 0 });
  const gl = WebGL2RenderingContext.prototype;
  /** @type {(name: string, note: () => void) => void} */
  const watch = (name, note) => {
    const real = gl[name];
    gl[name] = function (...values) {
      note();
      return real.apply(this, values);
    };
  };
  for (const kind of ["Buffer", "Texture", "Program", "Renderbuffer", "Sampler"]) {
    watch(`create${kind}`, () => counts.objects++);
    watch(`delete${kind}`, () => counts.objects--);
  }
  for (const name of ["drawArrays", "drawArraysInstanced", "drawElements", "drawElementsInstanced"]) watch(name, () => counts.draws++);
  addEventListener("TrunkApplicationStarted", (event) => (globalThis.memory = event.detail.wasm.memory));
}

const site = await launch("webgl2");
try {
  const profile = await site.profile();
  await profile.context.addInitScript(countCalls);
  const app = await profile.open("#/lesson/depth-test/1");
  await app.settle();

  const now = () => app.page.evaluate(() => ({ ...globalThis.counts, wasmBytes: globalThis.memory.buffer.byteLength }));
  await app.page.waitForTimeout(5000);
  const before = await now();
  await app.page.waitForTimeout(5000);
  console.log("Draw calls in five idle seconds:", (await now()).draws - before.draws);

  await app.page.setViewportSize({ width: 480, height: 360 });
  for (const tour of ["first", "second", "third"]) {
    for (const step of steps()) {
      await app.page.evaluate((address) => whypixel.open(address), step);
      await app.settle();
    }
    const { objects, wasmBytes } = await now();
    console.log(`After the ${tour} tour of ${steps().length} steps:`, { objects, wasmBytes });
  }
} finally {
  await site.close();
}
