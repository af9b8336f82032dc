// Shows our own page, which goes on by itself, when a page is opened offline. It keeps nothing of a trainee's.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = "offline-1";
const OFFLINE_PAGE = "/offline";
const KEPT = [
  OFFLINE_PAGE,
  "/static/icons/icon.svg",
  "/static/scripts/page.js",
  "/static/scripts/speech.js",
  "/static/scripts/storage.js",
  "/static/styles/base.css",
  "/static/styles/pages.css",
];

worker.addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(KEPT)));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const isPage = request.mode === "navigate" && request.method === "GET";
  if (isPage || KEPT.includes(new URL(request.url).pathname)) {
    const kept = async () => (await caches.match(isPage ? OFFLINE_PAGE : request)) ?? Response.error();
    event.respondWith(fetch(request).catch(kept));
  }
});
