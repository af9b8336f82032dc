// Teaching, explanations and the chart.

import { piles } from "./chips.js";
import { html, words } from "./dom.js";

const STOOD = 10;

/** @param {Block} block */
function chartRows({ rows, third: picked }) {
  const thirds = rows[0].draws.map((_, third) => (third === STOOD ? words.stood : String(third)));
  /** @type {(draws: boolean, third: number) => Element} */
  const cell = (draws, third) =>
    html(
      "td",
      { class: `${draws ? "draws" : "stands"}${third === picked ? " picked" : ""}` },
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
        html("th", { rowspan: 2, scope: "col" }, thirds[STOOD]),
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

/** @param {Block} block */
export function blockPart(block) {
  if (block.kind === "rows") return chartRows(block);
  if (block.kind === "chips") return html("div", { class: "shown-chips" }, ...block.stack.map((pile) => piles([pile])));
  return html("p", { class: block.kind }, block.words);
}

/** @param {Chart} chart */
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
