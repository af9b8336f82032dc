import assert from "node:assert/strict";
import test from "node:test";

import { openPad } from "./support/pad.js";
import { PHRASES, question } from "./support/questions.js";

const open = (t, pad) => openPad(t, "call-pad.js", "callPad", question({ pad }));
const shown = (pad) => pad.find("output").textContent.replaceAll("\u00a0", " ");

test("a call is shown in the house's words, and given by its phrases' names", async (t) => {
  const pad = await open(t);
  pad.press(..."a5s0z");
  assert.deepEqual([shown(pad), pad.given], ["Player has five. Banker has zero. Card for Player", []]);
  pad.press("enter");
  assert.deepEqual(pad.given, ["player-total 5, banker-total 0, player-draws"]);
});

test("while a gap is open only digits count, and there is nothing to give", async (t) => {
  const pad = await open(t);
  pad.press("b", "7");
  assert.deepEqual([pad.press("z"), pad.press("enter"), pad.typed()], [false, false, ""]);
  assert.equal(shown(pad), "Banker wins, seven over …");
  pad.press("5");
  assert.deepEqual([pad.press("3"), pad.typed()], [false, "banker-wins 7 5"]);
});

test("a total that is said twice is typed once", async (t) => {
  const pad = await open(t);
  pad.press("t", "6");
  assert.deepEqual([shown(pad), pad.typed()], ["Tie, six to six", "tie 6"]);
});

test("Backspace takes back a total, even a zero, and then its phrase", async (t) => {
  const pad = await open(t);
  pad.press(..."za0");
  const seen = [1, 2, 3, 4].map(() => pad.press("backspace") && shown(pad));
  assert.deepEqual(seen, ["Card for Player. Player has …", "Card for Player", "", ""]);
});

test("silence is no call", async (t) => {
  const pad = await open(t);
  pad.press("enter");
  assert.deepEqual(pad.given, []);
});

test("a call cannot grow without end", async (t) => {
  const pad = await open(t);
  pad.press(..."zzz");
  assert.equal(pad.typed().split(", ").length, 1);
  pad.press(..."xz".repeat(15));
  assert.equal(pad.typed().split(", ").length, 12);
});

test("a house's wording and its meaning are text, never markup", async (t) => {
  const phrases = PHRASES.map((each) => ({ ...each, wording: "<b>carte</b>", meaning: "<i>a card</i>" }));
  const pad = await open(t, { phrases });
  pad.press("z");
  const meaning = pad.button("z").querySelector(".meaning").textContent;
  assert.deepEqual([shown(pad), meaning, pad.find("b, i")], ["<b>carte</b>", "<i>a card</i>", null]);
});
