// Fingers on a phone, and the scrolling of a page that has the app embedded in it.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launch } from "./app.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
const HOST_PAGE = `<!doctype html><link rel="icon" href="icon.svg"><body style="height: 3000px; margin: 0">
  <iframe src="./?embed#/lesson/zwrite/last" style="margin-top: 300px; width: 390px; height: 500px; border: 0"></iframe>`;

let site;
before(async () => {
  const host = (request, response) => request.url === "/host" && response.writeHead(200, { "content-type": "text/html" }).end(HOST_PAGE);
  site = await launch("webgl2", { host });
});
after(() => site.close());

const centre = ([left, top, right, bottom]) => [(left + right) / 2, (top + bottom) / 2];

/** A finger that moves over several frames, and rests before it lifts so that nothing coasts. */
async function swipe(app, [x, y], [right, down]) {
  const screen = await app.page.context().newCDPSession(app.page);
  const touch = async (type, touchPoints) => {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await app.frame();
  };
  await touch("touchStart", [{ x, y }]);
  for (const part of [0.3, 0.6, 0.98, 0.99, 1]) await touch("touchMove", [{ x: x + right * part, y: y + down * part }]);
  await touch("touchEnd", []);
}

test("a scroll that starts on the picture or on a slider changes neither", async () => {
  const app = await site.open("", PHONE);
  const scene = (await app.find(/^Scene\./)).rect;
  await swipe(app, centre(scene), [10, -80]);
  assert.doesNotMatch(await app.text(), /Reset view/);
  assert.ok((await app.find(/^Scene\./)).rect[1] < scene[1] - 20, "the page has scrolled");

  await app.page.evaluate(() => whypixel.open("#/lesson/shadow-map/repair"));
  const slider = async () => (await app.settle()).findLast(({ role }) => role === "Slider").rect;
  const before = await slider();
  await swipe(app, centre(before), [10, -60]);
  assert.doesNotMatch(await app.text(), /Reset this step/);
  const scrolled = await slider();
  assert.ok(scrolled[1] < before[1] - 15, "the words have scrolled");
  await swipe(app, centre(scrolled), [-40, 5]);
  assert.match(await app.text(), /Reset this step/, "a sideways swipe moves the slider");
  assert.deepEqual(app.problems, []);
  await app.page.close();
});

test("an embed leaves the wheel and the finger to its host page until it is tapped", async () => {
  const app = await site.open("host", PHONE);
  app.document = app.page.frames()[1];
  await app.find("matches the GPU");
  const onScene = async () => [100, 400 - (await app.page.evaluate(() => scrollY))];

  await app.page.mouse.move(...(await onScene()));
  await app.page.mouse.wheel(0, 40);
  await app.page.waitForFunction(() => scrollY >= 40);
  await swipe(app, await onScene(), [0, 100]);
  await app.page.waitForFunction(() => scrollY === 0);

  const [x, y] = centre((await app.find(/^Unpin/)).rect);
  await app.page.touchscreen.tap(x, 300 + y);
  assert.doesNotMatch(await app.text(), /Unpin/, "the tap that wakes it is a tap too");
  await swipe(app, await onScene(), [0, -60]);
  await app.find("Reset view");
  assert.equal(await app.page.evaluate(() => scrollY), 0);
  assert.deepEqual(app.problems, []);
  await app.page.close();
});
