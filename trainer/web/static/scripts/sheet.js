// The sheet that a trainee reads before going on: teaching, or why an answer was wrong.

import { blockPart } from "./blocks.js";
import { byId, fill, html, words } from "./dom.js";

const SETTLE_MS = 550; // so that the second half of a double tap does not dismiss it unread
const [sheet, body, next] = [byId("sheet"), byId("sheet-body"), byId("sheet-next")];

/** A lesson's page is read to its end, so there the button first turns to what is out of sight. */
function hasMore() {
  return sheet.matches(".teaching") && body.scrollHeight - body.scrollTop - body.clientHeight > 24;
}

function labelButton() {
  byId("sheet-label").textContent = hasMore() ? words.more : words.next;
}

body.addEventListener("scroll", labelButton);

/**
 * @param {string} kind
 * @param {string} title
 * @param {Element[]} parts
 * @returns {Promise<void>} Once the trainee goes on.
 */
function open(kind, title, parts) {
  byId("sheet-title").textContent = title;
  byId("sheet-blocks").replaceChildren(...parts);
  sheet.className = `sheet ${kind}`;
  sheet.hidden = false;
  byId("desk").inert = true;
  body.scrollTop = 0;
  body.focus({ preventScroll: true });
  labelButton();
  next.setAttribute("aria-disabled", "true");
  return new Promise((resolve) => {
    const close = () => {
      if (hasMore()) return body.scrollBy(0, body.clientHeight * 0.85);
      next.removeEventListener("click", close);
      sheet.hidden = true;
      byId("desk").inert = false;
      resolve();
    };
    setTimeout(() => {
      next.removeAttribute("aria-disabled");
      next.addEventListener("click", close);
    }, SETTLE_MS);
  });
}

export function sheetIsOpen() {
  return !sheet.hidden;
}

export function goOn() {
  next.click();
}

/** @param {Teaching} teaching */
export function teach({ title, view }) {
  return open("teaching", title, view.blocks.map(blockPart));
}

/**
 * @param {Feedback} feedback
 * @param {MissView} view
 */
export function explainMiss({ call, meaning }, view) {
  const verdict = html(
    "p",
    { class: "verdict" },
    html("span", { class: "wrong" }, html("span", { role: "img", "aria-label": words.wrong }, "✗"), ` ${view.given}`),
    html("span", { class: "right" }, html("span", { role: "img", "aria-label": words.right }, "✓"), ` ${view.right}`),
  );
  const said = call ? [html("p", { class: "call" }, fill(words.say, { call }), meaning ? ` (${meaning})` : "")] : [];
  return open("miss", view.prompt, [verdict, ...view.blocks.map(blockPart), ...said]);
}
