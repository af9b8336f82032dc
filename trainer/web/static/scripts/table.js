// One drill at the table: shows the server's events, and sends it each answer.

import { chartParts } from "./blocks.js";
import { msLeft, setClocks, stopQuestionClock } from "./clocks.js";
import * as desk from "./desk.js";
import { byId, words } from "./dom.js";
import { drawFelt } from "./felt.js";
import { keepTextFitted } from "./fit.js";
import { meanings } from "./keys.js";
import * as server from "./server.js";
import { explainMiss, goOn, sheetIsOpen, teach } from "./sheet.js";
import { offerSpeech, speak } from "./speech.js";
import { recall, remember } from "./storage.js";
import * as taps from "./taps.js";

const LAST_MOMENT_MS = 400; // what is typed by then is sent, so that it arrives in time
const WATCH_MS = 100;
const PAGE_READ = `read ${document.body.dataset.drill}`;
const leaving = /** @type {HTMLDialogElement | null} */ (document.getElementById("leaving"));
const chartDialog = /** @type {HTMLDialogElement | null} */ (document.getElementById("chart-dialog"));

/** The question on the screen, or 0. */
let openSeq = 0;
let handOnFelt = 0;
/** Asks the server whether that question still stands. */
let checkAgain = () => {};

/**
 * @param {Feedback} feedback
 * @param {boolean} sameHand Whether its cards stay on the felt. If not, it must not read as the answer for the next.
 */
async function showFeedback(feedback, sameHand) {
  const { call, meaning, view } = feedback;
  speak(call);
  if ("note" in view) {
    if (sameHand) desk.say(`✓ ${view.right}`, view.note || (call && `“${call}.” ${meaning ?? ""}`.trim()), "right");
    else desk.say(words.lastHandRight, view.note, "right");
    return;
  }
  drawFelt(view.scene);
  await explainMiss(feedback, view);
}

/**
 * Shows all that comes before the next question, and gives that question.
 * @param {Reply} reply
 */
async function showUpToQuestion({ unread = [], events, dropped }) {
  const next = events.find((event) => event.event === "question");
  const pagesRead = recall(PAGE_READ)?.seq === next?.seq ? (recall(PAGE_READ)?.pages ?? 0) : 0;
  let pages = pagesRead;
  desk.say("", "");
  for (const event of [...unread.slice(pagesRead), ...events]) {
    if (event.event === "feedback") await showFeedback(event, next?.hand === handOnFelt);
    if (event.event === "retry") desk.say("?", event.why, "wrong");
    if (event.event === "time-up" && leaving) desk.say("", words.timeUp, "wrong");
    if (event.event === "teach") {
      desk.clear();
      await teach(event);
    }
    if (event.event === "teach" || (event.event === "feedback" && !event.correct))
      remember(PAGE_READ, next && { seq: next.seq, pages: (pages += 1) });
  }
  if (dropped) desk.say("", dropped === "late" ? words.tooLate : words.elsewhere, "wrong");
  remember(PAGE_READ, null);
  return next ?? server.leaveTable(dropped === "late");
}

/**
 * The reply that ends this question: to the trainee's answer, or from finding that it is no longer open.
 * @param {Question} question
 * @param {number} sentAt When it was asked for.
 * @returns {Promise<Reply>}
 */
async function outcomeOf(question, sentAt) {
  if (question.view.held) server.markSeen(question.seq);
  if (question.notice) byId("said").append(" ", question.notice);
  setClocks(question, sentAt);
  const answered = desk.ask(question).then((given) => {
    openSeq = 0;
    return server.answer(given, Number.isFinite(msLeft()) ? Date.now() + msLeft() : null);
  });
  for (;;) {
    await Promise.race([answered, new Promise((resolve) => (checkAgain = () => resolve(null)))]);
    const reply = openSeq ? await server.look() : null;
    if (!(reply && openSeq)) return answered;
    const latest = reply.events[reply.events.length - 1];
    if (latest.event !== "question" || latest.seq !== question.seq) {
      const lapsed = latest.event === "question" && leaving && msLeft() <= 0;
      return lapsed ? { ...reply, events: [{ event: "time-up" }, latest] } : reply;
    }
    setClocks(latest, reply.sentAt);
  }
}

async function play() {
  let reply = await server.resume();
  for (;;) {
    const question = await showUpToQuestion(reply);
    [openSeq, handOnFelt] = [question.seq, question.hand];
    reply = await outcomeOf(question, reply.sentAt);
    openSeq = 0;
    desk.close();
    stopQuestionClock();
  }
}

function watchTheClocks() {
  if (openSeq && msLeft() < LAST_MOMENT_MS) desk.giveUnfinished();
  if (openSeq && msLeft() <= 0) checkAgain();
}

async function showChart() {
  if (!chartDialog || chartDialog.open) return;
  byId("chart").replaceChildren(...chartParts(await server.chart(openSeq)));
  if (!chartDialog.open) chartDialog.showModal();
}

function leave() {
  if (leaving) {
    leaving.returnValue = "";
    leaving.showModal();
  } else stop();
}

function stop() {
  desk.close();
  server.stop();
}

/** @param {MouseEvent} event */
function onTap(event) {
  if (!event.detail) return; // made by a key
  const tap = { x: event.clientX, y: event.clientY };
  if (taps.isEcho(tap) && event.target instanceof Element && event.target.closest(".room")) event.stopPropagation();
  else taps.note(tap);
}

/** @param {Event} event */
async function changeLanguage(event) {
  const { href } = /** @type {HTMLAnchorElement} */ (event.currentTarget);
  event.preventDefault();
  await server.hold();
  location.assign(href);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  const keys = meanings(event);
  const activates = keys.includes("enter") || keys.includes(" ");
  if (activates && event.target instanceof Element && event.target.matches("button:focus-visible, input:focus-visible"))
    return;
  if (event.repeat && !keys.includes("backspace")) return; // a held key is one answer
  if (taps.isEcho({ key: event.code }) && !keys.includes("escape")) return;
  taps.note({ key: event.code });
  if (keys.includes("escape")) leave();
  else if (keys.includes("?")) showChart();
  else if (sheetIsOpen() && activates) goOn();
  else if (sheetIsOpen() || !desk.press(keys)) return;
  event.preventDefault();
}

byId("leave").addEventListener("click", leave);
// Or closing a dialog would put the focus back there, and the next Enter or Space would open it again.
for (const sign of document.querySelectorAll(".sign"))
  sign.addEventListener("mousedown", (event) => event.preventDefault());
document.getElementById("help")?.addEventListener("click", showChart);
leaving?.addEventListener("close", () => leaving.returnValue === "leave" && stop());
document.querySelector("a.sign")?.addEventListener("click", changeLanguage);
addEventListener("click", onTap, { capture: true });
addEventListener("keydown", onKey);
for (const news of ["online", "focus", "pageshow"]) addEventListener(news, () => checkAgain());
document.addEventListener("visibilitychange", () => document.hidden || checkAgain());
setInterval(watchTheClocks, WATCH_MS);
keepTextFitted(document.body);
offerSpeech();
play();
if (leaving && location.hash === "#leave") leave();
