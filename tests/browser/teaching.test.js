// A packed lesson from its address to its marks, and the ways in which an address can fail.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { PNG } from "pngjs";
import { launch } from "./app.js";
import { violations } from "./reader.js";
import { FIGURE, MARKUP, serve, Teacher, whypixel as run } from "./teaching.js";
import { drop, until } from "./work.js";

const CORS = { "access-control-allow-origin": "*" };
const REPAIR = "#/lesson/玻璃 1/repair";

const teacher = new Teacher();
/** @type {Buffer | undefined} With none, the school's server is down. */
let course;
let site, school, elsewhere;

/** The site and the school both answer so. */
function answer(request, response) {
  const [path] = request.url.split("?");
  if (path === "/course.zip") return course ? response.writeHead(200, CORS).end(course) : request.socket.destroy();
  if (path === "/private.zip") return response.end(course);
  if (path === "/missing.zip") return response.writeHead(404, CORS).end();
  if (path === "/page.zip") return response.writeHead(200, CORS).end("<!doctype html><title>Sign in</title>");
  if (path === "/half.zip") return response.writeHead(200, CORS).end(course.subarray(0, course.length / 2));
  if (path === "/moved.zip") return response.writeHead(302, { ...CORS, location: `http://${elsewhere.name}/course.zip` }).end();
  if (path === "/slow.zip") {
    // A byte a second keeps it from being given up on, however slowly the test runs.
    const trickle = setInterval(() => response.write("."), 1000);
    response.writeHead(200, { ...CORS, "content-length": 2_000_000 }).write(Buffer.alloc(1_000_000));
    return response.on("close", () => clearInterval(trickle));
  }
  if (path !== "/endless.zip") return false;
  const more = () => response.write(Buffer.alloc(1 << 22));
  response.writeHead(200, CORS).on("drain", more);
  return more() || true;
}

before(async () => {
  course = teacher.pack();
  [site, school, elsewhere] = await Promise.all([launch("webgl2", { host: answer }), serve(answer), serve(answer)]);
});

after(async () => {
  await site.close();
  [school, elsewhere, teacher].forEach((each) => each.close());
});

/** As Back and Forward do, which is far quicker than loading the page again. */
async function turnTo(app, address) {
  await app.page.evaluate((address) => {
    history.pushState(null, "", `?${new URLSearchParams({ course: address })}#/`);
    dispatchEvent(new PopStateEvent("popstate"));
  }, address);
}

