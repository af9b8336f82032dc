// The rack, and the tray that shows the chips that have been cut from it.

import { pileName, piles, roundChip } from "./chips.js";
import { fill, html, table, words } from "./dom.js";
import { button, hint } from "./pads.js";

export class Rack {
  /** @param {() => void} changed Called whenever a chip is cut or put back. */
  constructor(changed) {
    this.changed = changed;
    /** @type {string[]} The chips cut so far, in order. */
    this.cut = [];
    this.takesFive = false;
  }

  get stack() {
    return table.chips
      .map(({ value }) => ({ value, count: this.cut.filter((each) => each === value).length }))
      .filter((pile) => pile.count > 0)
      .reverse();
  }

  get typed() {
    return this.stack.map((pile) => `${pile.count}x${pile.value}`).join(" ");
  }

  /** @param {string} value */
  add(value) {
    this.cut.push(...Array(this.takesFive ? 5 : 1).fill(value));
    this.takesFive = false;
    this.changed();
  }

  /** @param {string} value */
  takeBack(value) {
    this.cut.splice(this.cut.lastIndexOf(value), 1);
    this.changed();
  }

  /**
   * Takes back the latest chip, if the key is for that. Says whether it did.
   * @param {string} key
   */
  press(key) {
    const takesBack = ["backspace", ...table.keys.take_back].includes(key) && this.cut.length > 0;
    if (takesBack) this.takeBack(this.cut[this.cut.length - 1]);
    return takesBack;
  }

  /** Makes a button for each chip, and the one that makes the next chip five. */
  buttons() {
    const chips = table.chips.map(({ value, label, key }) => {
      const attributes = { "aria-label": fill(words.addChip, { value: label }), "data-chip": value };
      return button([key], attributes, () => this.add(value), roundChip(value), hint(key));
    });
    const flip = () => {
      this.takesFive = !this.takesFive;
      this.changed();
    };
    const attributes = { class: "five", "aria-label": words.five };
    return [...chips, button(table.keys.five, attributes, flip, "×5", hint(table.keys.five[0]))];
  }

  /**
   * Brings the tray and the buttons under `root` up to date.
   * @param {Element} tray
   * @param {Element} root
   * @param {string} whenEmpty
   */
  show(tray, root, whenEmpty) {
    const cut = this.stack.map((pile) => {
      const label = fill(words.takeBack, { pile: pileName(pile) });
      return button([], { "aria-label": label }, () => this.takeBack(pile.value), piles([pile], 4));
    });
    tray.replaceChildren(...(cut.length ? cut : [html("p", {}, whenEmpty)]));
    root.querySelector(".five")?.setAttribute("aria-pressed", String(this.takesFive));
  }
}

/** @type {MakePad} */
export function rackPad(_, give) {
  const show = () => {
    rack.show(tray, chips, words.rackHint);
    pay.disabled = rack.cut.length === 0;
  };
  const rack = new Rack(show);
  const tray = html("div", { class: "tray" });
  const pay = button(["enter"], { class: "go" }, () => give(rack.typed), words.pay);
  const chips = html("div", { class: table.chips.length > 8 ? "rack large" : "rack" }, ...rack.buttons(), pay);
  show();
  return { parts: [tray, chips], typed: () => rack.typed, press: (key) => rack.press(key) };
}
