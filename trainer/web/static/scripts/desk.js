// Putting one question and taking its answer.

import { callPad } from "./call-pad.js";
import { byId, html } from "./dom.js";
import { drawFelt, touchedAt } from "./felt.js";
import { amount, digit, oneOf, seat, several } from "./pads.js";
import { rackPad } from "./rack.js";
import { setScoreboard } from "./roads.js";
import { roundPad } from "./round-pad.js";
import { guard } from "./taps.js";

const SETTLE_MS = 200; // any tap this soon was meant for the question before
const WIDE = /[\p{Script=Han}\p{Script=Hangul}]/gu;
const LONG_PROMPT = 60;
/** @type {Record<string, MakePad>} */
const PADS = {
  choice: oneOf,
  list: oneOf,
  act: oneOf,
  several,
  digit,
  seat,
  amount,
  rack: rackPad,
  call: callPad,
  round: roundPad,
};
const [pad, felt] = [byId("pad"), byId("felt")];

/** @type {Pad | null} */
let current = null;
/** @type {Give} */
let giveCurrent = () => undefined;

function isOpen() {
  return pad.dataset.state === "guarded" || pad.dataset.state === "open";
}

/** @param {Question} question */
function showStanding({ step, section, view }) {
  byId("standing").textContent = [view.position, view.score, step ?? section].filter(Boolean).join(" · ");
  byId("share").style.setProperty("--share", String(view.share ?? 0));
}

/**
 * The line above the question, on the answer before it.
 * @param {string} mark
 * @param {string} words
 */
export function say(mark, words, look = "") {
  byId("said").className = `said ${look}`;
  byId("said").replaceChildren(html("b", {}, mark), " ", words);
}

/**
 * @param {Question} question
 * @returns {Promise<Given>}
 */
export function ask(question) {
  const { seq, prompt, view } = question;
  setScoreboard(view.scoreboard ?? null);
  drawFelt(view.scene);
  showStanding(question);
  byId("prompt").textContent = prompt;
  byId("prompt").classList.toggle("long", prompt.replace(WIDE, "..").length > LONG_PROMPT);
  const shownAt = performance.now();
  return new Promise((resolve) => {
    giveCurrent = (typed) => {
      close();
      resolve({ seq, typed, ms: Math.round(performance.now() - shownAt) });
    };
    const made = (current = PADS[view.pad.kind](question, giveCurrent));
    pad.className = `pad pad-${view.pad.kind}`;
    Object.assign(pad.dataset, { seq, kind: question.kind, state: "settling" });
    pad.replaceChildren(...made.parts);
    const quiet = guard();
    setTimeout(async () => {
      if (current === made) pad.dataset.state = "guarded";
      await quiet;
      if (current === made) pad.dataset.state = "open";
    }, SETTLE_MS);
  });
}

/** Before a new step. */
export function clear() {
  say("", "");
  byId("standing").textContent = "";
  byId("share").style.removeProperty("--share");
}

export function close() {
  current = null;
  pad.dataset.state = "closed";
}

/** Gives what has been put together so far, if anything has. */
export function giveUnfinished() {
  const typed = current?.typed?.();
  if (typed) giveCurrent(typed);
}

/**
 * Says whether any of the keys meant something.
 * @param {string[]} keys
 */
export function press(keys) {
  const buttons = [...pad.querySelectorAll("button"), ...felt.querySelectorAll("button")];
  return keys.some((key) => {
    const button = buttons.find((each) => each.dataset.keys?.split(" ").includes(key));
    button?.click();
    return button !== undefined || (isOpen() && current?.press?.(key));
  });
}

pad.addEventListener(
  "click",
  (event) => {
    if (!isOpen()) return event.stopPropagation();
    for (const button of pad.querySelectorAll("button")) {
      button.classList.toggle("latest", event.target instanceof Node && button.contains(event.target));
    }
  },
  { capture: true },
);
// A button that a mouse had focused would be pressed again by the Enter that is meant to pay.
for (const each of [pad, felt]) each.addEventListener("mousedown", (event) => event.preventDefault());

felt.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && isOpen())) return;
  const touched = touchedAt(target);
  if (current?.tap) return current.tap(touched);
  for (const [name, value] of Object.entries(touched)) {
    const button = value && pad.querySelector(`[data-${name}="${CSS.escape(value)}"]`);
    if (button instanceof HTMLElement) button.click();
  }
});
