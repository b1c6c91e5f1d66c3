// The worker that importer.js starts. It holds the user's files, and reads them as src/worker.rs asks.
// @ts-check
/* global FileReaderSync, importScripts, wasm_bindgen */
(() => {
  "use strict";

  /** How often the page hears how many files have been read. */
  const PROGRESS_MS = 100;

  /** @type {WasmImporter} */
  let importer;
  /** @type {ListedFile[]} The program knows each by its index. */
  const files = [];
  /** How many of them the program has been told of. */
  let added = 0;
  /** What has happened since the last request came. */
  let turn = newTurn();

  function newTurn() {
    return { reads: 0, toldAt: 0, hasPanicked: false, unread: /** @type {string | undefined} */ (undefined) };
  }

  /**
   * @template T
   * @param {number} number
   * @param {(file: File) => T} use
   * @returns {T}
   */
  function withFile(number, use) {
    const [path, file] = files[number];
    try {
      if (!(file instanceof File)) throw file;
      return use(file);
    } catch (error) {
      turn.unread ??= path;
      throw error;
    }
  }

  const forProgram = {
    /** @param {number} number */
    size: (number) => withFile(number, (file) => file.size),

    /**
     * @param {number} number
     * @param {number} start
     * @param {number} end
     */
    read(number, start, end) {
      turn.reads += 1;
      if (performance.now() > turn.toldAt + PROGRESS_MS) {
        turn.toldAt = performance.now();
        postMessage(turn.reads);
      }
      // The size of a file that has gone is 0, and only reading all of it shows the fault.
      const part = (/** @type {File} */ file) => (start === 0 && end >= file.size ? file : file.slice(start, end));
      return withFile(number, (file) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(part(file))));
    },

    /** @param {string} message */
    panicked(message) {
      turn.hasPanicked = true;
      console.error(message);
    },
  };
  Object.assign(self, { whypixelWorker: forProgram });

  /**
   * @param {{ script: string, wasm: string, release: string }} program
   * @returns {Promise<WorkerReply>}
   */
  async function load({ script, wasm, release }) {
    try {
      importScripts(script);
      await wasm_bindgen({ module_or_path: await fetch(wasm) });
    } catch {
      return { failed: { failure: "not-fetched" } };
    }
    if (wasm_bindgen.release() !== release) return { failed: { failure: "other-release" } };
    importer = new wasm_bindgen.Importer();
    return {};
  }

  /**
   * @param {WorkerRequest} request
   * @returns {Promise<WorkerReply>}
   */
  async function serve(request) {
    switch (request.kind) {
      case "load":
        return load(request);
      case "files":
        files.push(...request.files);
        return {};
      case "add":
        importer.add(files.slice(added).map(([path]) => path), added);
        added = files.length;
        return {};
      case "ask":
        return { answer: request.path === undefined ? importer.choices() : importer.convert(request.path) };
    }
  }

  /**
   * @param {unknown} error
   * @returns {ImportFailure}
   */
  function failureOf(error) {
    if (typeof error === "string") return { failure: "refused", message: JSON.parse(error) };
    console.error(error);
    // Rust ends a program that is refused memory as it does one that panics, but with no message.
    const isAbort = error instanceof WebAssembly.RuntimeError && /unreachable/i.test(error.message);
    const isOutOfMemory = isAbort ? !turn.hasPanicked : /allocation failed|out of memory/i.test(String(error));
    return { failure: isOutOfMemory ? "out-of-memory" : "crashed" };
  }

  addEventListener("message", async ({ data }) => {
    turn = newTurn();
    /** @type {WorkerReply} */
    const reply = await serve(data).catch((error) => ({ failed: failureOf(error) }));
    const transfer = Array.isArray(reply.answer) ? reply.answer.map(([, bytes]) => bytes.buffer) : [];
    postMessage({ ...reply, unread: turn.unread }, { transfer });
  });
})();
