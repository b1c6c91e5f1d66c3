// Answers from the network, or without one from the copy that offline.js keeps.
// The network comes first, so a new release shows at the next visit.
// @ts-check

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("fetch", (/** @type {FetchEvent} */ event) => {
  const { scope } = self.registration;
  if (event.request.method !== "GET" || !event.request.url.startsWith(scope)) return;
  const address = event.request.url.replace(/[?#].*/s, "").replace(`${scope}index.html`, scope);
  const kept = async () => (await caches.match(address, { cacheName: `whypixel ${scope}`, ignoreSearch: true })) ?? Response.error();
  event.respondWith(fetch(event.request).catch(kept));
});
