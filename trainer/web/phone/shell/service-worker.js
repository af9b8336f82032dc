// Keeps the app's files on the phone, and passes each request for a page to the tab that runs Python.
// The build puts FILES in front of this. A file is kept under its hash, so that two versions never mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const [ROOT, CACHE] = [`${SCOPE}app/`, `baccarat-trainer ${SCOPE}`];
const PATIENCE_MS = 240_000;
/** @type {Record<string, string>} Ours, since a host's may be wrong. */
const TYPES = {
  ...{ html: "text/html; charset=utf-8", txt: "text/plain; charset=utf-8", css: "text/css", json: "application/json" },
  ...{ js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm", svg: "image/svg+xml" },
  ...{ png: "image/png", webmanifest: "application/manifest+json" },
};
const requests = new BroadcastChannel(`requests ${ROOT}`);
/** @type {Map<string, (reply: PageReply) => void>} */
const waiting = new Map();

/** @param {ListedFile} file */
const keyOf = (file) => `${SCOPE}${file.name}?${file.hash}`;

/**
 * Downloads a file, and refuses one that is not of this version.
 * @param {ListedFile} file
 * @param {(bytes: number) => void} arrived
 */
async function downloaded(file, arrived) {
  const response = await fetch(SCOPE + file.address, { cache: "reload" });
  if (!response.ok) throw new Error(`${file.address} is not on the host.`);
  const counting = new TransformStream({
    transform(chunk, next) {
      arrived(chunk.length);
      next.enqueue(chunk);
    },
  });
  const counted = response.body?.pipeThrough(counting);
  const body = file.address === file.name ? counted : counted?.pipeThrough(new DecompressionStream("gzip"));
  const data = await new Response(body).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  const hash = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hash !== file.hash) throw new Error(`${file.address} is of another version.`);
  const type = TYPES[file.name.split(".").at(-1) ?? ""] ?? "application/octet-stream";
  return new Response(data, { headers: { "Content-Type": type } });
}

async function downloadAll() {
  const [cache, progress] = [await caches.open(CACHE), new BroadcastChannel(`download ${ROOT}`)];
  const whole = FILES.reduce((sum, file) => sum + file.size, 0);
  let done = 0;
  /** @param {number} bytes */
  const arrived = (bytes) => progress.postMessage((done += bytes) / whole);
  await Promise.all(
    FILES.map(async (file) => {
      if (await cache.match(keyOf(file))) arrived(file.size);
      else await cache.put(keyOf(file), await downloaded(file, arrived));
    }),
  );
}

async function dropOtherVersions() {
  const [cache, ours] = [await caches.open(CACHE), FILES.map(keyOf)];
  if (!worker.registration.installing)
    for (const request of await cache.keys()) if (!ours.includes(request.url)) await cache.delete(request);
  await worker.clients.claim();
}

/**
 * Gives a file of the app, and downloads it again if the browser has dropped it.
 * @param {ListedFile} file
 */
async function kept(file) {
  const cache = await caches.open(CACHE);
  if (!(await cache.match(keyOf(file)))) await cache.put(keyOf(file), await downloaded(file, () => undefined));
  return (await cache.match(keyOf(file))) ?? Response.error();
}

/** @param {Request} request */
async function fromPython(request) {
  const [id, url] = [crypto.randomUUID(), new URL(request.url)];
  const headers = {
    "Content-Type": request.headers.get("Content-Type") ?? "",
    "Accept-Language": navigator.languages.join(),
  };
  const path = `/${(url.origin + url.pathname).slice(ROOT.length)}${url.search}`;
  const body = new Uint8Array(await request.arrayBuffer());
  /** @type {PageReply} */
  const reply = await new Promise((resolve) => {
    waiting.set(id, resolve);
    setTimeout(resolve, PATIENCE_MS, { id, status: 503 });
    requests.postMessage({ id, method: request.method, path, headers, body });
  });
  waiting.delete(id);
  const onward = new Headers(reply.headers).get("Location");
  return onward ? Response.redirect(new URL(onward, url), 303) : new Response(reply.body, reply);
}

requests.onmessage = (/** @type {MessageEvent<PageReply>} */ { data }) => waiting.get(data.id)?.(data);

worker.addEventListener("install", (event) => event.waitUntil(downloadAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("message", ({ data }) => {
  if (data === "take over") worker.skipWaiting();
  // A new version waits for every request to this one, and nobody will answer those of a page that has gone.
  if (data === "give up") waiting.forEach((resolve, id) => resolve({ id, status: 503 }));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.startsWith(SCOPE) ? request.url.slice(SCOPE.length).split(/[?#]/)[0] || "index.html" : "";
  const file = FILES.find((each) => each.name === name);
  if (file) event.respondWith(kept(file));
  else if (name.startsWith("app/") && request.destination === "document")
    event.respondWith(Response.redirect(`${SCOPE}#${request.url.slice(ROOT.length)}`, 303));
  else if (name.startsWith("app/")) event.respondWith(fromPython(request));
});
