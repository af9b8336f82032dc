// A lesson on a projector. Each question is shown twice: first for the class to answer, and then with its answer.

import { blockPart } from "./blocks.js";
import { byId, html } from "./dom.js";
import { drawFelt } from "./felt.js";

/** @type {Slide[]} */
const slides = JSON.parse(byId("slides").textContent ?? "");
const steps = slides.flatMap((slide) => (slide.scene ? [false, true] : [true]).map((isTold) => ({ slide, isTold })));
/** @type {Record<string, number>} A presenter's remote sends the page keys. */
const KEYS = { ArrowRight: 1, PageDown: 1, " ": 1, ArrowLeft: -1, PageUp: -1 };
let place = 0;

/** @param {number} by */
function move(by) {
  place = Math.max(0, Math.min(steps.length - 1, place + by));
  const { slide, isTold } = steps[place];
  byId("felt").hidden = !slide.scene;
  if (slide.scene) drawFelt(slide.scene);
  byId("prompt").textContent = slide.title;
  byId("place").textContent = `${slides.indexOf(slide) + 1}/${slides.length}`;
  const answer = slide.answer ? [html("p", { class: "verdict" }, `✓ ${slide.answer}`)] : [];
  const choices = slide.choices.map((choice) => html("p", {}, `• ${choice}`));
  byId("said").replaceChildren(...(isTold ? [...answer, ...slide.blocks.map(blockPart)] : choices));
}

byId("earlier").addEventListener("click", () => move(-1));
byId("later").addEventListener("click", () => move(1));
addEventListener("keydown", (event) => {
  if (!(event.key in KEYS)) return;
  event.preventDefault();
  move(KEYS[event.key]);
});
if (steps.length) move(0);
