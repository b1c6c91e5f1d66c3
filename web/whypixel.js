// Picks a graphics back end, starts the app, and offers `window.whypixel`. See docs/web.md.
// @ts-check
(() => {
  "use strict";

  /** @typedef {"webgpu" | "webgl2"} Backend */
  /**
   * The app, as src/ui/host/web exports it.
   * @typedef {object} Handle
   * @property {(address: string) => boolean} open
   * @property {() => void} stay
   * @property {(files: string) => object[]} load
   * @property {(x: number, y: number, size?: string, expect?: string) => Promise<object>} explain
   * @property {(size?: string) => Promise<object>} diagnose
   * @property {() => boolean} started
   * @property {() => boolean} loads_course
   * @property {() => boolean} save
   * @property {() => void} stop
   * @property {() => void} skip_surveys
   * @property {() => object[] | null} widgets
   */

  const switches = new URLSearchParams(location.search);
  // The picture that shows while the app loads is of the first screen.
  document.documentElement.classList.toggle("elsewhere", !/^#?\/*$/.test(location.hash));
  const locale = switches.get("lang") ?? chosenLanguage() ?? navigator.language;

  /** @returns {string | undefined} If storage is refused or damaged, it is the app that says so. */
  function chosenLanguage() {
    try {
      const { language } = switches.has("embed") ? {} : JSON.parse(localStorage.getItem(`${window.whypixelStorage.prefix()}settings`) ?? "{}");
      return typeof language === "string" ? language : undefined;
    } catch {
      return undefined;
    }
  }

  // These show before the app's own catalogue has loaded, or when it cannot.
  const words = locale.startsWith("zh")
    ? {
        lang: "zh-Hans",
        title: "这个像素为什么是这个颜色？",
        loading: "正在加载实时场景…",
        starting: "正在启动…",
        pages: { href: "pages/zh/index.html", textContent: "阅读图文版课程" },
        noGraphics: "这个浏览器既不支持 WebGPU，也不支持 WebGL2，whypixel 无法绘制。请开启硬件加速，或换用较新的浏览器。",
        failed: "whypixel 无法启动。请重新加载页面再试一次。",
      }
    : {
        lang: "en",
        title: "Why is this pixel this colour?",
        loading: "Loading the live scene…",
        starting: "Starting…",
        pages: {},
        noGraphics:
          "This browser offers neither WebGPU nor WebGL2, so whypixel cannot draw. Switch hardware acceleration on, or try a newer browser.",
        failed: "whypixel could not start. Reload the page to try again.",
      };

  /** @param {string} selector */
  const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

  /**
   * @param {string} name
   * @returns {Promise<Event>}
   */
  const next = (name) => new Promise((resolve) => addEventListener(name, resolve, { once: true }));

  /** @param {unknown} option */
  const asText = (option) => (option === undefined ? undefined : String(option));

  let triesWebGpu = switches.get("backend") !== "webgl2";

  /** @returns {Promise<Backend[]>} The back ends worth trying, best first. */
  async function backends() {
    /** @type {Backend[]} */
    const found = [];
    if (triesWebGpu && (await navigator.gpu?.requestAdapter().catch(() => null))) {
      found.push("webgpu");
    }
    return found.concat("webgl2");
  }

  const parts = window.whypixelParts;

  /** Fetches beside the first load what this visit needs from the start. */
  async function loadFirstParts() {
    await parts.loadKept();
    const forLanguage = words.lang === "en" ? undefined : parts.load("chinese");
    await Promise.all([parts.loadFor(location.hash), forLanguage, backends().then(([first]) => parts.load(first))]);
  }

  /** @type {Backend | undefined} */
  let backend;
  /** @type {Handle} */
  let app;
  /** @type {Promise<void> | undefined} The device may be lost even before the first frame. */
  let recovering;
  /** @type {number[]} When the graphics device was lost. */
  const losses = [];
  /** A device that is lost this often within a minute is given up on. */
  const MOST_LOSSES = 3;

  /** A canvas keeps the first kind of context it was asked for, so each attempt gets a new one. */
  async function startOnFirstBackend() {
    let failure;
    for (const candidate of await backends()) {
      if (candidate === "webgl2" && !document.createElement("canvas").getContext("webgl2")) break;
      await parts.load(candidate);
      const canvas = document.body.appendChild(document.createElement("canvas"));
      // eframe takes the keyboard as it starts, which an embed must leave with the page around it.
      document.body.inert = window !== window.top;
      try {
        const locales = [switches.get("lang") ?? undefined, navigator.language];
        const mode = [switches.has("present"), switches.has("embed")];
        app = await window.wasmBindings.Handle.start(canvas, candidate === "webgpu", ...locales, ...mode, location.hash);
        backend = candidate;
        // For this project's own tests, whose software GPU would spend most of its time on surveys.
        if ("_whypixelSkipsSurveys" in window) app.skip_surveys();
        const lost = new Promise((resolve) => canvas.addEventListener("webglcontextlost", resolve));
        Promise.race([lost, next("whypixel-lost")]).then((event) => setTimeout(recover, 0, canvas, event.detail === "faulty"));
        // iOS types curly quotes and dashes in a field that it checks the spelling of.
        for (const field of document.querySelectorAll("canvas + input")) {
          Object.entries({ spellcheck: "false", autocorrect: "off" }).forEach((pair) => field.setAttribute(...pair));
        }
        if (window === window.top) canvas.focus();
        return;
      } catch (error) {
        failure = error;
        canvas.remove();
      } finally {
        document.body.inert = false;
      }
    }
    throw failure ?? new Error(words.noGraphics);
  }

  /**
   * Starts the app again, with its work, on a new device. WebGPU gets one more try after a loss,
   * and none after it has failed to draw.
   * @param {HTMLCanvasElement} canvas
   * @param {boolean} isFaulty
   */
  function recover(canvas, isFaulty) {
    recovering = running = (async () => {
      app.stop();
      canvas.remove();
      losses.push(performance.now());
      const recent = losses.filter((then) => performance.now() - then < 60_000).length;
      if (backend === "webgpu" && (recent > 1 || isFaulty)) {
        [triesWebGpu, losses.length] = [false, 0];
      } else if (recent >= MOST_LOSSES) throw "";
      // A browser needs a moment to bring its graphics process back.
      await new Promise((resolve) => setTimeout(resolve, 500));
      await startOnFirstBackend();
    })();
    running.catch((error) => dispatchEvent(new CustomEvent("whypixel-given-up", { detail: String(error) })));
  }

  async function followAddress() {
    const address = location.hash;
    const isLoaded = await parts.loadFor(address).then(() => true, () => false);
    if (address !== location.hash) return;
    if (isLoaded) app.open(address);
    else app.stay();
  }

  async function start() {
    const loaded = Promise.race([next("TrunkApplicationStarted"), next("whypixel-failure")]);
    const partsLoaded = loadFirstParts();
    // Its failure is reported below, once there is a page to report it on.
    partsLoaded.catch(() => {});
    addEventListener("whypixel-progress", (event) => {
      const { current, total } = /** @type {CustomEvent} */ (event).detail;
      if (total) document.querySelector("#progress")?.setAttribute("value", String(current / total));
    });
    await new Promise((resolve) => {
      document.addEventListener("readystatechange", resolve, { once: true });
    });
    document.documentElement.lang = words.lang;
    element("h1").textContent = words.title;
    element("#status").textContent = element("#fetching").ariaLabel = words.loading;
    for (const link of document.querySelectorAll("a.pages")) Object.assign(link, words.pages);

    const outcome = /** @type {CustomEvent} */ (await loaded);
    if (outcome.type === "whypixel-failure") throw outcome.detail;
    await partsLoaded;
    element("#status").textContent = words.starting;
    await startOnFirstBackend();
    // Back and Forward between two courses change the switches, and perhaps not the hash.
    for (const name of ["hashchange", "popstate"]) addEventListener(name, () => running.then(followAddress));
    // The browser's own find could see nothing in a canvas, and the editor has one.
    addEventListener("keydown", (event) => (event.ctrlKey || event.metaKey) && event.key === "f" && event.preventDefault(), true);
    addEventListener("pagehide", () => app.save());
    document.addEventListener("visibilitychange", () => app.save());
    addEventListener("beforeunload", (event) => {
      if (!app.save()) event.preventDefault();
    });
    app.open(location.hash);
    // A hidden tab draws no frames, and a script there should not have to wait for one.
    do {
      await new Promise((resolve) => setTimeout(resolve, 20));
      await recovering;
    } while (!app.started() && !document.hidden);
    element("#loading").hidden = true;
    element("#skip").hidden = switches.has("embed");
  }

  /** Kept once the app runs, and again each time that it has recovered. */
  let running = start();

  /** Kept once the app runs and no course is on its way. It does not wait for a student to agree to a host. */
  async function withCourse() {
    for (await running; app.loads_course(); await running) await new Promise((resolve) => setTimeout(resolve, 20));
  }

  const ready = withCourse();
  ready.catch((error) => {
    element("#status").textContent = error?.message === words.noGraphics ? error.message : `${words.failed} (${error})`;
    element("#loading").classList.add("failed");
  });

  window.whypixel = Object.freeze({
    ready,
    backend: () => backend,

    /** @param {string} route Such as "#/lesson/zwrite/2". */
    async open(route) {
      await withCourse();
      const address = `#/${String(route).replace(/^#?\/?/, "")}`;
      await parts.loadFor(address);
      location.hash = address;
      if (!app.open(address)) throw new Error(`There is nothing at ${address}.`);
    },

    /** @param {Record<string, string>} files Texts by file name. */
    async load(files) {
      await Promise.all([withCourse(), parts.load("rest")]);
      return { diagnostics: app.load(JSON.stringify(files)) };
    },

    /**
     * @param {number} x
     * @param {number} y
     * @param {{ size?: string, expect?: string }} [options]
     */
    async explain(x, y, options = {}) {
      await withCourse();
      if (![x, y].every((part) => Number.isInteger(part) && part >= 0 && part < 2 ** 32)) {
        throw new RangeError(`${x},${y} is not a pixel.`);
      }
      if (options.expect !== undefined) await parts.load("rest");
      return app.explain(x, y, asText(options.size), asText(options.expect));
    },

    /** @param {{ size?: string }} [options] */
    async diagnose(options = {}) {
      await Promise.all([withCourse(), parts.load("rest")]);
      return app.diagnose(asText(options.size));
    },

    /** For this project's own tests; it may change. */
    _widgets: () => running.then(() => app.widgets()),
  });
})();
