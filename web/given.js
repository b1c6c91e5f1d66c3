// The files and folders that the user drops or picks, for src/ui/platform/importer/web.rs.
// Nothing here reads a file. See docs/web.md.
// @ts-check
(() => {
  "use strict";

  /** How many of the disk's entries are asked about at once. Each such round may have to wait for a frame. */
  const LANES = 128;
  /** A link may lead back into its own folder. */
  const DEEPEST = 64;
  /** How long a pass over a picker's files keeps the page's thread. */
  const TURN_MS = 8;

  /** @typedef {(signal: AbortSignal, onProgress: (files: number) => void) => Promise<ListedFile[]>} List */

  /**
   * @param {GivenItem[]} items
   * @param {List} list
   * @param {boolean} isLive Whether listing again finds the files as they are by then.
   * @returns {Given}
   */
  function given(items, list, isLive) {
    /** @type {ListedFile[] | undefined} */
    let listed;
    return {
      items,
      list: async (signal, onProgress) => (listed ??= await list(signal, onProgress)),
      forget() {
        if (isLive) listed = undefined;
        return isLive;
      },
    };
  }

  /**
   * @param {string} path
   * @param {number} count
   */
  function checkCount(path, count) {
    const most = window.wasmBindings.most_files();
    if (count > most) throw { failure: "too-many-files", path: path.split("/")[0], most };
  }

  /**
   * A folder that cannot be read counts as empty, and the import names the files that it lacks.
   * @param {FileSystemEntry} folder
   * @returns {AsyncGenerator<FileSystemEntry>}
   */
  async function* inside(folder) {
    const reader = /** @type {FileSystemDirectoryEntry} */ (folder).createReader();
    // Chromium gives a hundred entries at a time.
    for (;;) {
      /** @type {FileSystemEntry[]} */
      const entries = await new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
      if (!entries.length) return;
      yield* entries;
    }
  }

  /**
   * @param {FileSystemEntry} entry
   * @returns {Promise<File | DOMException>}
   */
  const fileOf = (entry) => new Promise((resolve) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, resolve));

  /**
   * @param {FileSystemEntry[]} outermost
   * @param {AbortSignal} signal
   * @param {(files: number) => void} onProgress
   * @returns {Promise<ListedFile[]>}
   */
  async function walk(outermost, signal, onProgress) {
    /** @type {ListedFile[]} */
    const files = [];
    const waiting = outermost.map((entry) => ({ entry, path: entry.name, depth: 0 }));
    let seen = 0;
    /** @param {(typeof waiting)[number]} next */
    async function visit({ entry, path, depth }) {
      if (entry.isFile) {
        files.push([path, await fileOf(entry)]);
      } else if (depth < DEEPEST) {
        for await (const inner of inside(entry)) {
          const next = { entry: inner, path: `${path}/${inner.name}`, depth: depth + 1 };
          if (window.wasmBindings.is_worth_listing(next.path)) waiting.push(next);
          checkCount(path, ++seen);
        }
      }
    }
    while (waiting.length) {
      await Promise.all(waiting.splice(-LANES).map(visit));
      signal.throwIfAborted();
      onProgress(files.length);
    }
    return files;
  }

  /**
   * A folder's picker gives every file in it, however many.
   * @param {FileList} picked
   * @param {AbortSignal} signal
   * @param {(files: number) => void} onProgress
   * @returns {Promise<ListedFile[]>}
   */
  async function sift(picked, signal, onProgress) {
    /** @type {ListedFile[]} */
    const files = [];
    let turnEnds = 0;
    for (const file of picked) {
      const path = file.webkitRelativePath || file.name;
      if (window.wasmBindings.is_worth_listing(path)) files.push([path, file]);
      if (performance.now() < turnEnds) continue;
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
      checkCount(path, files.length);
      onProgress(files.length);
      turnEnds = performance.now() + TURN_MS;
    }
    return files;
  }

  /**
   * A drop's items can be asked for only while its event lasts.
   * @param {DataTransfer} transfer
   * @returns {Given}
   */
  function fromDrop(transfer) {
    /** @type {GivenItem[]} */
    const items = [];
    /** @type {FileSystemEntry[]} */
    const entries = [];
    /** @type {ListedFile[]} Those that come from no folder on disk, such as a mail's attachment. */
    const loose = [];
    for (const item of transfer.items) {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      if (entry?.isDirectory) {
        items.push({ name: entry.name });
        entries.push(entry);
      } else if (file) {
        items.push({ name: file.name, file });
        if (entry) entries.push(entry);
        else loose.push([file.name, file]);
      }
    }
    return given(items, async (signal, onProgress) => loose.concat(await walk(entries, signal, onProgress)), entries.length > 0);
  }

  /**
   * @param {FileList} picked
   * @returns {Given}
   */
  function fromPicker(picked) {
    const [folder] = picked[0].webkitRelativePath.split("/");
    const items = folder ? [{ name: folder }] : Array.from(picked, (file) => ({ name: file.name, file }));
    return given(items, (signal, onProgress) => sift(picked, signal, onProgress), false);
  }

  /** @type {Given[]} */
  const dropped = [];
  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");

  // Files that are dropped while the app loads wait for it. The browser would leave the page for them.
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  // This comes before eframe's handler, which knows no folders.
  addEventListener(
    "drop",
    (event) => {
      if (!event.dataTransfer || !hasFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      dropped.push(fromDrop(event.dataTransfer));
      // eframe then ends its hover, and draws a frame.
      document.querySelector("canvas")?.dispatchEvent(new DragEvent("dragleave"));
    },
    { capture: true },
  );

  window.whypixelGiven = Object.freeze({
    takeDropped: () => dropped.shift(),

    /** @param {boolean} folder */
    async pick(folder) {
      const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, webkitdirectory: folder, hidden: true });
      // Safari on iOS tells only a field that is in the page.
      document.body.append(input);
      await new Promise((resolve) => {
        for (const name of ["change", "cancel"]) input.addEventListener(name, resolve);
        input.click();
      });
      input.remove();
      return input.files?.length ? fromPicker(input.files) : undefined;
    },
  });
})();
