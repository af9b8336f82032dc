// The buttons for each simple form of answer. Whatever the gesture, a pad gives one line of text.

import { html, table, words } from "./dom.js";
import { markPicked } from "./felt.js";

/**
 * @param {string[]} keys Those that press it.
 * @param {Record<string, string | number | boolean>} attributes
 * @param {() => void} action
 * @param {(Node | string)[]} face
 */
export function button(keys, attributes, action, ...face) {
  const made = html("button", { type: "button", "data-keys": keys.join(" "), ...attributes }, ...face);
  made.addEventListener("click", action);
  return made;
}

/** @param {string} key */
export function hint(key) {
  return html("kbd", { "aria-hidden": "true" }, key.toUpperCase());
}

/** @type {MakePad} */
export function oneOf({ view }, give) {
  const parts = view.pad.options.map(({ value, label, keys }) =>
    button(
      keys,
      { "data-value": value, "data-move": view.scene.pictures.length ? keys[0] : value },
      () => give(value),
      html("span", {}, label),
      hint(keys[0]),
    ),
  );
  // A choice that is a number can also be typed. Enter is needed only for a 1 beside a 10.
  const numbers = view.pad.options.filter(({ label }) => /^\d/.test(label));
  let text = "";
  const typed = () => numbers.find(({ label }) => label === text)?.value ?? "";
  return {
    parts,
    typed,
    press(key) {
      if (key === "enter" && typed()) give(typed());
      const fitting = numbers.filter(({ label }) => label.startsWith(text + key));
      text = fitting.length ? text + key : "";
      view.pad.options.forEach((option, place) => parts[place].classList.toggle("typing", fitting.includes(option)));
      if (fitting.length === 1 && typed()) give(typed());
      return fitting.length > 0;
    },
  };
}

/** @type {MakePad} */
export function digit(_, give) {
  return { parts: [..."1234567890"].map((each) => button([each], {}, () => give(each), each)) };
}

/** @type {MakePad} */
export function seat({ view }, give) {
  const seats = view.scene.seats.map(({ number }) => String(number));
  const none = button(table.keys.none, { class: "none" }, () => give("0"), words.none, hint(table.keys.none[0]));
  return { parts: [...seats.map((each) => button([each], { "data-seat": each }, () => give(each), each)), none] };
}

/** @type {MakePad} */
export function several({ view }, give) {
  /** @type {Set<OptionView>} */
  const chosen = new Set();
  const typed = () => [...chosen].map((option) => option.keys[0]).join(" ");
  const take = button(["enter"], { class: "go" }, () => give(typed()), words.take);
  const none = button(table.keys.none, {}, () => give("none"), words.takeNone, hint(table.keys.none[0]));
  const show = () => {
    take.disabled = chosen.size === 0;
    none.disabled = chosen.size > 0;
    markPicked((area) => [...chosen].some((option) => option.value === area));
  };
  const toggles = view.pad.options.map((option) => {
    const flip = () => {
      if (!chosen.delete(option)) chosen.add(option);
      toggle.setAttribute("aria-pressed", String(chosen.has(option)));
      show();
    };
    const attributes = { "data-area": option.value, "aria-pressed": "false" };
    const toggle = button(option.keys, attributes, flip, html("span", {}, option.label), hint(option.keys[0]));
    return toggle;
  });
  show();
  return { parts: [html("p", {}, words.takeHint), html("div", { class: "toggles" }, ...toggles), none, take], typed };
}

/** @type {MakePad} */
export function amount({ view }, give) {
  let text = "";
  const shown = html("output", { "aria-label": words.amount });
  const go = button(["enter"], { class: "go" }, () => give(text), view.pad.outcomes ? words.pay : words.enter);
  /** @param {string} changed */
  const write = (changed) => {
    text = changed.slice(0, table.longest_amount);
    shown.replaceChildren(html("small", {}, table.currency), text);
    go.disabled = !text;
  };
  /** @param {string} sign */
  const key = (sign) => button(sign === table.point ? [sign, "point"] : [sign], {}, () => write(text + sign), sign);
  const erase = button(
    ["backspace"],
    { class: "erase", "aria-label": words.erase },
    () => write(text.slice(0, -1)),
    "⌫",
  );
  const outcomes = [
    button(table.keys.push, { class: "push" }, () => give("push"), words.push, hint(table.keys.push[0])),
    button(table.keys.lose, { class: "lose" }, () => give("lose"), words.lose, hint(table.keys.lose[0])),
  ];
  write("");
  return {
    parts: [shown, ...[...`1234567890${table.point}`].map(key), erase, ...(view.pad.outcomes ? outcomes : []), go],
    typed: () => text,
    press(sign) {
      const isMark = [",", ".", "k", "m", "¢"].includes(sign); // the server reads these as this table does
      if (isMark) write(text + sign);
      return isMark;
    },
  };
}
