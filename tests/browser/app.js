// Serves the built site from a sub-folder, and drives it in real Chromium.
// @ts-check

import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import sirv from "sirv";

/** @typedef {"webgpu" | "webgl2" | "none"} Backend */
/** @typedef {{ role: string, label: string, selected: boolean, rect: number[] }} Widget */

export const DIST = process.env.WHYPIXEL_DIST ?? fileURLToPath(new URL("../../dist", import.meta.url));
/** The same site with the plain pages, as tests/run leaves it. */
export const PUBLISHED = fileURLToPath(new URL("generated/published", import.meta.url));
/** A software GPU takes seconds over a frame, so the longest checks run only when asked for. */
export const LONG = Boolean(process.env.WHYPIXEL_LONG);
const FOLDER = "/some/folder";
const SKIP_SURVEYS = "window._whypixelSkipsSurveys = true";
const PATIENCE_MS = 120_000;
/** At half scale the layout is the same, and a software GPU has a quarter of the pixels to draw. */
const SCALE = 0.5;

/** Software rendering, so that results do not depend on the machine's GPU. */
const FLAGS = {
  webgpu: [
    "--enable-unsafe-webgpu",
    "--enable-features=Vulkan",
    "--use-vulkan=swiftshader",
    "--use-angle=swiftshader",
    "--use-webgpu-adapter=swiftshader",
  ],
  webgl2: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  none: ["--disable-gpu", "--disable-software-rasterizer", "--disable-3d-apis"],
};

/** The machine's own GPU, through Vulkan and with no display. Only benchmarks use it. */
const REAL_GPU_FLAGS = ["--use-angle=vulkan", "--enable-features=Vulkan", "--disable-vulkan-surface", "--ignore-gpu-blocklist"];

/** @returns {string} */
function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? places.find(existsSync);
  if (!found) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its path.");
  return found;
}

/**
 * @param {Backend} backend
 * @param {object} [options]
 * @param {(request: import("node:http").IncomingMessage, response: import("node:http").ServerResponse) => unknown} [options.host]
 *   Sees each request first, and gives something true if it has dealt with it.
 * @param {number} [options.scale] The display's pixels to one of the page's.
 * @param {string} [options.dist] The folder to serve.
 * @param {boolean} [options.surveys] Whether the sandbox looks for problems by itself, which takes a software GPU long.
 * @param {boolean} [options.realGpu]
 */
export async function launch(backend, { host = () => false, scale = SCALE, dist = DIST, surveys = false, realGpu = false } = {}) {
  const files = sirv(dist, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${FOLDER}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(FOLDER.length);
    if (!host(request, response)) files(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const origin = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
  // An emulated scale alone does not reach a canvas's size in device pixels.
  const args = [...(realGpu ? REAL_GPU_FLAGS : FLAGS[backend]), "--disable-quic", `--force-device-scale-factor=${scale}`];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  const screen = { viewport: { width: 1093, height: 520 }, deviceScaleFactor: scale, locale: "en-GB" };
  return {
    /**
     * @param {string} address
     * @param {import("playwright-core").BrowserContextOptions} [options]
     */
    async open(address, options = {}) {
      const app = new App(await browser.newPage({ ...screen, ...options }), origin);
      if (!surveys) await app.page.addInitScript(SKIP_SURVEYS);
      await app.page.goto(`${origin}${FOLDER}/${address}`);
      return app;
    },
    /** A browser profile, whose tabs share storage and a clipboard. */
    async profile() {
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({ ...screen, permissions });
      if (!surveys) await context.addInitScript(SKIP_SURVEYS);
      /** @param {string} address Inside the site, or whole. */
      const open = async (address) => {
        const app = new App(await context.newPage(), origin);
        await app.page.goto(new URL(address, `${origin}${FOLDER}/`).href);
        return app;
      };
      return { context, open };
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

export class App {
  /**
   * @param {import("playwright-core").Page} page
   * @param {string} origin
   */
  constructor(page, origin) {
    this.page = page;
    /** @type {import("playwright-core").Frame} The one that holds the app, which an embed has inside the page. */
    this.document = page.mainFrame();
    /** @type {string[]} Console errors, exceptions, and requests to any other host. */
    this.problems = [];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.problems.push(String(error)));
    page.on("request", (request) => request.url().startsWith(origin) || this.problems.push(request.url()));
    page.on("console", (message) => {
      // Chromium reports WebGPU and WebGL validation failures as warnings.
      const invalid = message.type() === "warning" && /invalid|error/i.test(message.text());
      if (message.type() === "error" || invalid) this.problems.push(message.text());
    });
  }

  /** @returns {Promise<Widget[]>} What is on screen, once nothing is being measured. */
  async settle() {
    return this.document.evaluate(async (patience) => {
      await whypixel.ready;
      const deadline = performance.now() + patience;
      for (let calm = 0; performance.now() < deadline; ) {
        await new Promise(requestAnimationFrame);
        const widgets = await whypixel._widgets();
        calm = widgets ? calm + 1 : 0;
        if (calm === 5) return widgets;
      }
      throw new Error("The app never came to rest.");
    }, PATIENCE_MS);
  }

  /** @returns {Promise<string>} Every label on screen, a line each. */
  async text() {
    return (await this.settle()).map((widget) => widget.label).join("\n");
  }

  /**
   * @param {string | RegExp} label
   * @returns {Promise<Widget>}
   */
  async find(label) {
    const widgets = await this.settle();
    const matches = widgets.filter((widget) => (typeof label === "string" ? widget.label === label : label.test(widget.label)));
    const found = matches.find((widget) => widget.role !== "Label") ?? matches[0];
    if (!found) throw new Error(`Nothing is labelled ${label} among:\n${widgets.map((widget) => widget.label).join("\n")}`);
    return found;
  }

  /** @param {string | RegExp} label */
  async click(label) {
    const [left, top, right, bottom] = (await this.find(label)).rect;
    await this.clickAt((left + right) / 2, (top + bottom) / 2);
  }

  /**
   * As a hand does it: the app draws a frame while the button is down.
   * @param {number} x
   * @param {number} y
   */
  async clickAt(x, y) {
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.frame();
    await this.page.mouse.up();
    await this.settle();
  }

  /** Waits until the app has drawn a frame. Its own turn may come before ours or after it, so this takes two. */
  async frame() {
    await this.document.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  }

  /** @returns {Promise<PNG>} The middle of the scene, as the screen shows it. */
  async picture() {
    const [left, top, right, bottom] = (await this.find(/^Scene\./)).rect;
    const [width, height] = [right - left, bottom - top];
    const clip = { x: left + width / 4, y: top + height / 4, width: width / 2, height: height / 2 };
    return PNG.sync.read(await this.page.screenshot({ clip }));
  }
}
