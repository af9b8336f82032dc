// Teaching, explanations and the chart.

import { card } from "./cards.js";
import { piles, sideBySide } from "./chips.js";
import { html, svg, words } from "./dom.js";
import { road } from "./roads.js";

const STOOD = 10;

/** @param {RowsBlock} block */
function chartRows({ rows, third: picked }) {
  const thirds = rows[0].draws.map((_, third) => (third === STOOD ? words.stood : String(third)));
  /** @type {(draws: boolean, third: number) => Element} */
  const cell = (draws, third) =>
    html(
      "td",
      { class: `${draws ? "draws" : "stands"}${third === picked ? " this-cell" : ""}` },
      draws ? words.draws : words.stands,
    );
  return html(
    "table",
    { class: "chart" },
    html("caption", {}, words.chartKey),
    html(
      "thead",
      {},
      html(
        "tr",
        {},
        html("th", { rowspan: 2, scope: "col" }, words.bankerHas),
        html("th", { colspan: 10 }, words.thirdCard),
        ...thirds.slice(STOOD).map((stood) => html("th", { rowspan: 2, scope: "col" }, stood)),
      ),
      html("tr", {}, ...thirds.slice(0, STOOD).map((third) => html("th", { scope: "col" }, third))),
    ),
    html(
      "tbody",
      {},
      ...rows.map((row) => html("tr", {}, html("th", { scope: "row" }, String(row.total)), ...row.draws.map(cell))),
    ),
  );
}

/** @param {ExampleBlock} block */
function example(block) {
  const sides = /** @type {const} */ (["player", "banker"]).filter((side) => block[side].length);
  const hands = sides.map((side) => {
    const cards = block[side].map((name, place) => {
      const drawn = card(name, false);
      drawn.classList.toggle("deciding", block.deciding?.[0] === side && block.deciding[1] === place);
      drawn.removeAttribute("data-card");
      return drawn;
    });
    return html("div", { class: side }, html("small", {}, words[side]), html("div", {}, ...cards));
  });
  return html("figure", { class: "example" }, ...hands, html("figcaption", {}, block.words));
}

/** @param {PictureBlock} block */
function picture({ sign, stacks, words: caption }) {
  const symbol = svg("use", { href: new URL(`../icons/pictures.svg#${sign}`, import.meta.url).href });
  const drawn = sign ? svg("svg", { class: "drawn-sign", "aria-hidden": "true" }, symbol) : sideBySide(stacks);
  return html("figure", { class: "picture" }, drawn, html("figcaption", {}, caption));
}

/** @param {BlockView} block */
export function blockPart(block) {
  if (block.kind === "picture") return picture(block);
  if (block.kind === "road") return road(block);
  if (block.kind === "example") return example(block);
  if (block.kind === "rows") return chartRows(block);
  if (block.kind === "chips") return html("div", { class: "shown-chips" }, ...block.stack.map((pile) => piles([pile])));
  return html("p", { class: block.kind }, block.words);
}

/** @param {ChartView} chart */
export function chartParts({ blocks, terms, pays }) {
  return [
    ...blocks.map(blockPart),
    html("h2", {}, words.terms),
    html(
      "dl",
      {},
      ...terms.map(([term, meaning]) => html("div", {}, html("dt", {}, term), " ", html("dd", {}, meaning))),
    ),
    html("h2", {}, words.pays),
    html("ul", {}, ...pays.map((rule) => html("li", {}, rule))),
  ];
}
