// A round with nothing asked. Every move is open at every moment, on the felt itself or from these buttons.

import { callPad, phraseLabel } from "./call-pad.js";
import { unlabelled } from "./chips.js";
import { fill, html, table, words } from "./dom.js";
import { markPicked } from "./felt.js";
import { amount, button, hint, rack } from "./pads.js";

const [[TAKE_KEY], [PAY_KEY], [MARK_KEY]] = [table.keys.take, table.keys.pay, table.keys.mark];

/** @typedef {{area: string, seat: string}} Spot */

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
    /** @type {string[]} The chips cut for the bet that is being paid. */
    this.cut = [];
    /** @type {Pad} */
    this.step = { parts: [] };
    this.showMoves();
  }

  /**
   * @param {string} look
   * @param {Pad} step
   */
  show(look, step) {
    this.step = step;
    if (look !== "rack") this.cut = [];
    this.root.className = `pad pad-${look}`;
    this.root.replaceChildren(...step.parts);
    markPicked((area, seat) => this.picked.some((each) => each.area === area && each.seat === seat));
  }

  /** @param {string[]} keys */
  back(keys = ["backspace"]) {
    return button(keys, { class: "back" }, () => this.showMoves(), words.back);
  }

  showMoves() {
    const { moves, phrases } = this.question.view.pad;
    /** @type {(key: string, label: string | Node, name: string, action: () => void) => HTMLButtonElement} */
    const move = (key, label, name, action) =>
      button([key], { "data-move": name }, action, html("span", {}, label), hint(key));
    const results = table.results.flatMap((id) => phrases.filter((phrase) => phrase.id === id));
    const parts = [
      ...moves.map(({ value, label, keys }) => move(keys[0], label, value, () => this.give(value))),
      ...results.map((phrase) => move(phrase.key, phraseLabel(phrase), phrase.id, () => this.call(phrase))),
      move(TAKE_KEY, words.takeBets, "take", () => this.showTaking()),
      move(PAY_KEY, words.paySeat, "pay", () => this.showSeats(words.payWhich, (seat) => this.chooseBet(seat))),
    ];
    if (this.scene.boxes)
      parts.push(move(MARK_KEY, words.mark, "mark", () => this.showSeats(words.markWhich, (seat) => this.mark(seat))));
    this.picked = [];
    this.show("moves", { parts, press: (key) => /^\d$/.test(key) && this.chooseBet(key) });
  }

  /** @param {PhraseView} phrase */
  call(phrase) {
    if (!phrase.blanks.length) return this.give(phrase.id);
    this.show("call", callPad(this.question, this.give, { phrase, back: () => this.showMoves() }));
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
        .map((spot) => button(keys, { class: "wide" }, () => this.pay(spot), html("span", {}, label), hint(keys[0]))),
    );
    if (own.length === 1) this.pay(own[0]);
    else if (own.length)
      this.show("which", { parts: [html("p", {}, fill(words.payWhichBet, { seat })), ...bets, this.back()] });
    return own.length > 0;
  }

  /**
   * The bet drawn large, to cut its payout beside.
   * @param {Spot} spot
   */
  closeUp({ area, seat }) {
    const { stack, figure } = this.scene.seats[Number(seat) - 1].bets[area];
    const name = this.scene.areas.find(({ id }) => id === area)?.name ?? area;
    const said = html("p", {}, html("small", {}, `${seat} · ${name}`), html("b", {}, figure && table.written + figure));
    return html("div", { class: "close-up" }, unlabelled(stack, 3), said);
  }

  /** @param {Spot} spot */
  pay(spot) {
    this.picked = [spot];
    const cutting = rack(this.question, (chips) => this.give(`pay ${spot.seat} ${spot.area} ${chips}`), this.cut);
    const take = button(
      [TAKE_KEY],
      { class: "take" },
      () => this.take(),
      html("span", {}, words.takeIt),
      hint(TAKE_KEY),
    );
    const [tray, ...rest] = cutting.parts;
    const parts = [html("div", { class: "beside-tray" }, take, this.back([]), this.closeUp(spot), tray), ...rest];
    this.show("rack", { parts, press: (key) => cutting.press?.(key) || this.goesBack(key) });
  }

  /** @param {string} key */
  goesBack(key) {
    if (key === "backspace") this.showMoves();
    return key === "backspace";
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
    const marking = amount(this.question, (typed) => this.give(`mark ${seat} ${typed}`));
    const back = this.back([]);
    back.prepend(html("small", {}, fill(words.seat, { seat })));
    marking.parts
      .find((part) => part.matches(".erase"))
      ?.addEventListener("click", () => marking.typed?.() || this.showMoves(), { capture: true });
    this.show("amount", { parts: [...marking.parts, back], press: marking.press });
  }

  /** @param {Touched} touched */
  tap({ area, seat, box, move }) {
    const spots = this.spots.filter((spot) => spot.area === area && (!seat || spot.seat === seat));
    // Chips in hand go along to another bet. Anything else that is touched meanwhile was brushed by accident.
    if (this.cut.length) return seat && spots.length ? this.pay(spots[0]) : undefined;
    if (move && this.root.matches(".pad-moves")) return this.give(move);
    if (box && seat) return this.mark(seat);
    if (!spots.length) return;
    const taking = this.root.matches(".pad-several");
    this.toggle(spots);
    if (!this.picked.length) this.showMoves();
    else if (this.picked.length === 1 && seat && !taking) this.pay(this.picked[0]);
    else this.showTaking();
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
