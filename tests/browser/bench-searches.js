// How long the page goes without a frame during surveys and searches on WebGL2.
// Build the site, then: node bench-searches.js
// With an argument, only the lessons whose ids match it are visited. WHYPIXEL_REAL_GPU=1 uses the machine's GPU.
// @ts-check

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { launch } from "./app.js";

/** @typedef {import("./app.js").App} App */
/** @typedef {{ seconds: number, gaps: number[] }} Spell */

const LESSONS = fileURLToPath(new URL("../../lessons", import.meta.url));
/** No edit gives this colour, so the search tries all that it has. */
const UNREACHABLE = "#13F5A7";
const SCROLL_MS = 500;

/** Runs in the page before the app. It notes each wait of over 50 ms between two frames. */
function watchFrames() {
  globalThis.gaps = [];
  let last = performance.now();
  const note = () => {
    const now = performance.now();
    if (now - last > 50) globalThis.gaps.push(Math.round(now - last));
    last = now;
    requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}

/**
 * @param {App} app
 * @param {() => Promise<unknown>} work
 * @returns {Promise<Spell>}
 */
async function watched(app, work) {
  const taken = () => app.page.evaluate(() => globalThis.gaps.splice(0));
  await app.settle();
  await taken();
  const began = performance.now();
  await work();
  return { seconds: (performance.now() - began) / 1000, gaps: await taken() };
}

/**
 * Presses a control, and waits until no label says that the work goes on.
 * @param {App} app
 * @param {string | RegExp} label
 */
async function pressed(app, label) {
  await app.click(label);
  while (/Looking for problems|Cancel the search/.test(await app.text()));
}

/** @param {App} app */
async function openWishes(app) {
  // In a lesson the way to the wishes lies under the history.
  await app.page.mouse.move(1250, 500);
  await app.page.mouse.wheel(0, 5000);
  await app.page.waitForTimeout(SCROLL_MS);
  await app.click("Not what you expected?");
}

/**
 * @param {App} app
 * @param {string} lesson
 * @returns {Promise<Record<string, Spell>>}
 */
async function measure(app, lesson) {
  await app.page.evaluate((address) => whypixel.open(address), `lesson/${lesson}/project`);
  const [left, top, right, bottom] = (await app.find(/^Scene\./)).rect;
  // Below the middle, since that is sometimes only sky.
  const pin = await watched(app, () => app.clickAt((left + right) / 2, 0.4 * top + 0.6 * bottom));
  await openWishes(app);
  const survey = await watched(app, () => pressed(app, "Find problems in the whole picture"));
  await app.click("Back to the pixel");
  await openWishes(app);
  const wish = await watched(app, () => pressed(app, /^(?!Another).* should (not )?show$/));
  await app.click("Expect something else");
  await app.click("It should be another colour");
  await app.page.waitForTimeout(SCROLL_MS);
  await app.click("Expected colour");
  await app.page.keyboard.press("ControlOrMeta+a");
  await app.page.keyboard.type(UNREACHABLE, { delay: 50 });
  const exhaustive = await watched(app, () => pressed(app, /^Search: /));
  await app.find(`It should be ${UNREACHABLE}`);
  return { pin, survey, wish, exhaustive };
}

/**
 * @param {number[]} values
 * @returns {string}
 */
function spread(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1].toFixed(2)}, most ${sorted[sorted.length - 1].toFixed(2)}`;
}

const wanted = new RegExp(process.argv[2] ?? "");
const lessons = readdirSync(LESSONS).filter((id) => wanted.test(id) && existsSync(join(LESSONS, id, "lesson.toml")));
const site = await launch("webgl2", { scale: 1, realGpu: Boolean(process.env.WHYPIXEL_REAL_GPU) });
try {
  /** @type {Record<string, Spell[]>} */
  const spells = {};
  for (const lesson of lessons) {
    // A profile of its own, so that nothing has been compiled yet.
    const { context, open } = await site.profile();
    await context.addInitScript(watchFrames);
    const app = await open("?backend=webgl2#/glossary");
    await app.page.setViewportSize({ width: 1366, height: 768 });
    for (const [what, spell] of Object.entries(await measure(app, lesson))) {
      (spells[what] ??= []).push(spell);
      console.log(`${lesson}, ${what}: ${spell.seconds.toFixed(1)} s; gaps in ms: ${spell.gaps.join(" ") || "none"}`);
    }
    await context.close();
  }
  for (const [what, all] of Object.entries(spells)) {
    const [seconds, longest] = [all.map((spell) => spell.seconds), all.map((spell) => Math.max(50, ...spell.gaps))];
    console.log(`${what}: ${spread(seconds)} s; the longest gap ${spread(longest)} ms, where 50 stands for any less`);
  }
} finally {
  await site.close();
}
