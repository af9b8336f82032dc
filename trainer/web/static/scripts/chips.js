// Chips: one seen from above, and stacks that can be counted by their edges.

import { fill, svg, table, words } from "./dom.js";

const [ACROSS, DEEP, THICK, GAP] = [28, 14, 7, 6];
const TALLEST = 10; // a higher pile is drawn as one chip with its count
const TALLEST_STACK = 20;
const SPOTS = [
  [-19, 0, 19],
  [-11, 11],
  [-20, -7, 7, 20],
]; // so that neighbours in the rack differ by more than colour

/** @param {string} value One of the rack's or, in a lesson's picture, a colour. */
function chipOf(value) {
  return table.chips.find((chip) => chip.value === value) ?? { value, colour: value, label: "" };
}

/** @param {Pile} pile */
export function pileName({ count, value }) {
  return fill(words.pile, { count, value: chipOf(value).label });
}

/** @param {Pile[]} stack */
export function byColour(stack) {
  return stack.map(({ count, value }) => `${count} ${chipOf(value).colour}`).join(", ");
}

/**
 * @param {string} label
 * @param {number} size
 * @param {number} room
 */
function faceValue(label, size, room) {
  const squeezed = label.length * size * 0.6 > room && { textLength: room, lengthAdjust: "spacingAndGlyphs" };
  return svg("text", { y: size * 0.35, "font-size": size, ...squeezed }, label);
}

/** @param {string} value */
export function roundChip(value) {
  const { colour, label } = chipOf(value);
  return svg(
    "svg",
    { class: `chips chip-${colour}`, viewBox: "-30 -30 60 60", "aria-hidden": "true" },
    svg("circle", { class: "body", r: 29 }),
    svg("circle", { class: "spots", r: 25, pathLength: 36, "stroke-width": 7, "stroke-dasharray": "2 4" }),
    svg("circle", { class: "inlay", r: 19.5 }),
    faceValue(label, 16, 34),
  );
}

/**
 * One chip's edge, `level` chips above the felt. Its spots are turned a little, as they are in a real stack.
 * @param {string} value
 * @param {number} level
 */
function edge(value, level) {
  const spots =
    SPOTS[
      Math.max(
        0,
        table.chips.findIndex((chip) => chip.value === value),
      ) % SPOTS.length
    ];
  const arc = `a${ACROSS} ${DEEP} 0 0 0 ${2 * ACROSS} 0`;
  return svg(
    "g",
    { class: `chip-${chipOf(value).colour}`, transform: `translate(0 ${-(level + 1) * THICK})` },
    svg("path", { class: "body", d: `M${-ACROSS} 0v${THICK}${arc}v${-THICK}z` }),
    ...spots.map((place) => spot(place + ((level * 7) % 9) - 4)),
  );
}

/** @param {number} x */
function spot(x) {
  /** @param {number} at */
  const rim = (at) => DEEP * Math.sqrt(1 - (at / ACROSS) ** 2) + 0.6;
  const [left, right, tall] = [x - 3, x + 3, THICK - 1.2];
  return svg("path", {
    class: "edge-spot",
    d: `M${left} ${rim(left)}L${right} ${rim(right)}v${tall}L${left} ${rim(left) + tall}z`,
  });
}

/**
 * @param {string[]} values From the bottom up.
 * @param {number} x
 * @param {boolean} labelled
 */
function column(values, x, labelled) {
  const drawn = svg("g", { transform: `translate(${x} 0)` });
  values.forEach((value, level) => {
    const top = svg("g", { class: `chip-${chipOf(value).colour}`, transform: `translate(0 ${-(level + 1) * THICK})` });
    top.append(svg("ellipse", { class: "body", rx: ACROSS, ry: DEEP }));
    if (level === values.length - 1) {
      const ring = { rx: ACROSS - 2.5, ry: DEEP - 1.6, pathLength: 36, "stroke-width": 3, "stroke-dasharray": "2 4" };
      top.append(svg("ellipse", { class: "spots", ...ring }), svg("ellipse", { class: "inlay", rx: 20, ry: 10 }));
      if (labelled) top.append(faceValue(chipOf(value).label, 14, 38));
    }
    drawn.append(edge(value, level), top);
  });
  return drawn;
}

/**
 * @param {Element[]} columns
 * @param {number} height In chips.
 * @param {Record<string, string>} attributes
 */
function picture(columns, height, attributes) {
  const [wide, tall] = [columns.length * (2 * ACROSS + GAP), height * THICK + 2 * DEEP + 2];
  const viewBox = `${-ACROSS - GAP / 2} ${DEEP + 1 - tall} ${wide} ${tall}`;
  const drawn = svg(
    "svg",
    { class: "chips", viewBox, preserveAspectRatio: "xMidYMax meet", ...attributes },
    ...columns,
  );
  drawn.style.setProperty("--piles", String(columns.length));
  return drawn;
}

/**
 * A pile for each value, side by side.
 * @param {Pile[]} stack
 */
export function piles(stack, leastHeight = 1) {
  const columns = stack.map(({ count, value }, place) => {
    const drawn = column(Array(count > TALLEST ? 1 : count).fill(value), place * (2 * ACROSS + GAP), true);
    if (count > TALLEST) drawn.append(svg("text", { class: "count", y: -25, "font-size": 16 }, `${count} ×`));
    return drawn;
  });
  const height = Math.max(leastHeight, ...stack.map(({ count }) => (count > TALLEST ? 4 : count)));
  return picture(columns, height, {
    role: "img",
    "aria-label": stack.map((pile) => `${pileName(pile)} (${chipOf(pile.value).colour})`).join(", "),
  });
}

/**
 * A bet as a patron puts it down: one stack, the highest chips at the bottom. Its amount is written beside it.
 * @param {Pile[]} stack
 */
export function oneStack(stack) {
  const values = stack.flatMap(({ count, value }) => Array(Math.min(count, TALLEST)).fill(value)).slice(0, TALLEST);
  return picture([column(values, 0, false)], Math.max(values.length, 2), { "aria-hidden": "true" });
}

/**
 * Chips as they lie, from the bottom up, with no value in sight. One that would topple is split.
 * @param {Pile[]} stack
 */
export function unlabelled(stack, leastHeight = 1) {
  const values = stack.flatMap(({ count, value }) => Array(count).fill(value));
  const columns = [];
  for (let start = 0; start < values.length; start += TALLEST_STACK) {
    columns.push(column(values.slice(start, start + TALLEST_STACK), columns.length * (2 * ACROSS + GAP), false));
  }
  const height = Math.max(leastHeight, Math.min(values.length, TALLEST_STACK));
  return picture(columns, height, { role: "img", "aria-label": byColour(stack) });
}

/**
 * Draws stacks side by side.
 * @param {string[][]} stacks The colour of each chip, from the bottom up.
 */
export function sideBySide(stacks) {
  const columns = stacks.map((colours, place) => column(colours, place * (2 * ACROSS + GAP), false));
  return picture(columns, Math.max(...stacks.map((colours) => colours.length)), { "aria-hidden": "true" });
}

/** @param {string} label */
export function banknote(label) {
  return svg(
    "svg",
    { class: "note", viewBox: "-50 -24 100 48", role: "img", "aria-label": `${words.cash} ${label}` },
    svg("rect", { class: "paper", x: -49, y: -23, width: 98, height: 46, rx: 2 }),
    svg("rect", { class: "border", x: -44, y: -18, width: 88, height: 36, rx: 8 }),
    label ? faceValue(label, 20, 76) : svg("ellipse", { class: "border", rx: 12, ry: 14 }),
  );
}
