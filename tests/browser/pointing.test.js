// The mouse and the keyboard, with real presses and releases.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launch } from "./app.js";

const STEP = "#/lesson/zwrite/last";
const LOST = /The pin is out of the picture/;

let site;
let app;
before(async () => {
  site = await launch("webgl2");
  app = await site.open(STEP, { viewport: { width: 1500, height: 520 } });
});
after(() => site.close());

test("a click on the timeline stops the frame, and a second lets it go", async () => {
  await app.click("Event 7: Glass");
  assert.doesNotMatch(await app.text(), /Wall, passed/);
  await app.find("Whole frame");
  await app.click("Event 7: Glass");
  assert.match(await app.text(), /Wall, passed/);
});

test("a pin on the frozen half reads the frozen frame, and a new shape makes no difference", async () => {
  await app.click(/^Freeze this picture/);
  await app.click("Event 7: Glass");
  const [left, top, right, bottom] = (await app.find(/^Scene\./)).rect;
  await app.clickAt((left + right) / 2 - 20, (top + bottom) / 2);
  assert.match(await app.text(), /in the frozen picture[^]*Wall, passed/);
  await app.clickAt((left + right) / 2 + 20, (top + bottom) / 2);
  assert.doesNotMatch(await app.text(), /in the frozen picture|Wall, passed/);

  await app.click("Whole frame");
  // With no pin there is no loupe over the picture.
  await app.click(/^Unpin/);
  await app.click("Difference");
  await app.page.mouse.move(5, 5);
  await app.page.setViewportSize({ width: 1050, height: 600 });
  const { data } = await app.picture();
  assert.ok(data.every((byte, at) => byte === (at % 4 === 3 ? 255 : 0)), "the difference is black");
  await app.click("Stop comparing");
});

test("a pin that a narrower picture crops away has no history until it is back", async () => {
  await app.page.setViewportSize({ width: 1500, height: 520 });
  const [left, top] = (await app.find(/^Scene\./)).rect;
  await app.clickAt(left + 10, top + 60);
  const pixel = (await app.find(/^Pixel \d/)).label;
  await app.page.mouse.move(5, 5);
  await app.page.setViewportSize({ width: 1050, height: 520 });
  assert.match(await app.text(), LOST);
  assert.doesNotMatch(await app.text(), /matches the GPU/);
  await app.page.locator("#announcement").filter({ hasText: LOST }).waitFor();
  await app.page.setViewportSize({ width: 1500, height: 520 });
  await app.find(pixel);
});

test("Ctrl+F opens the search, and the mouse's Back button and Alt+Left are the browser's", async () => {
  await app.page.keyboard.press("Control+f");
  await app.page.waitForURL(/#\/search$/);
  await app.settle();

  const mouse = await app.page.context().newCDPSession(app.page);
  const back = { x: 20, y: 300, button: "back", clickCount: 1 };
  await mouse.send("Input.dispatchMouseEvent", { ...back, type: "mousePressed" });
  await app.frame();
  await mouse.send("Input.dispatchMouseEvent", { ...back, type: "mouseReleased" });
  await app.page.waitForURL((url) => url.hash === STEP);
  await app.settle();

  // A browser without a window has no shortcuts, so this asks whether the page cancels the key.
  const isCancelled = (altKey) =>
    app.page.locator("canvas").evaluate((canvas, altKey) => {
      canvas.focus();
      return !canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", altKey, bubbles: true, cancelable: true }));
    }, altKey);
  assert.deepEqual([await isCancelled(true), await isCancelled(false)], [false, true]);
  assert.deepEqual(app.problems, []);
});
