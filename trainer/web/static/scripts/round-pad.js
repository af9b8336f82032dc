// A round with nothing asked. Cards and bets are handled on the felt. Here are the rack, and what the dealer says.

import { callPad, phraseLabel } from "./call-pad.js";
import { unlabelled } from "./chips.js";
import { fill, html, table, words } from "./dom.js";
import { markPicked } from "./felt.js";
import { amount, button, hint } from "./pads.js";
import { Rack } from "./rack.js";
import { enterResult, whoTurns } from "./round-steps.js";

const MOST_CHIPS_IN_A_ROW = 10;

/** @typedef {{area: string, seat: string}} Spot */

/** @type {(key: string, label: string | Node, name: string, action: () => void) => HTMLButtonElement} */
const moveButton = (key, label, name, action) =>
  button([key], { "data-move": name }, action, html("span", {}, label), hint(key));

class Round {
  /**
   * @param {Question} question
   * @param {Give} give
   */
  constructor(question, give) {
    this.question = question;
    this.scene = question.view.scene;
    this.give = give;
    this.root = html("div");
    /** @type {Spot[]} */
    this.spots = this.scene.seats.flatMap(({ number, bets }) =>
      Object.keys(bets).map((area) => ({ area, seat: String(number) })),
    );
    /** @type {Spot[]} */
    this.picked = [];
    this.rack = new Rack(() => this.showHand());
    this.atRack = this.makeRack();
    /** @type {Pad} */
    this.step = { parts: [] };
    this.showRack();
  }

  /**
   * @param {string} look
   * @param {Pad} step
   */
  show(look, step) {
    this.step = step;
    this.root.className = `pad pad-${look}`;
    this.root.replaceChildren(...step.parts);
    markPicked((area, seat) => this.picked.some((each) => each.area === area && each.seat === seat));
  }

  /** @param {string[]} keys */
  back(keys = ["backspace"]) {
    return button(keys, { class: "back" }, () => this.letGo(), words.back);
  }

  makeRack() {
    /** @type {(keys: string[], look: string, label: string, action: () => void) => HTMLButtonElement} */
    const action = (keys, look, label, action) =>
      button(keys, { class: look }, action, html("span", {}, label), ...(keys[0] === "enter" ? [] : [hint(keys[0])]));
    const chips = html("div", { class: "rack" }, ...this.rack.buttons());
    const rows = Math.ceil(chips.children.length / MOST_CHIPS_IN_A_ROW);
    chips.style.setProperty("--columns", String(Math.ceil(chips.children.length / rows)));
    return {
      chips,
      closeUp: button([], { class: "close-up" }, () => this.letGo()),
      tray: html("div", { class: "tray" }),
      take: action(table.keys.take, "take", words.takeBets, () =>
        this.picked.length ? this.take() : this.showTaking(),
      ),
      size: action(table.keys.size, "size", words.sizeIn, () =>
        this.pay(this.rack.typed ? `size less ${this.rack.typed}` : "size"),
      ),
      pay: action(["enter"], "go", words.pay, () => this.pay(this.rack.typed)),
      spoken: html("div", { class: "spoken" }, ...this.spokenMoves()),
      totals: html("div", { class: "results totals" }, ...this.calls(this.scene.totals)),
    };
  }

  spokenMoves() {
    /** @param {string[]} names */
    const moves = (...names) =>
      this.scene.moves
        .filter(({ value }) => names.includes(value))
        .map(({ value, label, keys }) => moveButton(keys[0], label, value, () => this.make(value)));
    const results = html("div", { class: "results" }, ...this.calls(table.results));
    return [...moves("close", "enter"), results, ...moves("problem")];
  }

  /** @param {string[]} ids */
  calls(ids) {
    return ids
      .flatMap((id) => this.question.view.pad.phrases.filter((phrase) => phrase.id === id))
      .map((phrase) => moveButton(phrase.key, phraseLabel(phrase), phrase.id, () => this.call(phrase)));
  }

  showRack() {
    const { chips, closeUp, tray, take, size, pay, spoken, totals } = this.atRack;
    const inHand = html("div", { class: "in-hand" }, take, html("div", {}, closeUp, tray), size, pay);
    this.show("at-rack", {
      parts: [chips, this.scene.totals.length ? totals : inHand, spoken],
      press: (key) => this.pressAtRack(key),
    });
    this.showHand();
  }

  /** Shows the bet that is picked and the chips that are cut, and what can be done with them. */
  showHand() {
    const { chips, closeUp, tray, size, pay } = this.atRack;
    const [one, hasChips] = [this.picked.length === 1, this.rack.cut.length > 0];
    const { bet, seat } = this.scene;
    const shown = one ? this.picked[0] : !this.picked.length && bet ? { area: bet.on, seat: String(seat) } : null;
    closeUp.replaceChildren(...(shown ? this.closeUp(shown) : []));
    closeUp.hidden = !shown;
    const several = fill(words.betsPicked, { number: this.picked.length });
    this.rack.show(tray, chips, one ? words.payHint : this.picked.length ? several : words.pickHint);
    size.firstElementChild?.replaceChildren(hasChips ? words.sizeInLess : words.sizeIn);
    size.disabled = !one;
    pay.disabled = !(one && hasChips);
    // Until a bet is picked, a digit chooses a seat, and a letter makes a move.
    chips.classList.toggle("keyless", !one);
    for (const [place, { key }] of table.chips.entries())
      chips.children[place].setAttribute("data-keys", one ? key : "");
  }

