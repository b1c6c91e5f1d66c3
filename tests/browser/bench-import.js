// The figures for opening a Unity project in docs/performance.md. Build the site, then:
//   node bench-import.js PROJECT SCENE.unity [pick]
// With `pick` the folder is chosen, and not dropped.
// @ts-check

import { resolve } from "node:path";
import { launch } from "./app.js";
import { dropPaths, pickFolder, reportReads, serveWorker, watchReads } from "./projects.js";

const [folder, scene, way] = process.argv.slice(2);

/** Runs in the page. It notes each task of over 50 ms, and when each job of the importer's ran. */
function watchThread() {
  const [tasks, jobs] = [(globalThis.tasks = []), (globalThis.jobs = [])];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  const real = globalThis.whypixelImporter;
  const start = (/** @type {unknown[]} */ ...values) => {
    const [job, from] = [real.start(...values), performance.now()];
    job.answer.then(() => jobs.push({ from, to: performance.now() }));
    return job;
  };
  globalThis.whypixelImporter = { ...real, start };
}

/** Runs in the page. */
function figures() {
  const longest = (from, to) => {
    const during = globalThis.tasks.filter(({ startTime }) => startTime >= from && startTime < to);
    return Math.round(Math.max(0, ...during.map(({ duration }) => duration)));
  };
  const [listing, converting] = globalThis.jobs;
  const stages = { listing, converting, drawing: { from: converting.to, to: performance.now() } };
  return Object.entries(stages).map(([stage, { from, to }]) => ({ stage, ms: Math.round(to - from), longestTaskMs: longest(from, to) }));
}

const site = await launch("webgl2", { host: (request, response) => serveWorker(request, response, reportReads) });
try {
  const app = await site.open("#/sandbox");
  await app.settle();
  const reads = await watchReads(app);
  await app.page.evaluate(watchThread);
  /** @param {number} count */
  const jobsDone = (count) => app.page.waitForFunction((count) => globalThis.jobs.length === count, count, { polling: 200 });
  await (way === "pick" ? pickFolder(app, resolve(folder)) : dropPaths(app, [resolve(folder)]));
  await jobsDone(1);
  await app.settle();
  await app.page.keyboard.insertText(scene);
  await app.settle();
  await app.page.keyboard.press("Enter");
  await jobsDone(2);
  await app.settle();
  console.table(await app.page.evaluate(figures));
  const all = await reads();
  console.log("Read:", { times: all.length, bytes: all.reduce((sum, { size }) => sum + size, 0) }, app.problems);
} finally {
  await site.close();
}
