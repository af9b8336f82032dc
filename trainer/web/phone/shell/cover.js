// What is shown before the pages are: progress, a fault, and the request to install the app.

import { recall, remember } from "./storage.js";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Record<string, Record<string, string>>} */
const WORDS = JSON.parse(byId("words").textContent ?? "");
const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
let words = WORDS.en;

/** @param {string} tag */
function oursFor(tag) {
  if (!/^zh/i.test(tag)) return tag.split("-")[0];
  return /hant|tw|hk|mo/i.test(tag) && !/hans/i.test(tag) ? "zh-Hant" : "zh-Hans";
}

/** @param {string} [chosen] The language of the pages, once one has been shown. */
export function speakTheirLanguage(chosen) {
  if (chosen) remember("language", chosen);
  const code = [recall("language"), ...navigator.languages.map(oursFor)].find((each) => each in WORDS) ?? "en";
  [words, document.documentElement.lang] = [WORDS[code], code];
  for (const id of ["title", "installFirst", "installHow", "install", "goOn", "full"]) byId(id).textContent = words[id];
}

/**
 * @param {string} what
 * @param {number} [share] Of a download.
 */
export function showProgress(what, share) {
  byId("status").textContent = words[what];
  if (share === undefined) progress.removeAttribute("value");
  else progress.value = share;
}

/** @param {string} why */
export function showStopped(why) {
  document.querySelector("iframe")?.remove();
  byId("status").textContent = words[why] ?? words.failed;
  byId("again").textContent = words[why === "elsewhere" ? "useHere" : "tryAgain"];
  byId("again").onclick = () => location.reload();
  byId("cover").hidden = byId("again").hidden = false;
  progress.hidden = byId("installing").hidden = true;
}

/** Asks, once, that the app be installed. It is done when the trainee has chosen. */
export async function askToInstall() {
  if (matchMedia("(display-mode: standalone)").matches || recall("asked to install")) return;
  byId("installing").hidden = false;
  await new Promise((resolve) => {
    byId("goOn").onclick = resolve;
    addEventListener("appinstalled", resolve);
    addEventListener("beforeinstallprompt", (offer) => {
      offer.preventDefault();
      [byId("install").hidden, byId("installHow").hidden] = [false, true];
      byId("install").onclick = () => /** @type {Event & {prompt: () => void}} */ (offer).prompt();
    });
  });
  remember("asked to install", true);
  byId("installing").hidden = true;
}
