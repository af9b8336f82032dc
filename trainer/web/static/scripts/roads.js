// The scoreboard. Letters and shapes tell the marks apart, so it reads without colour.

import { byId, html, svg, words } from "./dom.js";

const ROWS = 6;
const COLUMNS_ON_THE_FELT = 14;

/** @type {Scoreboard | null} */
let live = null;

/**
 * On a derived road, red is round and blue is square. On the cockroach road, they lean different ways.
 * @param {string} road
 * @param {string} shows
 */
function sign(road, shows) {
  if (road === "cockroach") return svg("path", { d: shows === "red" ? "M2 8 8 2" : "M2 2 8 8" });
  if (shows === "blue") return svg("rect", { x: 1.9, y: 1.9, width: 6.2, height: 6.2 });
  return svg("circle", { cx: 5, cy: 5, r: shows === "red" ? 3.4 : 4 });
}

/**
 * @param {string} road
 * @param {RoadBlock["marks"][number]} mark
 */
function drawnMark(road, [column, row, shows, ties, pairs]) {
  const isDerived = shows === "red" || shows === "blue";
  const parts = [sign(road, shows), ...(isDerived ? [] : [svg("text", { x: 5, y: 7 }, shows[0].toUpperCase())])];
  if (ties) parts.push(svg("path", { class: "tied", d: "M1 9 9 1" }));
  if (ties > 1) parts.push(svg("text", { class: "ties", x: 8.6, y: 9.8 }, String(ties)));
  if (pairs.includes("b")) parts.push(svg("circle", { class: "dot banker", cx: 1.9, cy: 1.9, r: 1.5 }));
  if (pairs.includes("p")) parts.push(svg("circle", { class: "dot player", cx: 8.1, cy: 8.1, r: 1.5 }));
  return svg("g", { class: `mark ${shows}`, transform: `translate(${column * 10} ${row * 10})` }, ...parts);
}

/** @param {RoadBlock["offered"][number]} cell */
function offeredCell([column, row, key]) {
  const attributes = { class: "offered", "data-move": key, transform: `translate(${column * 10} ${row * 10})` };
  return svg("g", attributes, svg("rect", { width: 10, height: 10 }), svg("text", { x: 5, y: 7.4 }, key));
}

/**
 * Draws a road's cells. With more columns than `most`, the first ones go, as on a real board.
 * @param {RoadBlock} block
 * @param {number} least
 */
function grid({ road, marks, offered, words: spoken }, least, most = Infinity) {
  const end = Math.max(least, ...[...marks, ...offered].map(([column]) => column + 1));
  const start = Math.max(0, end - most);
  const rules = [
    ...Array.from({ length: end + 1 }, (_, column) => `M${column * 10} 0v${ROWS * 10}`),
    ...Array.from({ length: ROWS + 1 }, (_, row) => `M0 ${row * 10}h${end * 10}`),
  ];
  return svg(
    "svg",
    { class: road, viewBox: `${start * 10} 0 ${(end - start) * 10} ${ROWS * 10}`, role: "img", "aria-label": spoken },
    svg("rect", { class: "paper", x: start * 10, width: (end - start) * 10, height: ROWS * 10 }),
    svg("path", { class: "rules", d: rules.join("") }),
    ...marks.filter(([column]) => column >= start).map((mark) => drawnMark(road, mark)),
    ...offered.map(offeredCell),
  );
}

/** @param {RoadBlock} block */
export function road(block, least = 12) {
  return html("figure", { class: "road" }, html("figcaption", {}, block.title), grid(block, least));
}

/** @param {Scoreboard | null} scoreboard */
export function setScoreboard(scoreboard) {
  live = scoreboard;
}

/** Draws the end of the big road, as a button that opens the whole board. */
export function scoreboardOnTheFelt() {
  const board = live;
  if (!board) return [];
  const small = grid(board.roads[1], COLUMNS_ON_THE_FELT, COLUMNS_ON_THE_FELT);
  small.setAttribute("aria-hidden", "true");
  const attributes = { type: "button", class: "road scoreboard", "aria-label": words.scoreboard, "data-keys": "r" };
  const button = html(
    "button",
    attributes,
    small,
    ...(board.roads[1].marks.length ? [] : [html("small", {}, words.roads)]),
  );
  button.addEventListener("click", () => {
    byId("roads").replaceChildren(
      ...board.roads.map((each) => road(each, 20)),
      ...board.asking.map((each) => html("p", {}, each)),
    );
    /** @type {HTMLDialogElement} */ (byId("roads-dialog")).showModal();
  });
  return [button];
}
