// Runs the Unity importer in a worker, for src/ui/platform/importer/web.rs. See docs/web.md.
// @ts-check
(() => {
  "use strict";

  /** Handing a file to a worker takes the page's thread a moment, so they go this many at a time. */
  const BATCH = 250;
  /** A wasm program never gives memory back, so a worker that has had no work for this long is ended. */
  const IDLE_MS = 60_000;

  /** @type {(value?: unknown) => void} */
  let noteUse;
  const used = new Promise((resolve) => (noteUse = resolve));

  /** The release is in each address, so that no cache answers with another's. */
  function addresses() {
    /** @param {string} ending */
    const program = (ending) => new URL(`whypixel-importer${ending}?release-${window.wasmBindings.release()}`, document.baseURI).href;
    const { src } = /** @type {HTMLScriptElement} */ (document.querySelector("#import-worker"));
    return { worker: src, script: program(".js"), wasm: program("_bg.wasm") };
  }

  /** A worker, and the files that it has been given. */
  class Session {
    worker = new Worker(addresses().worker);
    /** @type {Given[]} */
    given = [];
    /** @type {number | undefined} */
    idleTimer;
    /** @type {Promise<WorkerReply>} */
    loaded;

    constructor() {
      const { script, wasm } = addresses();
      this.loaded = this.send({ kind: "load", script, wasm, release: window.wasmBindings.release() });
      this.loaded.then(({ failed }) => failed || noteUse());
    }

    /**
     * @param {WorkerRequest} request
     * @param {(files: number) => void} [onProgress]
     * @returns {Promise<WorkerReply>}
     */
    send(request, onProgress) {
      return new Promise((resolve) => {
        this.worker.onmessage = ({ data }) => (typeof data === "number" ? onProgress?.(data) : resolve(data));
        this.worker.onmessageerror = () => resolve({ failed: { failure: "out-of-memory" } });
        this.worker.onerror = (event) => {
          event.preventDefault();
          resolve({ failed: { failure: request.kind === "load" ? "not-fetched" : "crashed" } });
        };
        this.worker.postMessage(request);
      });
    }

    /**
     * @param {Given[]} given It begins with those that the worker has.
     * @param {string | undefined} path
     * @param {AbortSignal} signal
     * @param {(files: number) => void} onProgress
     * @returns {Promise<WorkerReply>}
     */
    async ask(given, path, signal, onProgress) {
      for (const next of given.slice(this.given.length)) {
        // The program is fetched while the folder is listed.
        const files = await next.list(signal, onProgress);
        let reply = await this.loaded;
        for (let start = 0; start < files.length && !reply.failed; start += BATCH) {
          reply = await this.send({ kind: "files", files: files.slice(start, start + BATCH) });
        }
        if (!reply.failed) reply = await this.send({ kind: "add" });
        if (reply.failed) return reply;
        this.given.push(next);
      }
      return this.send({ kind: "ask", path }, onProgress);
    }
  }

  /** @type {Session | undefined} The last to have answered. A worker that failed is never used again. */
  let idle;

  function endIdle() {
    clearTimeout(idle?.idleTimer);
    idle?.worker.terminate();
    idle = undefined;
  }

  /**
   * @param {Given[]} given
   * @returns {Session}
   */
  function sessionFor(given) {
    if (!idle?.given.every((earlier, index) => earlier === given[index])) endIdle();
    const session = idle ?? new Session();
    clearTimeout(session.idleTimer);
    idle = undefined;
    return session;
  }

  /**
   * @param {Given[]} given
   * @param {string | undefined} path
   * @param {AbortSignal} signal
   * @param {(files: number) => void} onProgress
   * @returns {Promise<WorkerReply>}
   */
  async function attempt(given, path, signal, onProgress) {
    const session = sessionFor(given);
    const end = () => session.worker.terminate();
    signal.addEventListener("abort", end);
    const reply = await session.ask(given, path, signal, onProgress).catch((error) => {
      end();
      throw error;
    });
    signal.removeEventListener("abort", end);
    if (reply.failed || reply.unread) {
      end();
    } else {
      endIdle();
      idle = session;
      session.idleTimer = setTimeout(endIdle, IDLE_MS);
    }
    return reply;
  }

  /**
   * @param {Given[]} given
   * @param {string | undefined} path
   * @param {AbortSignal} signal
   * @param {(files: number) => void} onProgress
   * @returns {Promise<ImportAnswer | undefined>}
   */
  async function run(given, path, signal, onProgress) {
    let reply = await attempt(given, path, signal, onProgress);
    // A browser refuses a file that has been saved since it was listed.
    if (reply.unread && given.filter((each) => each.forget()).length) reply = await attempt(given, path, signal, onProgress);
    if (reply.failed?.failure === "refused" && reply.unread) throw { failure: "changed", path: reply.unread };
    if (reply.failed) throw reply.failed;
    return reply.answer;
  }

  window.whypixelImporter = Object.freeze({
    addresses,
    used,
    /** @type {WhypixelImporter["start"]} */
    start(given, path, onProgress) {
      const controller = new AbortController();
      return { answer: run(given, path, controller.signal, onProgress), cancel: () => controller.abort() };
    },
  });
})();
