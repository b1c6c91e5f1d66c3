// What the tests of saving and sharing do with a sandbox, through the browser's own input.
// @ts-check

import { readFile } from "node:fs/promises";
import { PNG } from "pngjs";

/** @typedef {import("./app.js").App} App */

export const [RED, BLUE, WHITE] = [[1, 0, 0, 1], [0, 0, 1, 1], [1, 1, 1, 1]];
const SCENE = '[camera]\nclear = "color"\nbackground = [0, 1, 0]\n[[object]]\nname = "Box"\nscale = [3, 3, 3]\nshader = "a.shader"';

/**
 * @param {number[]} color
 * @param {string} [name]
 * @returns {string}
 */
export const shader = (color, name = "Flat") => `Shader "${name}" { SubShader { Pass { Color (${color}) } } }`;

export const TEXTURED = 'Shader "Flat" { Properties { _MainTex ("", 2D) = "white" {} } SubShader { Pass { SetTexture [_MainTex] {} } } }';

/**
 * A PNG of one colour. Decoders ignore what follows an image, so `padding` makes it as large as a photograph.
 * @param {number[]} color
 * @param {number} [padding]
 * @returns {Buffer}
 */
export function image(color, padding = 0) {
  const png = new PNG({ width: 1, height: 1 });
  png.data.set(color.map((channel) => channel * 255));
  return Buffer.concat([PNG.sync.write(png), Buffer.alloc(padding, 0x9c)]);
}

/**
 * @param {App} app
 * @param {string} text
 */
export async function paste(app, text) {
  await app.page.bringToFront();
  await app.settle();
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await app.page.keyboard.press("ControlOrMeta+v");
  await app.settle();
}

/**
 * Makes a sandbox of the user's own, with a box that has this shader.
 * @param {App} app
 * @param {string} text
 */
export async function work(app, text) {
  await app.page.evaluate((files) => whypixel.load(files), { "scene.toml": SCENE, "a.shader": shader(WHITE) });
  await paste(app, text);
}

/**
 * Files are read in the background, so this waits for something that they lead to.
 * @param {App} app
 * @param {RegExp} words
 * @param {number} [mostTries]
 */
export async function until(app, words, mostTries = 100) {
  for (let tries = 0; tries < mostTries && !words.test(await app.text()); tries++);
  await app.find(words);
}

/**
 * @param {App} app
 * @param {Record<string, Buffer | string>} files
 */
export async function drop(app, files) {
  const list = Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString("base64")]);
  await app.page.evaluate(async (list) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of list) dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
    document.querySelector("canvas")?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, list);
  await app.settle();
}

/**
 * @param {App} app
 * @returns {Promise<number[]>} Of the box, or of the stage's sphere.
 */
export const middle = async (app) => (await app.page.evaluate(() => whypixel.explain(32, 36, { size: "64x64" }))).color;

/**
 * @param {App} app
 * @returns {Promise<{ files: Record<string, unknown> }[]>} The sandboxes in storage.
 */
export async function stored(app) {
  const records = await app.page.evaluate(() => {
    dispatchEvent(new Event("pagehide"));
    return Object.entries(localStorage);
  });
  return records.filter(([key]) => /^whypixel\/@[^/]*\/sandbox\//.test(key)).map(([, text]) => JSON.parse(text));
}

/**
 * @param {App} app
 * @param {() => Promise<void>} click
 * @returns {Promise<string>}
 */
export async function downloaded(app, click) {
  const [download] = await Promise.all([app.page.waitForEvent("download"), click()]);
  return readFile(await download.path(), "utf8");
}
