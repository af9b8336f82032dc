// Talking to the server about one drill. Requests go one at a time, and each is repeated until it gets through.

import { byId, words } from "./dom.js";
import { recall, remember } from "./storage.js";

const PAUSES_MS = [300, 700, 1500, 2500];
/** Where the pages are, if they come from the phone app and not over a network. */
const phoneApp = document.documentElement.dataset.phoneApp;
const [LEAST_WAIT_MS, MOST_WAIT_MS] = [phoneApp ? 48000 : 6000, 96000];
const address = `${phoneApp ?? ""}/api/drills/${document.body.dataset.drill}`;
const [UNSENT, LEAVING] = [`unsent ${address}`, `leaving ${address}`];

/** For a reply. It grows on a slow network, or no request there would ever finish. */
let waitMs = LEAST_WAIT_MS;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {boolean} offline */
function showOffline(offline) {
  byId("offline").hidden = !offline;
}

/**
 * Gives null when the server, or its records, cannot be reached.
 * @param {string} path
 * @param {object} [body]
 */
async function tryOnce(path, body) {
  const sent = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const timeout = new AbortController();
  const [timer, sentAt] = [setTimeout(() => timeout.abort(), waitMs), performance.now()];
  try {
    const response = await fetch(address + path, { ...sent, signal: timeout.signal });
    if (response.status >= 500) return null;
    const body = { ...(await response.json()), sentAt };
    waitMs = Math.min(Math.max(LEAST_WAIT_MS, 2 * (performance.now() - sentAt)), MOST_WAIT_MS);
    return { status: response.status, body };
  } catch {
    if (timeout.signal.aborted) waitMs = Math.min(2 * waitMs, MOST_WAIT_MS);
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {number} ms */
function pauseOrOnline(ms) {
  return new Promise((resolve) => {
    const done = () => {
      removeEventListener("online", done);
      resolve(null);
    };
    addEventListener("online", done);
    setTimeout(done, ms);
  });
}

/**
 * @param {string} path
 * @param {object} [body]
 */
function request(path, body) {
  const persist = async () => {
    for (let failures = 0; ; failures += 1) {
      const reply = await tryOnce(path, body);
      showOffline(reply === null);
      if (reply) return reply;
      await pauseOrOnline(PAUSES_MS[Math.min(failures, PAUSES_MS.length - 1)]);
    }
  };
  const sent = queue.then(persist);
  queue = sent;
  return sent;
}

/**
 * The server's own page says what became of the drill: its result, or why it cannot go on.
 * @param {boolean} late Whether the last answer came too late.
 * @returns {Promise<never>}
 */
export function leaveTable(late = false) {
  history.replaceState(null, "", location.pathname + (late ? "?late" : ""));
  location.reload();
  return new Promise(() => undefined);
}

/** @returns {Promise<Reply>} */
export async function look() {
  const reply = await request("");
  return reply.status === 200 ? reply.body : leaveTable();
}

/**
 * The answer is kept on this device until the server has it, so that a reload cannot lose it.
 * @param {Given} given
 * @param {number | null} deadline By this device's calendar clock.
 * @returns {Promise<Reply>} It says why, if the answer did not count.
 */
export async function answer(given, deadline) {
  remember(UNSENT, { given, deadline });
  const { status, body } = await request("/answers", given);
  if (status !== 401) remember(UNSENT, null);
  if (status !== 200) return { ...(await look()), dropped: deadline && Date.now() > deadline ? "late" : "elsewhere" };
  /** @type {Reply} */
  const reply = body;
  return reply.events.some(({ event }) => event === "time-up") ? { dropped: "late", ...reply } : reply;
}

/**
 * Finishes what this device had not sent before the page was loaded.
 * @returns {Promise<Reply>}
 */
export async function resume() {
  const unsent = recall(UNSENT);
  const dropped = unsent && (await answer(unsent.given ?? unsent, unsent.deadline)).dropped; // format 2 kept it bare
  return recall(LEAVING) ? stop() : { ...(await look()), dropped };
}

/** Stops the clock of a lesson's question, while the trainee is on another page. */
export function hold() {
  return request("/hold", {});
}

/** @param {number} seq */
export function markSeen(seq) {
  return request("/seen", { seq });
}

/**
 * @param {number} seq The open question, or 0.
 * @returns {Promise<ChartView>}
 */
export async function chart(seq) {
  const reply = await request("/chart", { seq });
  return reply.status === 200 ? reply.body : leaveTable();
}

export async function stop() {
  remember(LEAVING, true);
  if (!phoneApp) byId("offline").textContent = words.leavingOffline;
  await request("/stop", {});
  remember(LEAVING, null);
  return leaveTable();
}

addEventListener("offline", () => phoneApp || showOffline(true));
addEventListener("online", () => showOffline(false));
