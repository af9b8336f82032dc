// Hands-free practice: shows the cards, waits while the trainee calls, and then shows and says the call.

import { byId } from "./dom.js";
import { drawFelt } from "./felt.js";
import { offerSpeech, speak } from "./speech.js";
import { recall, remember } from "./storage.js";

const [MS_A_LETTER, MS_AFTER_A_CALL] = [75, 1200];

/** @type {CueView[]} */
const cues = JSON.parse(byId("cues").textContent ?? "");
const paces = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-seconds]"))];
const run = byId("run");
let [place, seconds, timer] = [0, 0, 0];
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let awake;

/** @param {HTMLElement} chosen */
function choosePace(chosen) {
  seconds = Number(chosen.dataset.seconds);
  remember("seconds to call", seconds);
  for (const pace of paces) pace.setAttribute("aria-pressed", String(pace === chosen));
}

function showCards() {
  drawFelt(cues[place].scene);
  byId("prompt").textContent = cues[place].prompt;
  byId("call").textContent = byId("meaning").textContent = "";
  timer = setTimeout(showCall, seconds * 1000);
}

function showCall() {
  const { call, meaning } = cues[place];
  byId("call").textContent = `“${call}.”`;
  byId("meaning").textContent = meaning;
  speak(call);
  place += 1;
  // At the end of the shoe, the page comes again with a new one.
  const next = place < cues.length ? showCards : () => location.reload();
  timer = setTimeout(next, call.length * MS_A_LETTER + MS_AFTER_A_CALL);
}

function start() {
  if (place === cues.length) return location.reload();
  run.textContent = run.dataset.pause ?? "";
  awake = navigator.wakeLock?.request("screen").catch(() => undefined);
  showCards();
}

function pause() {
  clearTimeout(timer);
  timer = 0;
  run.textContent = run.dataset.start ?? "";
  awake?.then((lock) => lock?.release());
}

for (const pace of paces) pace.addEventListener("click", () => choosePace(pace));
run.addEventListener("click", (event) => event.detail > 1 || (timer ? pause() : start()));
document.addEventListener("visibilitychange", () => document.hidden && pause());
choosePace(paces.find((pace) => Number(pace.dataset.seconds) === recall("seconds to call")) ?? paces[0]);
offerSpeech("speak hands-free", true);
