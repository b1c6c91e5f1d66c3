// Retakes the manual's screenshots by following its steps in the real app. Build the site, then:
//   node pictures.js [TOUR...]
// It is not a check, so look at what it writes into docs/. The animations need ffmpeg.
// @ts-check

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { launch } from "./app.js";
import { PROJECT, dropPaths } from "./projects.js";
import { paste, until } from "./work.js";

/** @typedef {import("./app.js").App} App */
/** @typedef {{ x: number, y: number, width: number, height: number }} Clip */

const DOCS = fileURLToPath(new URL("../../docs/", import.meta.url));
/** A school laptop's window, which is just wide enough for the sandbox's three columns. */
const WINDOW = { width: 1366, height: 650 };
/** A software GPU takes long over a survey or a search. */
const TRIES = 2000;
const SCENE_AND_INSPECTOR = { x: 395, y: 40, width: 971, height: 610 };

/**
 * @param {App} app
 * @param {import("playwright-core").PageScreenshotOptions} options
 * @returns {Promise<Buffer>} The window at rest, with the pointer where it lights nothing up.
 */
async function screenshot(app, options) {
  await app.page.mouse.move(500, 2);
  await app.settle();
  return app.page.screenshot(options);
}

/**
 * @param {App} app
 * @param {string} name Inside docs/, without the extension.
 * @param {Clip} [clip]
 */
async function shoot(app, name, clip) {
  await screenshot(app, { path: `${DOCS}${name}.jpg`, quality: 70, clip });
}

/**
 * @param {string} page
 * @returns {string} The first shader that a page of the manual asks its reader to paste.
 */
function shaderOf(page) {
  const found = /^( *)(Shader "[^`]*)/m.exec(readFileSync(`${DOCS}${page}`, "utf8"));
  if (!found) throw new Error(`${page} has no shader.`);
  const [, indent, shader] = found;
  return shader.replaceAll(`\n${indent}`, "\n");
}

/**
 * @param {App} app
 * @param {number} across From 0 at the picture's left edge to 1 at its right.
 * @param {number} down
 */
async function pin(app, across, down) {
  const [left, top, right, bottom] = (await app.find(/^(Scene\.|场景。)/)).rect;
  await app.clickAt(left + across * (right - left), top + down * (bottom - top));
}

/**
 * The READMEs' animation of the first screen.
 * @param {App} app
 * @param {string} suffix
 */
async function demo(app, suffix) {
  const clip = { x: 0, y: 0, width: WINDOW.width, height: 434 };
  const frames = [await screenshot(app, { clip })];
  await app.click(/^(Fix it|修复)$/);
  frames.push(await screenshot(app, { clip }));
  const input = ["-f", "image2pipe", "-framerate", "1/3", "-i", "-"];
  const palette = "split[a][b];[a]palettegen[p];[b][p]paletteuse=bayer:bayer_scale=4";
  const output = ["-lavfi", palette, "-final_delay", "300", "-y", `${DOCS}demo${suffix}.gif`];
  execFileSync("ffmpeg", ["-loglevel", "error", ...input, ...output], { input: Buffer.concat(frames) });
}

/**
 * The READMEs' picture of a lesson.
 * @param {App} app
 * @param {string} suffix
 */
async function stencil(app, suffix) {
  await app.click(/It fails the depth test|通不过深度测试/);
  await app.click(/^(Tower, rejected|塔, 未通过)$/);
  await shoot(app, `screenshot${suffix}`);
}

/** @param {App} app */
async function lesson(app) {
  await shoot(app, "pictures/lesson");
  await app.click("Show 1 finding");
  await until(app, /^Apply/m, TRIES);
  await shoot(app, "pictures/finding", SCENE_AND_INSPECTOR);

  await app.page.evaluate(() => whypixel.open("#/lesson/zwrite/1"));
  await app.click("Skip and show me");
  await app.click("Wall, rejected");
  await shoot(app, "pictures/history", SCENE_AND_INSPECTOR);
}

/** @param {App} app */
async function sandbox(app) {
  await paste(app, shaderOf("sandbox.md"));
  await until(app, /^\d problems?$/m, TRIES);
  await app.click(/^\d problems?$/);
  await app.click(/^Problem 1/);
  await until(app, /^Apply/m, TRIES);
  await shoot(app, "pictures/sandbox");
  await app.click(/^Apply/);
  await app.click("Share");
  await shoot(app, "pictures/share", { x: 0, y: 0, width: WINDOW.width, height: 156 });
}

/** @param {App} app */
async function experiment(app) {
  await paste(app, shaderOf("experiments.md"));
  await until(app, /^No problems found$/m, TRIES);
  await pin(app, 0.81, 0.76);
  await app.click("Not what you expected?");
  await app.click("It should be in shadow");
  await until(app, / tried$/m, TRIES);
  await shoot(app, "pictures/experiment", { x: 455, y: 40, width: 911, height: 610 });
}

/**
 * @param {App} app
 * @param {string} suffix Chinese needs only the README's picture.
 */
async function project(app, suffix) {
  await app.page.setViewportSize({ width: 1180, height: 720 });
  await dropPaths(app, [PROJECT]);
  await until(app, /^Aquarium/m, TRIES);
  if (!suffix) await shoot(app, "pictures/project-scenes", { x: 190, y: 48, width: 800, height: 330 });
  await app.click(/^Aquarium/);
  await until(app, /^2 (problems|个问题)$/m, TRIES);
  await pin(app, 0.57, 0.29);
  await until(app, /^(Apply|应用)/m, TRIES);
  await shoot(app, `pictures/project-fix${suffix}`);
  if (suffix) return;
  await app.click(/^Apply/);
  await app.click("2 notes");
  await until(app, /^No problems found$/m, TRIES);
  await shoot(app, "pictures/project-applied", { x: 0, y: 0, width: 1180, height: 424 });
}

/** @param {App} app */
async function embed(app) {
  await app.page.setViewportSize({ width: 1000, height: 480 });
  await shoot(app, "pictures/embed");
}

/** @type {Record<string, [address: string, tour: (app: App) => Promise<void>]>} */
const TOURS = {
  demo: ["", (app) => demo(app, "")],
  "demo-zh": ["?lang=zh", (app) => demo(app, ".zh")],
  stencil: ["#/lesson/stencil/depth", (app) => stencil(app, "")],
  "stencil-zh": ["?lang=zh#/lesson/stencil/depth", (app) => stencil(app, ".zh")],
  lesson: ["#/lesson/draw-order/1", lesson],
  sandbox: ["#/sandbox", sandbox],
  experiment: ["#/sandbox", experiment],
  project: ["#/glossary", (app) => project(app, "")],
  "project-zh": ["?lang=zh#/glossary", (app) => project(app, ".zh")],
  embed: ["?embed#/lesson/draw-order/1", embed],
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TOURS);
const unknown = names.filter((name) => !Object.hasOwn(TOURS, name));
if (unknown.length > 0) throw new Error(`There is no tour ${unknown.join(" or ")}. There are: ${Object.keys(TOURS).join(", ")}.`);

const site = await launch("webgl2", { scale: 1, surveys: true });
try {
  for (const name of names) {
    const [address, tour] = TOURS[name];
    const app = await site.open(address, { viewport: WINDOW, permissions: ["clipboard-read", "clipboard-write"] });
    await tour(app);
    await app.page.close();
    console.log(name);
  }
} finally {
  await site.close();
}
