// The printed layout, seen from the dealer's side: each seat's betting spots, on arcs, and the commission boxes.
// A thing's place is --across, from -1 to 1, and --inward, from the far edge at 0 to the dealer's at 1. The style sheet bends it.

import { banknote, byColour, oneStack, unlabelled } from "./chips.js";
import { fill, html, svg, words } from "./dom.js";

const MAIN_BETS = ["player", "banker", "tie"];
const SEATS_REACH = 0.85; // the names of the rows lie beyond
const NUMBERS_DEPTH = 0.4; // of a row's

/** @type {Area[]} */
let printed = [];

/** @param {string} bet */
export function colourOf(bet) {
  return MAIN_BETS.includes(bet) ? bet : "side-bet";
}

/**
 * Makes the button that covers a thing on the felt, and names it for a screen reader.
 * @param {string} name
 * @param {string[]} keys
 */
export function touchable(name, keys = []) {
  const hints = keys.slice(0, 1).map((key) => html("kbd", { "aria-hidden": "true" }, key.toUpperCase()));
  return html("button", { type: "button", class: "touch", "aria-label": name, "data-keys": keys.join(" ") }, ...hints);
}

/**
 * Chooses the rows to print. They stay as they were while they have a place for every bet.
 * @param {Scene} scene
 */
function rowsFor({ areas, seats }) {
  const staked = seats.flatMap((seat) => Object.keys(seat.bets));
  const fits = printed.length === areas.length && staked.every((bet) => printed.some(({ id }) => id === bet));
  return (printed = fits ? printed : areas);
}

/**
 * @template {HTMLElement | SVGElement} Thing
 * @param {Thing} thing
 * @param {number} across
 * @param {number} inward
 */
function placed(thing, across, inward) {
  thing.style.setProperty("--across", String(across));
  thing.style.setProperty("--inward", String(inward));
  return thing;
}

/**
 * @param {string} look
 * @param {string} path In a box of 1 by 1, which is stretched.
 */
function printedLine(look, path) {
  const attributes = { class: look, viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: path }));
}

/** @param {Money} money */
function lying({ stack, figure, cash }) {
  const drawn = cash ? banknote("") : figure ? oneStack(stack) : unlabelled(stack, 2);
  drawn.setAttribute("aria-hidden", "true");
  return figure ? [drawn, html("b", { "aria-hidden": "true" }, figure)] : [drawn];
}

/**
 * Names a thing for a screen reader: as a button where moves are made on the felt, and otherwise as a picture.
 * @param {HTMLElement} thing
 * @param {string} name
 * @param {Scene} scene
 */
function named(thing, name, scene) {
  thing.append(scene.moves.length ? touchable(name) : html("span", { role: "img", "aria-label": name }));
  return thing;
}

/**
 * @param {Scene} scene
 * @param {SeatView} seat
 * @param {Area} area
 */
function bettingSpot(scene, seat, area) {
  const money = seat.bets[area.id];
  const initials = area.name.split(" ").map((word) => word[0]);
  const spot = html(
    "div",
    { class: `betting-spot ${colourOf(area.id)}`, "data-area": area.id, "data-seat": seat.number },
    html("i", { "aria-hidden": "true", "data-print": initials.slice(0, 2).join("") }),
  );
  if (!money) return spot;
  spot.classList.add("staked");
  spot.classList.toggle("in-play", seat.number === scene.seat && area.id === scene.bet?.on);
  spot.append(...lying(money));
  const stake = [money.cash && words.cash, money.figure || byColour(money.stack)].filter(Boolean).join(" ");
  return named(spot, `${fill(words.seat, { seat: seat.number })}, ${area.name}: ${stake}`, scene);
}

/**
 * @param {Scene} scene
 * @param {Area} area
 * @param {number} end -1 for the left one, 1 for the right.
 */
function rowName(scene, area, end) {
  const label = html("span", { "aria-hidden": "true" }, area.name);
  const tab = html("div", { class: `row-name ${colourOf(area.id)}`, "data-area": area.id }, label);
  if (scene.moves.length && end < 0) tab.append(touchable(fill(words.wholeRow, { bet: area.name })));
  return tab;
}

/** @param {Scene} scene */
export function layout(scene) {
  const [rows, { seats }] = [rowsFor(scene), scene];
  /** @param {number} row */
  const inward = (row) => (NUMBERS_DEPTH + row) / (NUMBERS_DEPTH + rows.length);
  /** @param {number} seat */
  const across = (seat) => SEATS_REACH * ((2 * seat) / seats.length - 1);
  /** @param {number} length */
  const edges = (length) => Array.from({ length: length + 1 }, (_, edge) => edge);
  const drawn = html(
    "div",
    { class: "layout", role: "group", "aria-label": words.layout },
    ...edges(rows.length).map((row) => placed(printedLine("arc", "M0 1Q.5-1 1 1"), 0, inward(row))),
    ...edges(seats.length).map((seat) =>
      placed(printedLine(across(seat) > 0 ? "spoke right" : "spoke", "M0 0 1 1"), across(seat), 0),
    ),
    ...rows.flatMap((area, row) =>
      [-1, 1].map((end) => placed(rowName(scene, area, end), (end * (1 + SEATS_REACH)) / 2, inward(row + 0.5))),
    ),
    ...seats.flatMap((seat, place) => [
      placed(
        html(
          "div",
          {
            class: `seat-number${scene.squeeze?.seat === seat.number ? " holding" : ""}`,
            "aria-hidden": "true",
            "data-seat": seat.number,
          },
          String(seat.number),
        ),
        across(place + 0.5),
        inward(-NUMBERS_DEPTH / 2),
      ),
      ...rows.map((area, row) => placed(bettingSpot(scene, seat, area), across(place + 0.5), inward(row + 0.5))),
    ]),
  );
  drawn.style.setProperty("--seats", String(seats.length));
  drawn.style.setProperty("--rows", String(rows.length + NUMBERS_DEPTH));
  return drawn;
}

/**
 * Draws the commission boxes. Where commission is taken from each payout, they are printed and stay empty.
 * @param {Scene} scene
 */
export function commissionBoxes(scene) {
  const marked = scene.boxes === "marked";
  const boxes = scene.seats.map(({ number, box }) => {
    const attributes = marked ? { "data-box": "box", "data-seat": number } : undefined;
    const drawn = html("div", attributes, html("i", { "aria-hidden": "true", "data-print": number }));
    drawn.append(...(box ? lying(box) : []));
    const name = `${fill(words.seat, { seat: number })}, ${words.box}: ${box?.figure ?? 0}`;
    return marked ? named(drawn, name, scene) : drawn;
  });
  return html("div", { class: `boxes ${scene.boxes}` }, ...boxes);
}
