// The table itself: the two hands, the patrons' bets, and the bet or chips in play.

import { card } from "./cards.js";
import { oneStack, piles } from "./chips.js";
import { byId, fill, html, words } from "./dom.js";

const MAIN_BETS = ["player", "banker", "tie"];
const felt = byId("felt");

/** @param {string} bet */
function colourOf(bet) {
  return MAIN_BETS.includes(bet) ? bet : "side-bet";
}

/**
 * There is always room for a third card, so the felt never tells whether one is coming.
 * @param {Scene} scene
 * @param {"player" | "banker"} side
 */
function hand(scene, side) {
  const before = [...felt.querySelectorAll(`.hand.${side} .card`)].map((each) => each.getAttribute("data-card"));
  const cards = scene[side].map((name, place) => {
    const drawn = card(name, place === 2);
    drawn.classList.toggle("fresh", before[place] !== name);
    return drawn;
  });
  return html(
    "div",
    { class: `hand ${side}${scene.side === side ? " asked" : ""}`, role: "group", "aria-label": words[side] },
    html("span", { class: "plaque", "aria-hidden": "true" }, words[side]),
    html("div", { class: "held" }, ...cards),
  );
}

/**
 * The rows curve round the dealer. A cell is told how far its two edges are lifted, from 0 in the middle to 1.
 * @param {HTMLElement[]} cells
 * @param {Record<string, string>} attributes
 */
function band(cells, attributes) {
  /** @param {number} edge */
  const lift = (edge) => String(((2 * edge) / cells.length - 1) ** 2);
  cells.forEach((cell, place) => {
    cell.style.setProperty("--left", lift(place));
    cell.style.setProperty("--right", lift(place + 1));
  });
  return html("div", { role: "row", ...attributes }, ...cells);
}

/** @param {Scene} scene */
function layout(scene) {
  /** @type {(seat: Seat, money: Money | null | undefined, inPlay: boolean) => HTMLElement} */
  const cell = (seat, money, inPlay) =>
    html(
      "div",
      { role: "cell", class: inPlay && "in-play", "data-seat": seat.number },
      ...(money ? [oneStack(money.stack), html("b", {}, money.figure)] : []),
    );
  /** @param {string} name */
  const title = (name) => html("div", { role: "rowheader" }, html("span", {}, name));
  const numbers = scene.seats.map(({ number }) =>
    html(
      "div",
      { role: "columnheader", "aria-label": fill(words.seat, { seat: number }), "data-seat": number },
      html("span", {}, String(number)),
    ),
  );
  const rows = scene.areas.map(({ id, name }) => {
    const bets = scene.seats.map((seat) =>
      cell(seat, seat.bets[id], seat.number === scene.seat && id === scene.bet?.on),
    );
    return band([title(name), ...bets], { class: `band ${colourOf(id)}`, "data-area": id });
  });
  if (scene.boxes) {
    rows.unshift(
      band([title(words.box), ...scene.seats.map((seat) => cell(seat, seat.box, false))], { class: "band boxes" }),
    );
  }
  const drawn = html(
    "div",
    { class: "layout", role: "table", "aria-label": words.layout },
    ...rows,
    band([html("div", { role: "cell" }), ...numbers], { class: "seat-numbers" }),
  );
  drawn.style.setProperty("--seats", String(scene.seats.length));
  return drawn;
}

/** @param {Scene} scene */
function inPlay({ bet, seat, stack }) {
  const whose = seat ? [html("small", {}, fill(words.seat, { seat }))] : [];
  if (stack.length) return html("div", { class: "spot counted" }, piles(stack, 6), ...whose);
  if (!bet) return html("div", { class: "spot" });
  const name = html("p", {}, ...whose, html("span", {}, bet.name), html("b", {}, bet.amount));
  return html("div", { class: "spot" }, html("div", { class: `bet ${colourOf(bet.on)}` }, piles(bet.stack, 3), name));
}

/** @param {Scene} scene */
export function drawFelt(scene) {
  const parts = [];
  if (scene.player.length) parts.push(html("div", { class: "hands" }, hand(scene, "player"), hand(scene, "banker")));
  if (scene.seats.length) parts.push(layout(scene));
  if (scene.player.length || scene.stack.length) parts.push(inPlay(scene));
  felt.classList.toggle("seated", scene.seats.length > 0);
  felt.classList.toggle("bare", parts.length === 0);
  felt.replaceChildren(...parts);
}

/** @param {string[]} areas Those that the trainee has picked to take. */
export function markTaken(areas) {
  for (const row of felt.querySelectorAll("[data-area]")) {
    row.classList.toggle("taken", areas.includes(row.getAttribute("data-area") ?? ""));
  }
}

/** A tap on a bet or a seat presses the pad's button for it, if the question has one. */
felt.addEventListener("click", ({ target }) => {
  for (const name of ["data-area", "data-seat"]) {
    const value = target instanceof Element && target.closest(`[${name}]`)?.getAttribute(name);
    const button = value && byId("pad").querySelector(`[${name}="${CSS.escape(value)}"]`);
    if (button instanceof HTMLElement) button.click();
  }
});
