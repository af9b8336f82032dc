// The table itself: the two hands, the patrons' bets, and the bet or chips in play.

import { card } from "./cards.js";
import { banknote, oneStack, piles, unlabelled } from "./chips.js";
import { byId, fill, html, svg, words } from "./dom.js";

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
    {
      class: `hand ${side}${scene.side === side ? " asked" : ""}`,
      role: "group",
      "aria-label": words[side],
      "data-move": `card ${side}`,
    },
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
  /** @param {Money} money */
  const lying = ({ stack, figure, cash }) => {
    const drawn = cash ? banknote("") : figure ? oneStack(stack) : unlabelled(stack, 2);
    return figure ? [drawn, html("b", {}, figure)] : [drawn];
  };
  /** @type {(seat: SeatView, money: Money | null | undefined, inPlay: boolean) => HTMLElement} */
  const cell = (seat, money, inPlay) =>
    html("div", { role: "cell", class: inPlay && "in-play", "data-seat": seat.number }, ...(money ? lying(money) : []));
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
      band([title(words.box), ...scene.seats.map((seat) => cell(seat, seat.box, false))], {
        class: "band boxes",
        "data-box": "box",
      }),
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
function inPlay(scene) {
  const { bet, seat, stack, notes } = scene;
  const whose = seat ? [html("small", {}, fill(words.seat, { seat }))] : [];
  if (notes.length) {
    const spread = notes.flatMap(({ count, label }) => Array.from({ length: count }, () => banknote(label)));
    return html("div", { class: "spot cash" }, ...spread);
  }
  if (stack.length) {
    return html("div", { class: "spot counted" }, scene.unlabelled ? unlabelled(stack, 12) : piles(stack, 6), ...whose);
  }
  if (!bet) return html("div", { class: "spot" });
  const name = html("p", {}, ...whose, html("span", {}, bet.name), html("b", {}, bet.amount));
  const chips = scene.unlabelled ? unlabelled(bet.stack, 3) : piles(bet.stack, 3);
  const look = scene.unlabelled ? "spot unlabelled" : "spot";
  return html("div", { class: look }, html("div", { class: `bet ${colourOf(bet.on)}` }, chips, name));
}

/** @param {Scene} scene */
function beforeTheCards({ limits, exposed }) {
  const shoe = svg(
    "svg",
    { class: "shoe", viewBox: "0 0 130 70", role: "img", "aria-label": words.shoe, "data-move": "deal" },
    svg("path", { class: "case", d: "M2 68 34 8H128V68z" }),
    svg("path", { class: "backs", d: "M16 60 40 15H118V60z" }),
    ...[0, 1, 2, 3, 4, 5].map((each) => svg("path", { class: "edges", d: `M${27 + each * 13} 60l24-45` })),
    svg("path", { class: "case", d: "M2 68 14 46H128V68z" }),
  );
  const sign = html(
    "div",
    { class: "limits" },
    html("b", {}, words.limits),
    ...limits.map((each) => html("p", {}, each)),
  );
  return html(
    "div",
    { class: "before-cards" },
    ...(limits.length ? [sign] : []),
    ...(exposed ? [card(exposed, false)] : []),
    shoe,
  );
}

/** @param {Scene} scene */
export function drawFelt(scene) {
  const parts = [];
  if (scene.player.length) parts.push(html("div", { class: "hands" }, hand(scene, "player"), hand(scene, "banker")));
  if (scene.shoe) parts.push(beforeTheCards(scene));
  if (scene.seats.length) parts.push(layout(scene));
  if (parts.length || scene.stack.length || scene.notes.length) parts.push(inPlay(scene));
  felt.classList.toggle("seated", scene.seats.length > 0);
  felt.classList.toggle("bare", parts.length === 0);
  felt.replaceChildren(...parts);
}

/** @param {(area: string, seat: string) => boolean} isPicked For each bet on the layout. */
export function markPicked(isPicked) {
  for (const cell of felt.querySelectorAll("[data-area] [data-seat]")) {
    const { area = "", seat = "" } = touchedAt(cell);
    cell.classList.toggle("picked", cell.hasChildNodes() && isPicked(area, seat));
  }
}

/**
 * @param {Element} target
 * @returns {Touched}
 */
export function touchedAt(target) {
  const names = ["area", "seat", "box", "move"];
  return Object.fromEntries(
    names.map((name) => [name, target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined]),
  );
}
