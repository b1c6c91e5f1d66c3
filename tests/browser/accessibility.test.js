// The course through Chromium's own accessibility tree, with no mouse. The words come from lessons/zwrite.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { launch } from "./app.js";
import { Reader, wordsOf } from "./reader.js";

const SHIELD = readFileSync(new URL("../../lessons/zwrite/bubble.shader", import.meta.url), "utf8");
const HOST = `<link rel="icon" href="icon.svg"><input aria-label="Notes"><iframe width="900" height="450"></iframe><button>After</button>
  <script>document.querySelector("input").focus(); document.querySelector("iframe").src = "./?embed#/lesson/zwrite/last"</script>`;

let site, profile, app, reader;
before(async () => {
  const host = (request, response) => request.url === "/host" && response.writeHead(200, { "content-type": "text/html" }).end(HOST);
  site = await launch("webgl2", { host });
  profile = await site.profile();
  app = await profile.open("#/lesson/zwrite/hole");
  reader = await Reader.of(app);
});
afterEach(() => assert.deepEqual(app.problems, []));
after(() => site.close());

const lesson = async () => wordsOf(await reader.find("region", "Lesson"));
const pinOf = (said) => said.at(-1).match(/Pixel (\d+), (\d+)/).slice(1).map(Number);
const editor = () => app.page.evaluate(() => ["value", "selectionStart", "selectionEnd"].map((name) => document.activeElement[name]));

test("a step is read in order, and its open prediction gives nothing away", async () => {
  assert.equal((await reader.find("heading", "A hole in the wall")).states.level, 1);
  assert.match(await lesson(), /This wall has no hole in it\. Yet through the glass you see grass and sky\.Every pixel.*What shows in the window\?/s);
  assert.doesNotMatch(JSON.stringify(await reader.tree()), /still stores its depth|wall is rejected|Hidden by|Wall, rejected/);
  assert.equal(await app.page.locator("#announcement").textContent(), "");
});

test("a wrong answer is explained, and the keyboard goes to its verdict", async () => {
  await reader.tabTo("button", "A. The bricks");
  await reader.press("Enter");
  assert.equal(wordsOf(await reader.focused()), "Not quite.");
  assert.match(await lesson(), /Opacity changes only the colour.*Even invisible glass stores its depth/s);
  assert.equal((await reader.hears(/Wall: Hidden by the depth of Glass/)).length, 1);
});

test("a slider takes one step for each key, and keeps its element", async () => {
  const slider = await reader.tabTo("slider", /opacity/i);
  await reader.press("End");
  assert.equal((await reader.focused()).value, 1);
  await reader.press("ArrowLeft");
  const moved = await reader.focused();
  // The lesson's control has steps of 0.05.
  assert.deepEqual([moved.element, moved.states.valuetext], [slider.element, "0.95"]);
});

test("the pin moves by a pixel, and its history is a list in draw order", async () => {
  await reader.tabTo("application", /^Scene/);
  const [x, y] = pinOf([(await reader.find("StaticText", /^Pixel \d+, \d+ is/)).name]);
  await reader.press("ArrowRight");
  assert.deepEqual(pinOf(await reader.hears(new RegExp(`^Pixel ${x + 1},`))), [x + 1, y]);
  assert.match(wordsOf(await reader.find("list", "History, in draw order")), /Glass, passed.*Wall, rejected/s);
});

test("the next step starts at its title, and takes a right answer and a choice", async () => {
  await reader.press("PageDown");
  assert.equal((await reader.focused()).name, "A tempting fix");
  await reader.tabTo("button", "C. Those, and the robot too");
  await reader.press("Space");
  assert.equal(wordsOf(await reader.focused()), "Right.");
  await reader.find("radiogroup", "Wall's ZTest");
  assert.equal((await reader.tabTo("radio", "LEqual")).states.checked, "false");
  await reader.press("Space");
  assert.equal((await reader.focused()).states.checked, "true");
});

