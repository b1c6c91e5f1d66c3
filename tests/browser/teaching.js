// A teacher's side of the tests: a packed lesson, a school's server, and the marks.
// @ts-check

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { PNG } from "pngjs";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** The command line, where tests/run has built it. */
const PROGRAM = process.env.WHYPIXEL_PROGRAM ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/whypixel");

/** The colour of the lesson's image, which nothing else on screen has. */
export const FIGURE = [255, 0, 255];
export const MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script>";

/** @param {string[]} args */
export const whypixel = (...args) => execFileSync(PROGRAM, ["--lang", "en", ...args], { encoding: "utf8" });

export class Teacher {
  folder = mkdtempSync(join(tmpdir(), "whypixel-"));
  course = join(this.folder, "course.zip");

  /**
   * Packs the stored lesson, in a folder with a space and Chinese in its name, with an image and `more` at its end.
   * @param {string} [more]
   * @returns {Buffer}
   */
  pack(more = "") {
    const lessons = join(this.folder, "lessons");
    const lesson = join(lessons, "玻璃 1");
    cpSync(join(ROOT, "tests/stored/1/lesson"), lesson, { recursive: true });
    const figure = new PNG({ width: 120, height: 40 });
    figure.data.fill(Buffer.from([...FIGURE, 255]));
    writeFileSync(join(lesson, "figure.png"), PNG.sync.write(figure));
    const prose = readFileSync(join(lesson, "en.md"), "utf8");
    const opening = `{#hole}\n\n![A magenta bar](figure.png)\n\n${MARKUP.replaceAll("<", "\\<")}`;
    writeFileSync(join(lesson, "en.md"), prose.replace("{#hole}", opening));
    appendFileSync(join(lesson, "en.md"), `\n${more}\n`);
    writeFileSync(join(lessons, "course.toml"), `id = "week-1"\ntitle = "Week 1 ${MARKUP}"\n`);
    whypixel("pack", lessons, "-o", this.course);
    return readFileSync(this.course);
  }

  close() {
    rmSync(this.folder, { recursive: true });
  }
}

/**
 * Another host than the site's.
 * @param {import("node:http").RequestListener} answer
 */
export async function serve(answer) {
  const server = createServer((request, response) => {
    host.requests.push(request);
    answer(request, response);
  });
  const host = {
    name: "",
    /** @type {import("node:http").IncomingMessage[]} */
    requests: [],
    /** Even one that carries no request would tell the host of the student. */
    connections: 0,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  server.on("connection", () => host.connections++);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  host.name = `127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
  return host;
}
