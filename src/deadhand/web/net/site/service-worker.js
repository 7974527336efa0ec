/**
 * Serves one whole build from the cache. A new build's worker fetches all that it lacks while it installs, and then
 * waits: until every tab is closed, or the only one asks it to take over. It is a plain script, for Firefox.
 */

const BUILD = "the build";

const worker = /** @type {any} */ (self);
const ROOT = new URL(worker.registration.scope);
const CACHE = `deadhand ${ROOT.pathname}`;
const inBuild = (/** @type {string} */ path) => new URL(`${BUILD}/${path}`, ROOT).href;

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(takeOver(event.ports[0])));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  const isPage = request.mode === "navigate" && [ROOT.pathname, `${ROOT.pathname}index.html`].includes(pathname);
  if (request.method === "GET") event.respondWith(isPage ? page(request) : file(request));
});

/** What an interrupted try has fetched stays, so the next goes on from there. */
async function install() {
  const cache = await caches.open(CACHE);
  await keep(cache, inBuild("contents.json"));
  for (const [url, integrity] of await files(cache)) await keep(cache, url, integrity);
}

async function activate() {
  const cache = await caches.open(CACHE);
  const wanted = await files(cache);
  // A still newer build may be filling the cache.
  for (const request of worker.registration.installing ? [] : await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request);
  }
  await worker.clients.claim();
}

/** @param {MessagePort} reply */
async function takeOver(reply) {
  /** @type {{url: string}[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true, type: "window" });
  const isAlone = tabs.filter(({ url }) => new URL(".", url).href === ROOT.href).length <= 1;
  reply.postMessage(isAlone);
  if (isAlone) await worker.skipWaiting();
}

/** @param {Request} request */
async function page(request) {
  const kept = await caches.match(inBuild("page.txt"), { cacheName: CACHE });
  return kept ? new Response(kept.body, { headers: { "Content-Type": "text/html; charset=utf-8" } }) : fetch(request);
}

/** @param {Request} request */
async function file(request) {
  return (await caches.match(request.url, { cacheName: CACHE })) ?? fetch(request);
}

/**
 * The address of each file of this build, with its hash if it is a piece.
 * @param {Cache} cache
 * @returns {Promise<Map<string, string | undefined>>}
 */
async function files(cache) {
  const contents = /** @type {Response} */ (await cache.match(inBuild("contents.json")));
  const { packs, own, beside } = await contents.json();
  const found = new Map([...own, ["contents.json"], ["page.txt"]].map(([path]) => [inBuild(path), undefined]));
  for (const [path, , hash] of [...Object.values(packs).flat(), ...beside]) found.set(new URL(path, ROOT).href, hash);
  return found;
}

/**
 * @param {Cache} cache
 * @param {string} url
 * @param {string} [integrity]
 */
async function keep(cache, url, integrity) {
  const isFixed = integrity || url.startsWith(inBuild("")); // The manifest and the icons keep their names.
  if (!(isFixed && (await cache.match(url)))) await cache.add(new Request(url, { integrity }));
}
