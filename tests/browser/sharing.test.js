// Work that outlasts a tab, links between profiles, and recovery from faults.
// @ts-check

import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach, describe, test } from "node:test";
import { launch } from "./app.js";
import { BLUE, RED, WHITE, downloaded, middle, paste, shader, stored, work } from "./work.js";

/** @typedef {import("./app.js").App} App */

/** @param {App} app The sandboxes in storage, as the text of their shaders. */
const shaders = async (app) => (await stored(app)).map(({ files }) => files["a.shader"]).sort();

/** @param {App} app */
async function recovered(app) {
  await app.page.waitForFunction(() => !document.querySelector("canvas")?.dataset.old && document.querySelector("canvas"));
  assert.match(await app.text(), /has been started again/);
}

describe("saving and sharing", () => {
  /** @type {Awaited<ReturnType<typeof launch>>} */
  let site;
  /** @type {Awaited<ReturnType<typeof site.profile>>} */
  let profile;
  before(async () => (site = await launch("webgpu")));
  after(() => site.close());
  beforeEach(async () => (profile = await site.profile()));
  afterEach(() => profile.context.close());

  test("a shader is pasted, broken, mended and shared, and another profile sees the same history", async () => {
    const app = await profile.open("#/sandbox");
    await work(app, shader(BLUE));
    await paste(app, shader(RED).replace("Color", "ZWrite Of Color"));
    assert.match(await app.text(), /Did you mean .?Off/);
    await paste(app, shader(RED).replace("Color", "ZWrite Off Color"));
    await app.click(/^Scene\./);
    const [x, y] = /Pixel (\d+), (\d+)/.exec(await app.text()).slice(1).map(Number);
    const explain = (/** @type {App} */ { page }) => page.evaluate(([x, y]) => whypixel.explain(x, y), [x, y]);
    const history = await explain(app);
    assert.deepEqual(history.color, RED);
    await app.click("Share");
    const link = await app.page.evaluate(() => navigator.clipboard.readText());
    assert.deepEqual(app.problems, []);
    await profile.context.close();

    profile = await site.profile();
    const embedded = await profile.open(link.replace("#", "?embed#"));
    assert.match(await embedded.text(), new RegExp(`Pixel ${x}, ${y}\\n`));
    await embedded.page.goto(link.replace("#", "?embed#").slice(0, -20));
    assert.match(await embedded.text(), /damaged or cut short/);
    await shaders(embedded);
    assert.equal(await embedded.page.evaluate(() => localStorage.length), 0);
    await embedded.page.close();

    const other = await profile.open("#/sandbox");
    await work(other, shader(BLUE));
    await other.page.setViewportSize({ width: 700, height: 600 });
    await other.page.goto(link);
    assert.match(await other.text(), new RegExp(`Pixel ${x}, ${y}\\n`));
    assert.deepEqual(await explain(other), history);
    await other.page.goBack();
    await other.settle();
    assert.deepEqual([await middle(other), await shaders(other)], [BLUE, [shader(BLUE)]]);
    assert.deepEqual(other.problems, []);
  });

  test("a reload keeps answers, language, theme and the sandbox, and two tabs keep both their edits", async () => {
    const app = await profile.open("#/lesson/zwrite/hole");
    await app.click(/^B\. /);
    await app.click("Dark theme");
    await work(app, shader(RED));
    await app.click("中文");
    await app.page.reload();
    assert.deepEqual(await middle(app), RED);
    await app.find("浅色主题");
    await app.click("English");

    const second = await profile.open("?lang=en#/lesson/zwrite/hole");
    assert.match(await second.text(), /Right\.|Not quite\./);
    await second.page.evaluate(() => whypixel.open("sandbox"));
    await paste(second, shader(BLUE));
    assert.deepEqual(await shaders(second), [shader(BLUE)]);
    await paste(app, shader(WHITE));
    assert.deepEqual(await shaders(app), [shader(BLUE), shader(WHITE)]);
    assert.deepEqual([...app.problems, ...second.problems], []);
  });

  test("with storage refused, the work outlasts a lost device and then WebGPU itself, and a crash offers it", async () => {
    await profile.context.addInitScript(() => {
      const refuse = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      Object.defineProperty(window, "localStorage", { get: refuse });
      // Only the first request for a device is granted.
      const { requestDevice } = GPUAdapter.prototype;
      GPUAdapter.prototype.requestDevice = async function (options) {
        if (window.device) throw new DOMException("No device.", "OperationError");
        return (window.device = await requestDevice.call(this, options));
      };
    });
    const app = await profile.open("#/sandbox");
    const { page } = app;
    await work(app, shader(RED));
    await page.evaluate(() => dispatchEvent(new Event("pagehide")));
    assert.match(await app.text(), /does not let whypixel store anything/);
    assert.match(await downloaded(app, () => app.click("Save my work as a file")), /Color \(1,0,0,1\)/);

    for (const backend of ["webgpu", "webgl2"]) {
      assert.equal(await page.evaluate(() => whypixel.backend()), backend);
      await page.evaluate(() => {
        const canvas = document.querySelector("canvas");
        canvas.dataset.old = "yes";
        if (whypixel.backend() === "webgpu") window.device.destroy();
        else canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
      });
      await recovered(app);
      assert.deepEqual(await middle(app), RED);
    }

    await paste(app, shader(BLUE));
    // eframe panics when it finds no clock.
    await page.evaluate(() => (window.performance = undefined));
    await page.mouse.move(500, 300);
    assert.match(await page.getByRole("alert").innerText(), /whypixel has stopped[^]*panicked/);
    assert.match(await downloaded(app, () => page.getByRole("button", { name: "Save my work" }).click()), /Color \(0,0,1,1\)/);
  });

  for (const fault of ["is lost twice", "refuses to draw"]) {
    test(`a WebGPU device that ${fault} gives way to WebGL2`, async () => {
      await profile.context.addInitScript(() => {
        const { requestDevice } = GPUAdapter.prototype;
        GPUAdapter.prototype.requestDevice = async function (options) {
          return (window.device = await requestDevice.call(this, options));
        };
        // The minute in which losses are counted does not run out on a slow machine.
        const now = performance.now.bind(performance);
        performance.now = () => now() / 100;
      });
      const app = await profile.open("#/sandbox");
      await work(app, shader(RED));
      for (const backend of fault === "is lost twice" ? ["webgpu", "webgl2"] : ["webgl2"]) {
        await app.page.evaluate((fault) => {
          document.querySelector("canvas").dataset.old = "yes";
          if (fault === "is lost twice") window.device.destroy();
          else window.device.createBuffer({ size: 4, usage: 0 });
        }, fault);
        await app.page.mouse.move(500, 300, { steps: 20 });
        await recovered(app);
        assert.deepEqual([await app.page.evaluate(() => whypixel.backend()), await middle(app)], [backend, RED]);
      }
    });
  }

  test("damaged and full storage are reported, and nothing in them is lost", async () => {
    const app = await profile.open("?embed");
    await app.page.evaluate(() => {
      localStorage.setItem("whypixel/sandbox/1", "{ half a sandb");
    });
    await app.page.goto(app.page.url().replace("?embed", "#/sandbox"));
    assert.match(await app.text(), /is damaged and was set aside/);
    await app.page.evaluate(() => {
      for (let size = 1 << 23; size > 0; size >>= 1) {
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch {}
      }
    });
    await work(app, shader(RED));
    assert.deepEqual(await shaders(app), []);
    assert.match(await app.text(), /Storage is full/);
    assert.match(await downloaded(app, () => app.click("Save my work as a file")), /half a sandb[^]*Color \(1,0,0,1\)/);
    await app.page.evaluate(() => Object.keys(localStorage).forEach((key) => key.startsWith("filler") && localStorage.removeItem(key)));
    assert.deepEqual(await shaders(app), [shader(RED)]);
    assert.doesNotMatch(await app.text(), /Storage is full/);
  });
});
