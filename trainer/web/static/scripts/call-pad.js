// Putting a call together: a tap says a phrase, and digits fill its gaps.

import { html, words } from "./dom.js";
import { button, hint } from "./pads.js";

/** Each side's phrases are in a column under its cards. */
const ORDER = [
  ...["player-total", "natural", "banker-total"],
  ...["player-draws", "erase", "banker-draws"],
  ...["player-stands", "say", "banker-stands"],
  ...["player-wins", "tie", "banker-wins"],
];

/** @typedef {{phrase: PhraseView, totals: string[]}} Part */

/**
 * @param {PhraseView} phrase
 * @param {string[]} said The words for its blanks, as far as they go.
 */
function inWords({ wording, blanks }, said = []) {
  const text = wording
    .replace(/\{([^{}]*)\}/g, (_, blank) => said[blanks.indexOf(blank)] ?? "…")
    .replaceAll(" …", "\u00a0…");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {PhraseView} phrase */
export function phraseLabel(phrase) {
  const meaning = phrase.meaning ? [html("small", { class: "meaning" }, phrase.meaning)] : [];
  return html("span", {}, inWords(phrase), ...meaning);
}

/**
 * @param {Question} question
 * @param {Give} give
 * @param {{phrase: PhraseView, back: () => void}} [only] The call is this phrase, and is given once its gaps are filled.
 * @returns {Pad}
 */
export function callPad({ view }, give, only) {
  /** @type {Part[]} */
  const parts = only ? [{ phrase: only.phrase, totals: [] }] : [];
  const [shown, keys] = [html("output", { "aria-label": words.call }), html("div")];
  const gap = () => parts.find(({ phrase, totals }) => totals.length < phrase.blanks.length);
  const typed = () => (gap() ? "" : parts.map(({ phrase, totals }) => [phrase.id, ...totals].join(" ")).join(", "));

  /** @param {() => unknown} change */
  const after = (change) => () => {
    change();
    if (only && !parts.length) only.back();
    else if (only && !gap()) give(typed());
    else show();
  };
  const takeBack = after(() => parts.at(-1)?.totals.pop() ?? parts.pop());
  const erase = () => button(["backspace"], { class: "erase", "aria-label": words.erase }, takeBack, "⌫");
  /** @param {string} id */
  const key = (id) => {
    const phrase = view.pad.phrases.find((each) => each.id === id);
    if (phrase) {
      const isSecondTap = () => !phrase.blanks.length && parts.at(-1)?.phrase === phrase;
      const add = after(() => parts.length < ORDER.length && !isSecondTap() && parts.push({ phrase, totals: [] }));
      return button([phrase.key], { "data-phrase": id }, add, phraseLabel(phrase), hint(phrase.key));
    }
    return id === "erase"
      ? erase()
      : button(["enter"], { class: "go", disabled: !parts.length }, () => give(typed()), words.sayIt);
  };
  const show = () => {
    const said = parts.map(({ phrase, totals }) =>
      inWords(
        phrase,
        totals.map((each) => view.pad.numbers[Number(each)]),
      ),
    );
    shown.textContent = said.join(". ");
    keys.className = gap() ? "call-totals" : "call-phrases";
    const digits = [..."1234567890"].map((each) =>
      button(
        [each],
        {},
        after(() => gap()?.totals.push(each)),
        each,
      ),
    );
    keys.replaceChildren(...(gap() ? [...digits, erase()] : ORDER.map(key)));
  };
  show();
  return { parts: [shown, keys], typed };
}
