// The table itself: the two hands, the shoe, the layout, and the bet or chips in play.

import { card, faceDown } from "./cards.js";
import { banknote, piles, unlabelled } from "./chips.js";
import { byId, fill, html, svg, words } from "./dom.js";
import { colourOf, commissionBoxes, layout, touchable } from "./layout.js";
import { road, scoreboardOnTheFelt } from "./roads.js";

const felt = byId("felt");

/**
 * Makes the button for a move that is made on the felt, if this is a question for which it can be.
 * @param {Scene} scene
 * @param {string} move
 */
function buttonFor(scene, move) {
  return scene.moves.filter(({ value }) => value === move).map(({ label, keys }) => touchable(label, keys));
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
  for (let left = scene.squeeze?.face_down[side] ?? 0; left; left--) cards.push(faceDown(cards.length === 2));
  const holder = scene.squeeze?.side === side && scene.squeeze.seat;
  const own = holder ? ["cards back"] : [`card ${side}`, `give ${side}`];
  const move = scene.moves.find(({ value }) => own.includes(value))?.value ?? `card ${side}`;
  return html(
    "div",
    {
      class: `hand ${side}${scene.side === side ? " asked" : ""}${holder ? " away" : ""}`,
      role: "group",
      "aria-label": words[side],
      "data-move": move,
    },
    html("span", { class: "plaque", "aria-hidden": "true" }, words[side]),
    html("div", { class: "held" }, ...cards),
    ...(holder ? [html("b", { class: "holder" }, fill(words.seat, { seat: holder }))] : []),
    ...buttonFor(scene, move),
  );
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
function shoe(scene) {
  const drawn = svg(
    "svg",
    { viewBox: "0 0 70 100", role: "img", "aria-label": words.shoe },
    svg("rect", { class: "case", x: 2, y: 2, width: 66, height: 96, rx: 7 }),
    ...[0, 1, 2, 3, 4, 5, 6].map((each) => svg("path", { class: "edges", d: `M11 ${11 + each * 5}h48` })),
    svg("rect", { class: "backs", x: 11, y: 47, width: 48, height: 46, rx: 4 }),
    svg("path", { class: "case", d: "M2 46h66v45a7 7 0 0 1-7 7H52V78a17 17 0 0 0-34 0v20H9a7 7 0 0 1-7-7z" }),
  );
  return html("div", { class: "shoe", "data-move": "deal" }, drawn, ...buttonFor(scene, "deal"));
}

/** @param {Scene} scene */
function discardHolder(scene) {
  const drawn = svg(
    "svg",
    { viewBox: "0 0 70 70", "aria-hidden": "true" },
    svg("rect", { class: "backs", x: 17, y: 9, width: 36, height: 50, rx: 4 }),
    svg("path", { class: "clear", d: "M9 66V3h52v63" }),
  );
  const label = scene.moves.filter(({ value }) => value === "next hand").map((move) => move.label);
  const parts = [drawn, html("small", { "aria-hidden": "true" }, ...label), ...buttonFor(scene, "next hand")];
  return html("div", { class: "discards", "data-move": "next hand" }, ...parts);
}

/**
 * Draws what stands where the cards will go: the sign with the limits, and a card that has come out face up.
 * @param {Scene} scene
 */
function beforeTheCards({ limits, exposed }) {
  const sign = html("div", { class: "limits" }, html("b", {}, words.limits));
  sign.append(...limits.map((each) => html("p", {}, each)));
  const parts = [...(exposed ? [card(exposed, false)] : []), ...(limits.length ? [sign] : [])];
  return parts.length ? [html("div", { class: "before-cards" }, ...parts)] : [];
}

/** @param {Scene} scene */
export function drawFelt(scene) {
  const hands = html("div", { class: "hands" }, hand(scene, "player"), hand(scene, "banker"));
  const seated = scene.seats.length > 0;
  const parts = [];
  if (seated) {
    hands.append(...beforeTheCards(scene));
    parts.push(layout(scene), html("div", { class: "dealing-area" }, shoe(scene), hands, discardHolder(scene)));
    parts.push(
      html("div", { class: "near-edge" }, ...scoreboardOnTheFelt(), ...(scene.boxes ? [commissionBoxes(scene)] : [])),
    );
  } else if (scene.player.length) parts.push(hands);
  if (!scene.round && (parts.length || scene.stack.length || scene.notes.length)) parts.push(inPlay(scene));
  parts.push(...scene.pictures.map((each) => road(each, 10)));
  felt.classList.toggle("seated", seated);
  felt.classList.toggle("in-round", scene.round);
  felt.classList.toggle("bare", parts.length === 0);
  felt.replaceChildren(...parts);
}

/** @param {(area: string, seat: string) => boolean} isPicked For each bet on the layout. */
export function markPicked(isPicked) {
  for (const spot of felt.querySelectorAll(".staked")) {
    const { area = "", seat = "" } = touchedAt(spot);
    spot.classList.toggle("picked", isPicked(area, seat));
    spot.querySelector("button")?.setAttribute("aria-pressed", String(isPicked(area, seat)));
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
