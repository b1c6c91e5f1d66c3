// Fetches the parts of the program that the first load leaves out. web/split makes them, and
// src/ui/platform/parts.rs asks for them.
// @ts-check
(() => {
  "use strict";

  /** A class that starts together should have its first pictures before anyone fetches ahead. */
  const FETCH_AHEAD_AFTER_MS = 10_000;
  /** The app asks in every frame, so a fetch that has failed is not repeated sooner than this. */
  const RETRY_AFTER_MS = 2000;

  const isEmbedded = new URLSearchParams(location.search).has("embed");

  /** @type {Promise<WebAssembly.Exports>} */
  const started = new Promise((resolve) => {
    addEventListener("TrunkApplicationStarted", (event) => resolve((first = /** @type {CustomEvent} */ (event).detail.wasm)));
  });
  /** @type {WebAssembly.Exports} */
  let first;

  class Part {
    isHere = false;
    /** Whether the user is waiting for it. */
    isAwaited = false;
    failedAt = -Infinity;
    /** @type {Promise<void> | undefined} */
    loading;

    /**
     * @param {string} name
     * @param {string} file
     */
    constructor(name, file) {
      this.name = name;
      this.address = new URL(file, document.baseURI).href;
    }

    load() {
      return (this.loading ??= this.fetch().finally(() => {
        if (!this.isHere) [this.loading, this.failedAt] = [undefined, performance.now()];
        this.isAwaited = false;
        showProgress();
      }));
    }

    /** The copy that offline.js has kept. The address has a hash, so it is never outdated. */
    async kept() {
      return isEmbedded ? undefined : globalThis.caches?.match(this.address).catch(() => undefined);
    }

    async fetch() {
      if (this.isHere) return;
      const response = (await this.kept()) ?? (await fetch(this.address));
      if (!response.ok) throw new Error(`${this.address}: ${response.status}`);
      const module = await WebAssembly.compile(await response.arrayBuffer());
      await WebAssembly.instantiate(module, { first: await started });
      this.isHere = true;
    }

    /** For a call that cannot wait. Only text can be fetched on the spot, so each byte comes as a character. */
    loadNow() {
      const request = new XMLHttpRequest();
      request.open("GET", this.address, false);
      request.overrideMimeType("text/plain; charset=x-user-defined");
      request.send();
      if (request.status !== 200) throw new Error(`${this.address}: ${request.status}`);
      const text = request.responseText;
      const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
      new WebAssembly.Instance(new WebAssembly.Module(bytes), { first });
      this.isHere = true;
    }
  }

  /** @type {[string, string][]} A site that is built without `--release` has none. */
  const listed = JSON.parse(document.querySelector("#parts")?.textContent ?? "[]");
  const parts = listed.map(([name, file]) => new Part(name, file));
  /** @param {string} name */
  const named = (name) => parts.find((part) => part.name === name);

  function showProgress() {
    document.querySelector("#fetching")?.toggleAttribute("hidden", !parts.some((part) => part.isAwaited && !part.isHere));
  }

  /** @param {Part} part */
  function waitFor(part) {
    part.isAwaited = true;
    showProgress();
    return part.load();
  }

  /** @type {WhypixelParts["load"]} */
  async function load(...names) {
    await Promise.all(parts.filter((part) => names.includes(part.name)).map(waitFor));
  }

  /** Each lesson is in the part of all lessons, and also in one of its own, which src/build.rs names. */
  const LESSON = "folder_";
  const wholeProgram = parts.filter((part) => !part.name.startsWith(LESSON));
  /** The page loads the part for WebGL2 as it picks a back end. */
  const wanted = wholeProgram.filter((part) => part.name !== "webgl2");

  /** @param {string} address */
  function loadLesson(address) {
    const id = address.match(/^#?\/*lesson\/([^/]+)/)?.[1].replace(/[^A-Za-z0-9]/g, "_");
    if (!id || named("lessons")?.isHere) return load("lessons");
    return load(`${LESSON}${id}`);
  }

  window.whypixelParts = Object.freeze({
    addresses: () => wholeProgram.map((part) => part.address),
    load,

    /** @type {WhypixelParts["loadKept"]} */
    async loadKept() {
      await Promise.all(wanted.map(async (part) => (await part.kept()) && part.load()));
    },

    /** @type {WhypixelParts["loadFor"]} */
    async loadFor(address) {
      if (wanted.every((part) => part.isHere)) return;
      // Only the program can tell what a lesson's step needs, but these pages need not wait for it to.
      const isOurLesson = /^#?\/*(lesson\/|$)/.test(address) && !/[?&](stored-)?course=/.test(location.search);
      await Promise.all([isOurLesson ? loadLesson(address) : load("chinese", "lessons", "rest"), started]);
      await load(...window.wasmBindings.partsFor(address));
    },

    /** @type {WhypixelParts["ask"]} */
    ask(name, showsProgress) {
      const part = named(name);
      if (!part || part.isHere) return "here";
      if (performance.now() < part.failedAt + RETRY_AFTER_MS) return "failed";
      (showsProgress ? waitFor(part) : part.load()).catch(() => {});
      return "coming";
    },

    /** @type {WhypixelParts["loadNow"]} */
    loadNow(index) {
      try {
        performance.mark(`whypixel held for ${parts[index].name}`, { detail: new Error().stack });
        parts[index].loadNow();
      } catch (error) {
        // The app cannot go on from the middle of a call.
        dispatchEvent(new CustomEvent("whypixel-incomplete", { detail: String(error) }));
        throw error;
      }
    },

    /** @type {WhypixelParts["fetchAhead"]} */
    async fetchAhead() {
      if (parts.length) await new Promise((resolve) => setTimeout(resolve, FETCH_AHEAD_AFTER_MS));
      for (;;) {
        try {
          return void (await Promise.all(wanted.map((part) => part.load())));
        } catch {
          await new Promise((resolve) => addEventListener("online", resolve, { once: true }));
        }
      }
    },
  });
})();
