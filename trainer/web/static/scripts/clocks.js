// Shows the server's clocks running down. They decide nothing here.

import { byId, fill, words } from "./dom.js";

const TICK_MS = 100;
/** @type {number | null} */
let examEnds = null;
/** @type {number | null} */
let questionEnds = null;

/**
 * They run from when the question was asked for, which leaves time for the answer's way back.
 * @param {Question} question
 * @param {number} sentAt
 */
export function setClocks(question, sentAt = performance.now()) {
  /** @type {(seconds: number | null | undefined, from: number) => number | null} */
  const end = (seconds, from) => (typeof seconds === "number" ? from + seconds * 1000 : null);
  const { held, question_seconds_left: left } = question.view;
  examEnds = end(question.seconds_left, sentAt);
  questionEnds = held ? end(question.question_seconds, performance.now()) : end(left, sentAt);
  show();
}

export function stopQuestionClock() {
  questionEnds = null;
}

/** Until the nearer deadline; Infinity if there is none. */
export function msLeft() {
  return Math.min(examEnds ?? Infinity, questionEnds ?? Infinity) - performance.now();
}

/**
 * @param {string} id
 * @param {number | null} ends
 * @param {number} urgent In seconds.
 * @param {(seconds: number) => string} write
 */
function face(id, ends, urgent, write) {
  const clock = byId(id);
  clock.hidden = ends === null;
  if (ends === null) return;
  const seconds = Math.max(0, Math.ceil((ends - performance.now()) / 1000));
  clock.classList.toggle("urgent", seconds <= urgent);
  if (clock.textContent !== write(seconds)) clock.textContent = write(seconds);
}

function show() {
  face("clock", examEnds, 10, (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  face("question-clock", questionEnds, 2, (seconds) => fill(words.seconds, { seconds }));
}

setInterval(show, TICK_MS);
