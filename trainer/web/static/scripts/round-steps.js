// The further choices of a round at a high-limit table: who turns the cards, and what goes on the scoreboard.

import { unlabelled } from "./chips.js";
import { fill, html, table, words } from "./dom.js";
import { button, hint } from "./pads.js";

/**
 * Shows each seat's bet on the side large, since the largest must be found.
 * @param {Scene} scene
 * @param {"player" | "banker"} side
 * @param {Give} give
 */
export function whoTurns(scene, side, give) {
  const seats = scene.seats.map(({ number, bets }) => {
    const money = bets[side];
    const bet = money ? [money.figure ? html("small", {}, money.figure) : unlabelled(money.stack, 3)] : [];
    return button(
      [String(number)],
      { "data-seat": number },
      () => give(`give ${side} ${number}`),
      html("b", {}, String(number)),
      ...bet,
    );
  });
  const label = html("span", {}, words.turnThem);
  const turn = button(table.keys.turn, { class: "turn" }, () => give(`turn ${side}`), label, hint(table.keys.turn[0]));
  return [html("p", {}, fill(words.whoTurns, { side: words[side] })), ...seats, turn];
}

/**
 * Works as a table's keypad does: any pairs, and then the winner.
 * @param {Give} give
 */
export function enterResult(give) {
  const pairs = /** @type {const} */ (["player", "banker"]).map((side) => {
    const flip = () => made.setAttribute("aria-pressed", String(made.getAttribute("aria-pressed") !== "true"));
    const attributes = { class: "wide", "aria-pressed": "false", "data-pair": `${side} pair` };
    const made = button(
      [table.pairs[side]],
      attributes,
      flip,
      html("span", {}, words[`${side}Pair`]),
      hint(table.pairs[side]),
    );
    return made;
  });
  const marked = () => pairs.filter((each) => each.matches("[aria-pressed=true]")).map((each) => each.dataset.pair);
  const winners = /** @type {const} */ (["player", "tie", "banker"]).map((winner) => {
    const enter = () => give([`enter ${winner}`, ...marked()].join(", "));
    return button(
      [winner[0]],
      { "data-value": winner, "data-move": winner === "tie" ? winner : `${winner}-wins` },
      enter,
      html("span", {}, words[winner]),
      hint(winner[0]),
    );
  });
  return [html("p", {}, words.enterHint), ...pairs, ...winners];
}
