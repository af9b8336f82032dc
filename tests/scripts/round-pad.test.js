import assert from "node:assert/strict";
import test from "node:test";

import { openPad } from "./support/pad.js";
import { option, PHRASES, question, seated } from "./support/questions.js";

const chips = ["5.00", "25.00"].map((value, place) => ({ value, label: value, colour: "red", key: "12"[place] }));

/** Seat 1 is on Player, seat 2 on Banker and Tie, seat 3 on Player, and seat 4 has no bet. */
function open(t, { boxes = "marked", phrases = PHRASES } = {}) {
  const moves = [option("deal", "d"), option("next hand", "n"), option("close", "c"), option("problem", "w")];
  const pad = { kind: "round", options: ["player", "banker", "tie"].map((bet) => option(bet)), phrases };
  const scene = { ...seated(["player"], ["banker", "tie"], ["player"], []), boxes, moves, round: true };
  return openPad(t, "round-pad.js", "roundPad", question({ pad, scene }), { chips });
}

const bet = (area, seat) => ({ area, seat: seat && String(seat) });

// A step is a key, or what a tap on the felt landed on.
for (const [name, steps, given] of [
  ["a plain move is given at once", ["n"], "next hand"],
  ["a tap on the shoe deals", [{ move: "deal" }], "deal"],
  ["a result is given once its totals are in", [..."b75"], "banker-wins 7 5"],
  ["a result is corrected a total at a time", ["b", "6", "backspace", "7", "5"], "banker-wins 7 5"],
  ["erasing a whole result leads back to the moves", ["b", "backspace", "n"], "next hand"],
  ["a seat's number pays its only bet", [..."3211", "enter"], "pay 3 player 1x25.00 2x5.00"],
  ["a seat with two bets asks which", [..."y2t2", "enter"], "pay 2 tie 1x25.00"],
  ["a seat with no bet cannot be paid", ["4", "n"], "next hand"],
  ["Backspace takes a chip back before it leaves the rack", [..."121", "backspace", "enter"], "pay 1 player 1x25.00"],
  ["Backspace leaves an empty rack", ["1", "backspace", "n"], "next hand"],
  ["a tapped bet can be paid", [bet("banker", 2), "2", "enter"], "pay 2 banker 1x25.00"],
  ["a tapped bet is sized into with one press", [bet("player", 1), "s"], "pay 1 player size"],
  ["chips that are cut come off a sized payout", [bet("banker", 2), "1", "s"], "pay 2 banker size less 1x5.00"],
  ["nothing is sized into until one bet is picked", ["s", bet("player"), "s", "k"], "take player: 1 3"],
  ["the shoe is not touched with chips in hand", [..."11", { move: "deal" }, "enter"], "pay 1 player 1x5.00"],
  ["a problem can be called with a bet picked", [bet("tie", 2), "w"], "problem"],
  ["a tapped bet can be taken", [bet("player", 3), "k"], "take player: 3"],
  ["whole rows are taken by their keys", [..."kpt", "enter"], "take player: 1 3, tie: 2"],
  ["a row is put back by its key", [..."kptp", "enter"], "take tie: 2"],
  ["a row that is partly picked is filled by its key", ["k", bet("player", 1), "p", "enter"], "take player: 1 3"],
  ["taking nothing is no move", ["k", "enter", "backspace", "n"], "next hand"],
  ["two tapped bets are taken together", [bet("player", 1), bet("tie", 2), "k"], "take player: 1, tie: 2"],
  ["a tap on a row's name picks the row to take", [bet("tie"), "k"], "take tie: 2"],
  ["a second tap puts a bet back", [bet("player", 1), bet("player", 1), "n"], "next hand"],
  ["a tap on an empty spot changes nothing", [bet("player", 1), bet("tie", 1), "k"], "take player: 1"],
  ["commission is marked by seat", [..."m21.25", "enter"], "mark 2 1.25"],
  ["commission is marked from a tap on the box", [{ box: "box", seat: "2" }, "5", "enter"], "mark 2 5"],
  ["erasing a mark's last digit stays on the mark", [..."m24", "backspace", "5", "enter"], "mark 2 5"],
  ["Backspace leaves an empty mark", [..."m2", "backspace", "n"], "next hand"],
]) {
  test(name, async (t) => {
    const pad = await open(t);
    for (const step of steps) (typeof step === "string" ? pad.press : pad.tap)(step);
    assert.deepEqual(pad.given, [given]);
  });
}

test("picked bets show on the felt until the dealer goes back", async (t) => {
  const pad = await open(t);
  pad.press("k", "p");
  assert.deepEqual([pad.picked(), pad.button("p").getAttribute("aria-pressed")], [["player 1", "player 3"], "true"]);
  pad.press("backspace");
  assert.deepEqual(pad.picked(), []);
});

test("the bet that is being paid is shown beside the tray", async (t) => {
  const pad = await open(t);
  pad.press("2", "t");
  assert.deepEqual([pad.find(".close-up p").textContent, pad.picked()], ["2 · tie$25", ["tie 2"]]);
});

test("a table without boxes has nothing to mark", async (t) => {
  const pad = await open(t, { boxes: "unused" });
  assert.equal(pad.press("m"), false);
});

test("a result that the house calls without totals is given at once", async (t) => {
  const pad = await open(t, { phrases: PHRASES.map((each) => ({ ...each, wording: each.id, blanks: [] })) });
  pad.press("t");
  assert.deepEqual(pad.given, ["tie"]);
});

test("each thing that a move is made on is a button with a name", async (t) => {
  await open(t);
  const names = [...document.querySelectorAll("#felt button")].map((each) => each.getAttribute("aria-label"));
  for (const name of ["deal", "next hand", "Seat 2, tie: 25", "Every bet on tie", "Seat 4, Owed: 0"])
    assert.ok(names.includes(name), name);
});

test("the spots stay printed when they are empty", async (t) => {
  await open(t);
  assert.equal(document.querySelectorAll(".betting-spot").length, 4 * 3);
});