  /** @param {string} key */
  pressAtRack(key) {
    if (this.rack.press(key)) return true;
    if (key === "backspace") this.letGo();
    else if (table.keys.pay.includes(key)) this.showSeats(words.payWhich, (seat) => this.chooseBet(seat));
    else if (table.keys.mark.includes(key) && this.scene.boxes === "marked")
      this.showSeats(words.markWhich, (seat) => this.mark(seat));
    else return /^\d$/.test(key) && !this.picked.length && this.chooseBet(key);
    return true;
  }

  /** Puts down the bets that are picked, and puts the chips back. */
  letGo() {
    this.picked = [];
    this.rack.cut = [];
    this.showRack();
  }

  /** @param {string} move */
  make(move) {
    const side = /** @type {const} */ (["player", "banker"]).find((each) => move === `give ${each}`);
    if (side) this.show("which pad-turning", { parts: [...whoTurns(this.scene, side, this.give), this.back()] });
    else if (move === "enter") this.show("which", { parts: [...enterResult(this.give), this.back()] });
    else this.give(move);
  }

  /** @param {PhraseView} phrase */
  call(phrase) {
    if (!phrase.blanks.length) return this.give(phrase.id);
    this.show("call", callPad(this.question, this.give, { phrase, back: () => this.letGo() }));
  }

  /**
   * @param {string} title
   * @param {(seat: string) => unknown} then
   */
  showSeats(title, then) {
    const seats = this.scene.seats.map(({ number }) => String(number));
    const buttons = seats.map((seat) => button([seat], {}, () => then(seat), seat));
    this.show("which", { parts: [html("p", {}, title), ...buttons, this.back()] });
  }

  /** @param {string} seat */
  chooseBet(seat) {
    const own = this.spots.filter((spot) => spot.seat === seat);
    const bets = this.question.view.pad.options.flatMap(({ value, label, keys }) =>
      own
        .filter((spot) => spot.area === value)
        .map((spot) => button(keys, { class: "wide" }, () => this.pick(spot), html("span", {}, label), hint(keys[0]))),
    );
    if (own.length === 1) this.pick(own[0]);
    else if (own.length)
      this.show("which", { parts: [html("p", {}, fill(words.payWhichBet, { seat })), ...bets, this.back()] });
    return own.length > 0;
  }

  /**
   * Draws the bet large, to cut its payout beside.
   * @param {Spot} spot
   */
  closeUp({ area, seat }) {
    const { stack, figure } = this.scene.seats.filter(({ number }) => String(number) === seat)[0].bets[area];
    const name = this.question.view.pad.options.find(({ value }) => value === area)?.label;
    const said = html("p", {}, html("small", {}, `${seat} · ${name}`), html("b", {}, figure && table.written + figure));
    return [unlabelled(stack, 3), said];
  }

  /** @param {Spot} spot */
  pick(spot) {
    this.picked = [spot];
    this.showRack();
  }

  /** @param {string} chips */
  pay(chips) {
    const [{ seat, area }] = this.picked;
    this.give(`pay ${seat} ${area} ${chips}`);
  }

  take() {
    const rows = [...new Set(this.picked.map(({ area }) => area))].map((area) =>
      [`${area}:`, ...this.picked.filter((spot) => spot.area === area).map(({ seat }) => seat)].join(" "),
    );
    this.give(`take ${rows.join(", ")}`);
  }

  /** @param {Spot[]} spots All are picked, unless all were. */
  toggle(spots) {
    const others = this.picked.filter((spot) => !spots.includes(spot));
    this.picked = this.picked.length - others.length === spots.length ? others : [...others, ...spots];
  }

  showTaking() {
    const rows = this.question.view.pad.options.map(({ value, label, keys }) => {
      const row = this.spots.filter(({ area }) => area === value);
      const attributes = {
        "data-area": value,
        "aria-pressed": String(row.every((spot) => this.picked.includes(spot))),
      };
      const flip = () => {
        this.toggle(row);
        this.showTaking();
      };
      return button(keys, attributes, flip, html("span", {}, label), hint(keys[0]));
    });
    const take = button(["enter"], { class: "go", disabled: !this.picked.length }, () => this.take(), words.take);
    const parts = [html("p", {}, words.takeHint), html("div", { class: "toggles" }, ...rows), this.back(), take];
    this.show("several", { parts });
  }

  /** @param {string} seat */
  mark(seat) {
    this.picked = [];
    this.rack.cut = [];
    const marking = amount(this.question, (typed) => this.give(`mark ${seat} ${typed}`));
    const back = this.back([]);
    back.prepend(html("small", {}, fill(words.seat, { seat })));
    marking.parts
      .find((part) => part.matches(".erase"))
      ?.addEventListener("click", () => marking.typed?.() || this.letGo(), { capture: true });
    this.show("amount", { parts: [...marking.parts, back], press: marking.press });
  }

  /** @param {Touched} touched */
  tap({ area, seat, box, move }) {
    const spots = this.spots.filter((spot) => spot.area === area && (!seat || spot.seat === seat));
    // Chips in hand go along to another bet. Anything else that is touched meanwhile was brushed by accident.
    if (this.rack.cut.length) return seat && spots.length ? this.pick(spots[0]) : undefined;
    if (move) return this.root.matches(".pad-at-rack, .pad-turning") ? this.make(move) : undefined;
    if (this.root.matches(".pad-turning")) {
      const chosen = this.root.querySelector(`[data-seat="${seat}"]`);
      return chosen instanceof HTMLElement ? chosen.click() : undefined;
    }
    if (box && seat) return this.mark(seat);
    if (!spots.length) return;
    this.toggle(spots);
    if (this.root.matches(".pad-several")) this.showTaking();
    else this.showRack();
  }
}

/** @type {MakePad} */
export function roundPad(question, give) {
  const round = new Round(question, give);
  return {
    parts: [round.root],
    press: (key) => round.step.press?.(key) ?? false,
    tap: (touched) => round.tap(touched),
  };
}
