// Downloads a teacher's course, for src/ui/platform/fetch.rs, which has asked the student first. See docs/web.md.
// @ts-check
(() => {
  "use strict";

  /** A host that sends nothing for this long is given up on. */
  const PATIENCE_MS = 20_000;

  /** @type {Set<string>} */
  const fetched = new Set();

  /**
   * No redirect can reach another host. The mode "same-origin" follows only those that stay on this
   * origin. Any other host's is not followed at all, since a page is not told where it leads.
   * @param {string} address
   * @param {AbortSignal} signal
   */
  async function request(address, signal) {
    const isOwn = new URL(address).origin === location.origin;
    /** @type {RequestInit} */
    const route = isOwn ? { mode: "same-origin" } : { mode: "cors", redirect: "manual" };
    const response = await fetch(address, { ...route, signal, credentials: "omit", referrerPolicy: "no-referrer", cache: "no-cache" }).catch(() => {
      throw { failure: !navigator.onLine ? "offline" : isOwn ? "no-answer" : "no-answer-or-cors" };
    });
    if (response.type === "opaqueredirect") throw { failure: "redirected" };
    if (!response.ok) throw { failure: "status", status: response.status };
    return response;
  }

  /**
   * @param {Response} response
   * @param {number} most
   * @param {(come: number, announced: number) => void} onProgress
   */
  async function read(response, most, onProgress) {
    const announced = Number(response.headers.get("content-length")) || 0;
    if (announced > most) throw { failure: "too-large" };
    const reader = response.body?.getReader();
    const parts = [];
    let come = 0;
    for (let part; (part = (await reader?.read())?.value); ) {
      parts.push(part);
      come += part.length;
      if (come > most) throw { failure: "too-large" };
      onProgress(come, announced);
    }
    const file = new Blob(parts);
    if ((await file.slice(0, 2).text()) !== "PK") throw { failure: "not-a-zip" };
    return new Uint8Array(await file.arrayBuffer());
  }

  window.whypixelCourse = Object.freeze({
    /** @param {string} address */
    hasFetched: (address) => fetched.has(address),

    /**
     * @param {string} address
     * @param {number} most
     * @param {(come: number, announced: number) => void} onProgress
     */
    download(address, most, onProgress) {
      fetched.add(address);
      const controller = new AbortController();
      const wait = () => setTimeout(() => controller.abort({ failure: "stalled" }), PATIENCE_MS);
      let timer = wait();
      /** @type {typeof onProgress} */
      const onPart = (...counts) => {
        clearTimeout(timer);
        timer = wait();
        onProgress(...counts);
      };
      const answer = request(address, controller.signal)
        .then((response) => read(response, most, onPart))
        .catch((error) => Promise.reject(controller.signal.reason ?? error))
        .finally(() => clearTimeout(timer));
      return { answer, cancel: () => controller.abort() };
    },
  });
})();
