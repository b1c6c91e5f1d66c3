// Keeps a copy of the running release, for service-worker.js to serve when there is no network.
// @ts-check
(async () => {
  "use strict";

  // An embedded page stores nothing, and only secure pages have service workers.
  if (new URLSearchParams(location.search).has("embed")) return;
  await window.whypixel.ready;
  const fetchedAhead = window.whypixelParts.fetchAhead();
  if (!navigator.serviceWorker) return;
  const { scope } = await navigator.serviceWorker.register("service-worker.js");
  const cache = await caches.open(`whypixel ${scope}`);

  const seen = new Set([scope]);
  /**
   * Keeping a file fetches it, so each is given only once.
   * @param {PerformanceEntry[]} entries
   * @returns {string[]}
   */
  const ours = (entries) => entries.map(({ name }) => name).filter((name) => name.startsWith(scope) && !window.whypixelCourse.hasFetched(name) && !seen.has(name) && seen.add(name));
  /**
   * From the browser's own cache, which has just fetched them.
   * @param {string[]} addresses
   */
  const keep = (addresses) => cache.addAll(addresses.map((address) => new Request(address, { cache: "force-cache" })));

  /**
   * Trunk puts a hash into the name of each file that changes with a release.
   * @param {string} address
   */
  const isHashed = (address) => /-[0-9a-f]{8,}/.test(address.slice(scope.length));

  const release = ours(performance.getEntriesByType("resource"));
  // These are kept together, once all have come.
  const parts = window.whypixelParts.addresses();
  parts.forEach((address) => seen.add(address));
  new PerformanceObserver((later) => keep(ours(later.getEntries())).catch(() => {})).observe({ type: "resource" });
  // Not from the browser's cache, which may hold an older release's page.
  const page = await fetch(scope, { cache: "no-cache" });
  const text = await page.clone().text();
  const isNamed = (/** @type {string} */ address) => text.includes(address.slice(scope.length));
  if (!release.filter(isHashed).every(isNamed)) throw new Error("There is a newer release.");
  // The page goes in last, so that the one kept always finds its own program. The first load
  // alone is better than nothing, but it does not take the place of a release that is whole.
  await keep(release);
  if (!(await cache.match(scope))) await cache.put(scope, page.clone());
  await fetchedAhead;
  const kept = (await cache.keys()).map(({ url }) => url);
  await keep(parts.filter((address) => !kept.includes(address)));
  await cache.put(scope, page);
  const importer = Object.values(window.whypixelImporter.addresses());
  const outdated = (await cache.keys()).filter(({ url }) => isHashed(url) && ![...release, ...parts, ...importer].includes(url));
  // The importer is kept once it has been used, and from then on that of each release.
  const hadImporter = outdated.some(({ url }) => url.includes("?release-"));
  if (hadImporter) await keep(importer);
  await Promise.all(outdated.map((request) => cache.delete(request)));
  await window.whypixelImporter.used;
  await keep(importer);
})().catch((error) => console.info(`whypixel will need the network next time: ${error}`));
