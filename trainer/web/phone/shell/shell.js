// Starts the phone app. This page owns the worker that runs Python, since a browser ends an idle service worker.
// The pages are in a frame, and the service worker passes their requests on.

import { askToInstall, byId, showProgress, showStopped, speakTheirLanguage } from "./cover.js";
import { exchangeWithSchool } from "./exchange.js";

const ROOT = new URL("app/", location.href).href;
const [KEEP_AWAKE_MS, EXCHANGE_MS, FIRST_EXCHANGE_MS, QUIET_MS] = [15_000, 60_000, 4000, 1500];
const atSchool = "atSchool" in document.documentElement.dataset;
const frame = document.createElement("iframe");
const place = () => location.hash.slice(1);

/** @param {string} event */
const onceWorkers = (event) =>
  new Promise((resolve) => navigator.serviceWorker.addEventListener(event, resolve, { once: true }));

/** Has the whole app on this phone, and says whether this page is of that version. */
async function download() {
  const workers = navigator.serviceWorker;
  // A school's own pages have a service worker too, which looks after this page until ours is there.
  const ours = new URL("service-worker.js", location.href).href;
  if (workers.controller?.scriptURL === ours) return !(await takeNewVersion());
  const [controlled, hadIt] = [onceWorkers("controllerchange"), (await workers.getRegistration())?.active];
  if (hadIt?.scriptURL === ours) return false; // a forced reload
  showProgress("downloading", 0);
  new BroadcastChannel(`download ${ROOT}`).onmessage = ({ data }) => showProgress("downloading", data);
  const { installing } = await workers.register(ours, { updateViaCache: "none" });
  await new Promise((resolve, reject) => {
    controlled.then(resolve);
    installing?.addEventListener("statechange", () => installing.state === "redundant" && reject("notDownloaded"));
  });
  return true;
}

/** Changes to a version that has been downloaded, unless a drill is on the screen. Says whether it did. */
async function takeNewVersion() {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting || place().startsWith("drills/")) return false;
  const changed = onceWorkers("controllerchange");
  navigator.serviceWorker.controller?.postMessage("give up");
  // Chromium puts the change off if the old worker gets a request meanwhile, as it does for this page's icons.
  await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  waiting.postMessage("take over");
  await changed;
  return true;
}

/** @param {File} file */
function save(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), EXCHANGE_MS);
}

/** @returns {Promise<boolean>} Once Python takes requests: whether the record has anyone in it yet. */
function startPython() {
  const python = new Worker("python-worker.js", { type: "module" });
  return new Promise((resolve, reject) => {
    /** @param {string} why */
    const stop = (why) => {
      python.terminate();
      showStopped(why);
      reject(why);
    };
    python.onerror = () => stop("failed");
    navigator.serviceWorker.addEventListener("controllerchange", () => stop("elsewhere"));
    python.onmessage = (/** @type {MessageEvent<FromPython>} */ { data }) => {
      if ("isNew" in data) resolve(!data.isNew);
      if ("stopped" in data) stop(data.stopped);
      if ("isFull" in data) byId("full").hidden = !data.isFull;
      if ("file" in data) save(data.file);
    };
  });
}

/** Exchanges work with the school, but not under a trainee's thumb. */
async function exchange() {
  const isBusy = () => /^(drills\/|hands-free)/.test(place()) && !frame.contentDocument?.querySelector(".result");
  if (!atSchool || !frame.isConnected || (isBusy() && !document.hidden)) return;
  const hasNews = await exchangeWithSchool();
  if (hasNews && /^(|welcome|lessons|exams|progress)$/.test(place())) frame.contentWindow?.location.reload();
}

function onPage() {
  const page = frame.contentDocument;
  if (!page?.URL.startsWith(ROOT)) return;
  history.replaceState(null, "", `#${page.URL.slice(ROOT.length)}`);
  frame.title = document.title = page.title;
  speakTheirLanguage(page.documentElement.lang);
  byId("cover").hidden = true;
  frame.contentWindow?.focus();
  exchange();
}

async function start() {
  speakTheirLanguage();
  showProgress("starting");
  if (!isSecureContext) throw "notSecure";
  if (!navigator.serviceWorker) throw "refused";
  const asked = askToInstall();
  const isCurrent = await download().catch((why) => {
    throw why?.name === "SecurityError" ? "refused" : "notDownloaded";
  });
  if (!isCurrent) return location.reload();
  showProgress("starting");
  const hasOwner = await startPython();
  if (atSchool && !hasOwner)
    await Promise.race([exchangeWithSchool(), new Promise((resolve) => setTimeout(resolve, FIRST_EXCHANGE_MS))]);
  byId("progress").hidden = byId("status").hidden = true;
  await asked;
  byId("status").hidden = false;
  navigator.storage?.persist?.();
  const wanted = new URL(ROOT + place()).href;
  frame.src = wanted.startsWith(ROOT) ? wanted : ROOT;
  frame.addEventListener("load", onPage);
  document.body.append(frame);
  setInterval(() => navigator.serviceWorker.controller?.postMessage("stay awake"), KEEP_AWAKE_MS);
  setInterval(exchange, EXCHANGE_MS);
  addEventListener("online", exchange);
  document.addEventListener("visibilitychange", exchange);
  (await navigator.serviceWorker.getRegistration())?.update().catch(() => undefined);
}

start().catch(showStopped);
