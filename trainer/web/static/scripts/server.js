// Talking to the server about one drill. Requests go one at a time, and each is repeated until it gets through.

import { byId } from "./dom.js";
import { recall, remember } from "./storage.js";

const PATIENCE_MS = 6000;
const PAUSES_MS = [300, 700, 1500, 2500];
const address = `/api/drills/${document.body.dataset.drill}`;
const UNSENT = `unsent ${address}`;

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
  const timer = setTimeout(() => timeout.abort(), PATIENCE_MS);
  try {
    const response = await fetch(address + path, { ...sent, signal: timeout.signal });
    return response.status >= 500 ? null : { status: response.status, body: await response.json() };
  } catch {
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
      if (reply) return { ...reply, delayed: failures > 0 };
      await pauseOrOnline(PAUSES_MS[Math.min(failures, PAUSES_MS.length - 1)]);
    }
  };
  const sent = queue.then(persist);
  queue = sent;
  return sent;
}

/**
 * The server's own page says what became of the drill: its result, or why it cannot go on.
 * @returns {Promise<never>}
 */
export function leaveTable() {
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
 * @param {{seq: number, typed: string, ms: number}} given
 * @returns {Promise<Reply>}
 */
export async function answer(given) {
  remember(UNSENT, given);
  const reply = await request("/answers", given);
  if (reply.status !== 401) remember(UNSENT, null);
  return reply.status === 200 && !reply.delayed ? reply.body : look(); // a delayed reply's clocks are stale
}

export async function resume() {
  const unsent = recall(UNSENT);
  if (unsent) await answer(unsent);
  return look();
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
  await request("/stop", {});
  return leaveTable();
}

addEventListener("offline", () => showOffline(true));
addEventListener("online", () => showOffline(false));
