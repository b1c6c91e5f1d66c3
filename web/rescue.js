// What shows if the app has stopped: what happened, and a way to save the work. See docs/saving.md.
// @ts-check
(() => {
  "use strict";

  const WORDS = {
    en: {
      title: "whypixel has stopped",
      crashed: "This is a fault in whypixel, not in your shader. Save your work as a file: it opens when you drop it on whypixel.",
      lost: "The graphics device was lost, and could not be started again. Save your work as a file: it opens when you drop it on whypixel.",
      incomplete: "A part of whypixel could not be downloaded. Your work is saved. Check the network, and start again.",
      save: "Save my work as a file",
      restart: "Start again",
      fallBack: "Start again with WebGL2",
    },
    zh: {
      title: "whypixel 已停止运行",
      crashed: "这是 whypixel 自身的故障，不是你的着色器的问题。请把你的内容存为文件，之后拖到 whypixel 上即可打开。",
      lost: "图形设备已中断，且无法重新启动。请把你的内容存为文件，之后拖到 whypixel 上即可打开。",
      incomplete: "无法下载 whypixel 的一部分。你的内容已保存。请检查网络，然后重新开始。",
      save: "把我的内容存为文件",
      restart: "重新开始",
      fallBack: "改用 WebGL2 重新开始",
    },
  };

  /**
   * The app calls this too.
   * @param {string} name
   * @param {Uint8Array | string} content
   */
  function download(name, content) {
    const href = URL.createObjectURL(new Blob([content]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  window.whypixelDownload = download;

  /**
   * @param {string} tag
   * @param {string} textContent
   * @param {Partial<HTMLElement>} [rest]
   */
  const make = (tag, textContent, rest) => Object.assign(document.createElement(tag), { textContent }, rest);

  /**
   * Adds the stored images and meshes that the app did not have in memory.
   * @param {string} text A backup.
   * @returns {Promise<string>}
   */
  async function withAssets(text) {
    const backup = JSON.parse(text);
    const files = Object.values(backup.records).flatMap((record) => Object.values(record.files ?? {}));
    for (const { asset } of files) {
      const bytes = asset && !backup.assets?.[asset] && (await window.whypixelStorage.readAsset(asset).catch(() => null));
      if (!bytes) continue;
      const reader = new FileReader();
      await new Promise((onloadend) => Object.assign(reader, { onloadend }).readAsDataURL(new Blob([bytes])));
      (backup.assets ??= {})[asset] = { base64: String(reader.result).split(",")[1] };
    }
    return JSON.stringify(backup);
  }

  /** What was open may be what crashed, so it is the first screen that opens. */
  function restart(switches = new URLSearchParams(location.search)) {
    for (const name of ["course", "stored-course"]) switches.delete(name);
    history.replaceState(null, "", `?${switches}#/`);
    location.reload();
  }

  /**
   * @param {"crashed" | "lost" | "incomplete"} why
   * @param {string} cause
   */
  function show(why, cause) {
    if (document.querySelector("#stopped")) return;
    const words = document.documentElement.lang.startsWith("zh") ? WORDS.zh : WORDS.en;
    const panel = document.body.appendChild(make("div", "", { id: "stopped", role: "alert" }));
    const again = make("button", words.restart, { onclick: () => restart() });
    panel.append(make("h1", words.title), make("p", words[why]), again, make("pre", cause));
    if (window.whypixel.backend() === "webgpu") {
      const switches = new URLSearchParams(location.search);
      switches.set("backend", "webgl2");
      again.after(make("button", words.fallBack, { onclick: () => restart(switches) }));
    }
    /** @type {string | undefined} */
    const work = window.wasmBindings.rescue();
    if (work) again.before(make("button", words.save, { onclick: async () => download("my-work.whypixel", await withAssets(work)) }));
    panel.querySelector("button")?.focus();
  }

  // The app may still be on the stack when it says so.
  addEventListener("whypixel-stopped", (event) => setTimeout(show, 0, "crashed", /** @type {CustomEvent} */ (event).detail));
  addEventListener("whypixel-incomplete", (event) => setTimeout(show, 0, "incomplete", /** @type {CustomEvent} */ (event).detail));
  addEventListener("whypixel-given-up", (event) => show("lost", /** @type {CustomEvent} */ (event).detail));
  // Running out of memory or of stack is no panic, but ends the app just the same.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) setTimeout(show, 0, "crashed", String(error));
  });
})();