test("a packed lesson goes from its address to a hand-in that is marked", async () => {
  const profile = await site.profile();
  await profile.context.addCookies([{ name: "student", value: "a", url: `http://${school.name}` }]);
  const app = await profile.open(`?course=http://school.example@${school.name}/course.zip#/lesson/玻璃 1/hole`);
  app.page.on("dialog", (dialog) => app.problems.push(dialog.message()));
  await app.page.setViewportSize({ width: 1093, height: 800 });
  await app.find(school.name);
  assert.doesNotMatch(await app.text(), /school\.example/);
  assert.deepEqual(await violations(app.page), []);
  assert.equal(school.connections, 0);

  await app.click("Fetch the course");
  await until(app, /^A hole in the wall/);
  assert.deepEqual(school.requests.map(({ method, headers }) => [method, headers.cookie, headers.referer, headers.authorization]), [["GET", undefined, undefined, undefined]]);
  await app.find(MARKUP);
  const [left, top, , bottom] = (await app.find(/A magenta bar/)).rect;
  const clip = { x: left + 20, y: (top + bottom) / 2, width: 4, height: 4 };
  assert.deepEqual([...PNG.sync.read(await app.page.screenshot({ clip })).data.subarray(0, 3)], FIGURE);
  // 40% of red over the green background, since the wall is hidden.
  const { color } = await app.page.evaluate(() => whypixel.explain(32, 32, { size: "64x64" }));
  assert.deepEqual(color.slice(0, 3).map((channel) => Math.round(channel * 255)), [102, 153, 0]);

  await app.click(/^B\. /);
  await app.page.keyboard.press("PageDown");
  await app.click("Off");
  await app.click("Check my fix");
  assert.match(await app.text(), /Solved\./);

  course = teacher.pack("A correction.");
  await app.page.reload();
  assert.match(await app.text(), /A correction\./);
  assert.equal(decodeURI(new URL(app.page.url()).hash), REPAIR);

  const stored = course;
  course = undefined;
  await app.page.reload();
  assert.match(await app.text(), /your stored copy of the course[^]*A correction\./);
  course = stored;

  await app.click("Hand in");
  assert.match(await app.text(), /^Repair it: solved$/m);
  assert.deepEqual(await violations(app.page), []);
  await app.page.keyboard.type("=A ");
  await app.page.keyboard.insertText("学生");
  await app.settle();
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.page.keyboard.press("Enter")]);
  const handIn = join(teacher.folder, "hand-in.json");
  await download.saveAs(handIn);
  const [marks] = JSON.parse(run("grade", teacher.course, handIn, "--json")).hand_ins;
  assert.deepEqual([marks.student, marks.solved, marks.challenges[0].status], ["=A 学生", 1, "solved"]);

  await app.find(`Week 1 ${MARKUP}`);
  assert.equal(await app.page.title(), `Week 1 ${MARKUP} · whypixel`);
  assert.equal(await app.page.locator("img[src=x]").count(), 0);
  await app.click("Go to the built-in course");
  assert.equal(new URL(app.page.url()).search, "");
  await app.page.goBack();
  await app.find(`Week 1 ${MARKUP}`);
  assert.deepEqual(app.problems.filter((problem) => !problem.includes(school.name) && !problem.includes("ERR_EMPTY_RESPONSE")), []);
  await profile.context.close();
});

test("an address that fails says why, and no redirect reaches another host", async () => {
  const app = await site.open(`?course=//${elsewhere.name}/course.zip#/glossary`);
  await app.click("Do not fetch it");
  await app.find("Why is this pixel this colour?");
  await app.page.evaluate(() => whypixel.open("#/glossary"));

  await turnTo(app, `\\\\${elsewhere.name}\\course.zip`);
  await until(app, new RegExp(`^${elsewhere.name}$`));
  for (const [address, words] of [
    ["javascript:alert(1)", /does not give a web address/],
    ["moved.zip", /sent the request on to another site/],
    ["missing.zip", /no file at that address \(404\)/],
    ["page.zip", /gives a web page/],
    ["half.zip", /damaged, cut short/],
    ["endless.zip", /larger than 67\.1 MB/],
    ["slow.zip", /^1\.0 MB of 2\.0 MB$/],
  ]) {
    await turnTo(app, address);
    await until(app, words);
  }
  await app.click("Cancel");
  assert.equal(new URL(app.page.url()).search, "");
  for (const [file, words] of [["moved.zip", /on to another address/], ["private.zip", /CORS/]]) {
    await turnTo(app, `http://${school.name}/${file}`);
    await app.click("Fetch the course");
    await until(app, words);
  }
  assert.equal(elsewhere.connections, 0);

  await drop(app, { "Week 1.zip": course });
  await until(app, /^Week 1 /);
  await app.page.evaluate((address) => whypixel.open(address), REPAIR);
  await app.page.reload();
  assert.match(await app.text(), /Repair it/);
  await app.page.close();
});

test("an embed opens a course of its own site at once, and stores nothing", async () => {
  const app = await site.open("?embed&course=course.zip");
  const names = await app.page.evaluate(async () => {
    await whypixel.ready;
    return (await whypixel.explain(32, 32, { size: "64x64" })).fragments.map(({ object }) => object);
  });
  assert.deepEqual(names, ["Glass", "Wall"]);
  const stored = await app.page.evaluate(async () => {
    dispatchEvent(new Event("pagehide"));
    return [localStorage.length, sessionStorage.length, (await indexedDB.databases()).length, (await caches.keys()).length];
  });
  assert.deepEqual(stored, [0, 0, 0, 0]);
  assert.deepEqual(app.problems, []);
  await app.page.close();
});