test("a challenge is solved in the editor, which Tab leaves after Esc", async () => {
  const { keyboard } = app.page;
  await app.page.evaluate(() => whypixel.open("#/lesson/zwrite/challenge"));
  await app.settle();
  await reader.tabTo("button", "Check my fix");
  await reader.press("Enter");
  await reader.hears(/Not yet/);
  await reader.tabTo("button", "Edit the source", "Shift+Tab");
  await reader.press("Enter");
  assert.equal((await reader.tabTo("textbox", "Source of bubble.shader")).value, SHIELD);

  // The queue is on line 11, after 26 characters, and ZWrite is five lines below.
  await reader.press("Control+Home", ...Array(10).fill("ArrowDown"), ...Array(26).fill("ArrowRight"), ...Array(8).fill("Shift+ArrowRight"));
  await keyboard.type("Transparent");
  await reader.press(...Array(5).fill("ArrowDown"), "End", "Backspace");
  // With no wait for the app, which indents the new line itself.
  await keyboard.type("ff\n// 😀");
  await app.settle();
  await reader.session.send("Input.imeSetComposition", { text: "shen", selectionStart: 4, selectionEnd: 4 });
  await app.settle();
  await keyboard.insertText("深");
  await reader.press("Tab");
  const typed = `ZWrite Off\n${" ".repeat(12)}// 😀深\t`;
  const mended = SHIELD.replace("Geometry", "Transparent").replace("ZWrite On", typed);
  const caret = mended.indexOf(typed) + typed.length;
  assert.deepEqual(await editor(), [mended, caret, caret]);

  await reader.press("Escape");
  await reader.tabTo("button", "Check my fix");
  await reader.press("Enter");
  await reader.hears(/^Solved\./m);
});

test("browse mode presses, sets values and selects with no key", async () => {
  const source = await reader.find("textbox", /^Source/);
  await reader.act(source, (field) => (field.focus(), field.setSelectionRange(5, 16)));
  await app.page.keyboard.insertText("clear");
  await app.settle();
  assert.match((await editor())[0], /^\/\/ A clear shield/);
  await reader.act(await reader.find("button", "Undo"), (button) => button.click());
  assert.match((await reader.find("textbox", /^Source/)).value, /^\/\/ A see-through shield/);
  await reader.act(source, (field) => {
    field.value = field.value.replace("ZTest LEqual", "ZTest Always");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  await reader.act(await reader.find("button", "Done"), (button) => button.click());
  assert.equal((await reader.find("radio", "Always")).states.checked, "true");

  await reader.act(await reader.find("link", /^Step 1/), (link) => link.click());
  const slider = await reader.find("slider", /opacity/i);
  await reader.act(slider, (range) => {
    range.value = 0.25;
    range.dispatchEvent(new Event("input", { bubbles: true }));
  });
  assert.equal((await reader.find("slider", /opacity/i)).states.valuetext, "0.25");
});

test("an element lies over its control, and the tree is there again after a lost device", async () => {
  const { rect } = await app.find("Edit the source");
  const box = await reader.act(await reader.find("button", "Edit the source"), (button) => button.getBoundingClientRect().toJSON());
  assert.deepEqual([box.left, box.top, box.right, box.bottom], rect.map(Math.round));

  await app.page.evaluate(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await reader.hears(/has been started again/);
  assert.equal((await reader.all("main")).length, 1);
  await reader.press("PageDown");
  assert.equal((await reader.focused()).name, "A tempting fix");
});

test("a swaying scene changes nothing in the page", async () => {
  await app.page.evaluate(() => whypixel.open("#/"));
  await app.settle();
  const changes = await app.page.evaluate(async () => {
    const frames = async (count) => count && new Promise(requestAnimationFrame).then(() => frames(count - 1));
    // What an input sets going is given half a second and ten frames.
    await new Promise((resolve) => setTimeout(resolve, 600));
    await frames(15);
    let count = 0;
    new MutationObserver((records) => (count += records.length)).observe(document.querySelector("#mirror"), { subtree: true, childList: true, attributes: true });
    await frames(15);
    return count;
  });
  assert.equal(changes, 0);
  await app.page.close();
});

test("an embed leaves the keyboard with its host, and Tab goes through it and out", async () => {
  app = await profile.open("host");
  const { page } = app;
  await page.frameLocator("iframe").getByRole("main").getByRole("application").waitFor();
  app.document = page.frames()[1];
  await app.settle();
  const holder = () => page.evaluate(() => document.activeElement.localName);
  const visited = [await holder()];
  for (let presses = 0; presses < 100 && visited.at(-1) !== "button"; presses++) {
    await page.keyboard.press("Tab");
    visited.push(await holder());
  }
  assert.deepEqual([...new Set(visited)], ["input", "iframe", "button"]);
  await app.settle();
  assert.equal(await holder(), "button");
});
