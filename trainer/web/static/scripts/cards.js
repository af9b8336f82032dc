// Cards with their true pips, since pips are what a dealer reads.

import { fill, svg, words } from "./dom.js";

/** @type {Record<string, string>} Each in a box of 100 by 100. */
const SUITS = {
  S: "M50 3C30 28 6 40 6 60c0 12 9 20 20 20 8 0 15-4 19-10-1 12-5 20-13 27h36c-8-7-12-15-13-27 4 6 11 10 19 10 11 0 20-8 20-20C94 40 70 28 50 3z",
  H: "M50 94C20 68 4 50 4 30 4 16 15 6 28 6c9 0 17 5 22 14C55 11 63 6 72 6c13 0 24 10 24 24 0 20-16 38-46 64z",
  D: "M50 0Q67 28 89 50 67 72 50 100 33 72 11 50 33 28 50 0z",
  C: "M50 3a21 21 0 0 0-15 36A22 22 0 1 0 45 69c-1 14-5 21-13 28h36c-8-7-12-14-13-28a22 22 0 1 0 10-30A21 21 0 0 0 50 3z",
};
const CROWN = "M36 50l-3-17 9 7 8-12 8 12 9-7-3 17z";

/** @type {Record<string, [number[], number[]]>} How far down each pip is, in the two side columns and the middle one. */
const PIPS = {
  2: [[], [0, 1]],
  3: [[], [0, 1 / 2, 1]],
  4: [[0, 1], []],
  5: [[0, 1], [1 / 2]],
  6: [[0, 1 / 2, 1], []],
  7: [[0, 1 / 2, 1], [1 / 4]],
  8: [
    [0, 1 / 2, 1],
    [1 / 4, 3 / 4],
  ],
  9: [[0, 1 / 3, 2 / 3, 1], [1 / 2]],
  10: [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
};
const [LEFT, MIDDLE, RIGHT, TOP, BOTTOM, PIP_SIZE] = [33, 50, 67, 26, 114, 17.5];

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function pip(suit, x, y, size, upsideDown = false) {
  const transform = `translate(${x} ${y}) rotate(${upsideDown ? 180 : 0}) scale(${size / 100}) translate(-50 -50)`;
  return svg("path", { d: SUITS[suit], transform });
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function face(rank, suit) {
  if (rank === "A") return [pip(suit, MIDDLE, 70, 46)];
  if (!PIPS[rank]) {
    return [
      svg("rect", { class: "court", x: 27, y: 18, width: 46, height: 104, rx: 4 }),
      svg("path", { class: "crown", d: CROWN }),
      svg("text", { x: MIDDLE, y: 86, "font-size": 36 }, rank),
      pip(suit, MIDDLE, 106, 18),
    ];
  }
  const [sides, middle] = PIPS[rank];
  /** @type {(x: number, downs: number[]) => Element[]} */
  const column = (x, downs) => downs.map((down) => pip(suit, x, TOP + down * (BOTTOM - TOP), PIP_SIZE, down > 1 / 2));
  return [...column(LEFT, sides), ...column(MIDDLE, middle), ...column(RIGHT, sides)];
}

/**
 * Shown in place of the pips where a card is too small for them. It stays upright, or a 6 would pass for a 9.
 * @param {string} rank
 * @param {string} suit
 * @param {boolean} sideways
 */
function largeIndex(rank, suit, sideways) {
  const index = svg("text", { x: sideways ? 45 : 50, y: sideways ? 74 : 70, "font-size": 72 }, rank);
  return svg("g", { class: "large-index" }, index, sideways ? pip(suit, 108, 50, 42) : pip(suit, 50, 106, 46));
}

/**
 * @param {string} name Such as "10H".
 * @param {boolean} sideways
 */
export function card(name, sideways) {
  const [rank, suit] = [name.slice(0, -1), name.slice(-1)];
  /** @param {number} turn */
  const corner = (turn) =>
    svg(
      "g",
      { transform: `rotate(${turn} 50 70)` },
      svg(
        "text",
        { x: 12.5, y: 28, "font-size": 26, ...(rank === "10" && { textLength: 20, lengthAdjust: "spacingAndGlyphs" }) },
        rank,
      ),
      pip(suit, 12.5, 39, 13),
    );
  return svg(
    "svg",
    {
      class: `card suit-${suit}${sideways ? " sideways" : ""}`,
      viewBox: sideways ? "0 0 140 100" : "0 0 100 140",
      role: "img",
      "aria-label": fill(words.card, { rank: words.ranks[rank] ?? rank, suit: words.suits[suit] }),
      "data-card": name,
    },
    svg(
      "g",
      { transform: sideways && "translate(140 0) rotate(90)" },
      svg("rect", { class: "stock", width: 100, height: 140, rx: 8 }),
      svg("g", { class: "pips" }, corner(0), corner(180), ...face(rank, suit)),
    ),
    largeIndex(rank, suit, sideways),
  );
}

/** @param {boolean} sideways */
export function faceDown(sideways) {
  const [width, height] = sideways ? [140, 100] : [100, 140];
  return svg(
    "svg",
    {
      class: `card${sideways ? " sideways" : ""}`,
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": words.faceDown,
    },
    svg("rect", { class: "stock", width, height, rx: 8 }),
    svg("rect", { class: "card-back", x: 8, y: 8, width: width - 16, height: height - 16, rx: 4 }),
  );
}
