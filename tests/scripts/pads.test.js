import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { openPad } from "./support/pad.js";
import { option, question, seated } from "./support/questions.js";

describe("a choice", () => {
  const options = ["0", "1", "10", "13", "None of these"].map((label, place) => option(label, "abcde"[place]));
  const open = (t) => openPad(t, "pads.js", "oneOf", question({ pad: { options } }));

  for (const [name, keys, given] of [
    ["is given by its own key", ["e"], ["None of these"]],
    ["that is a number is given as soon as it is typed", ["0"], ["0"]],
    ["of 1 waits, since it may become 10", ["1"], []],
    ["of 1 is given by Enter", ["1", "enter"], ["1"]],
    ["of 10 is not taken for 0", ["1", "0"], ["10"]],
    ["starts again after a digit that fits nothing", ["1", "7", "0"], ["0"]],
    ["is not given by Enter alone", ["enter"], []],
  ]) {
    test(name, async (t) => {
      const pad = await open(t);
      pad.press(...keys);
      assert.deepEqual(pad.given, given);
    });
  }

  test("shows which numbers still fit", async (t) => {
    const pad = await open(t);
    const fitting = () => pad.parts.filter((part) => part.matches(".typing")).map((part) => part.dataset.value);
    assert.deepEqual([pad.press("1"), fitting(), pad.typed()], [true, ["1", "10", "13"], "1"]);
    assert.deepEqual([pad.press("7"), fitting(), pad.typed()], [false, [], ""]);
  });
});

test("each digit gives itself", async (t) => {
  const pad = await openPad(t, "pads.js", "digit", question());
  pad.press(..."0123456789");
  assert.deepEqual(pad.given, [..."0123456789"]);
});

test("only a seat at the table, or none, can be named", async (t) => {
  const pad = await openPad(t, "pads.js", "seat", question({ scene: seated(["player"], ["tie"]) }));
  pad.press("2", "3", "0");
  assert.deepEqual(pad.given, ["2", "0"]);
});

describe("the losing bets", () => {
  const options = [option("player", "1"), option("banker", "2"), option("tie", "3")];
  const scene = seated(["player"], ["banker", "tie"], ["player"]);
  const open = (t) => openPad(t, "pads.js", "several", question({ pad: { options }, scene }));

  test("are marked on the felt, and given together", async (t) => {
    const pad = await open(t);
    pad.press("1", "3");
    assert.deepEqual([pad.picked(), pad.given], [["player 1", "player 3", "tie 2"], []]);
    pad.press("enter");
    assert.deepEqual(pad.given, ["1 3"]);
  });

  test("are put back by a second press", async (t) => {
    const pad = await open(t);
    pad.press("1", "2", "1");
    const pressed = [..."123"].map((key) => pad.button(key).getAttribute("aria-pressed"));
    assert.deepEqual([pressed, pad.picked(), pad.typed()], [["false", "true", "false"], ["banker 2"], "2"]);
  });

  test("are none only when none is picked, and never empty", async (t) => {
    const pad = await open(t);
    pad.press("enter", "1", "0");
    assert.deepEqual(pad.given, []);
    pad.press("1", "0");
    assert.deepEqual(pad.given, ["none"]);
  });
});

describe("an amount", () => {
  const open = (t, table, outcomes = true) => openPad(t, "pads.js", "amount", question({ pad: { outcomes } }), table);

  for (const [name, keys, given, table] of [
    ["is given by Enter", [..."23.75", "enter"], ["23.75"]],
    ["is corrected by Backspace", [..."96", "backspace", "5", "enter"], ["95"]],
    ["is never empty", ["enter", "5", "backspace", "backspace", "enter"], []],
    ["keeps its marks for the server to read", [..."1,2km¢", "enter"], ["1,2km¢"]],
    ["ignores other letters", [..."9x5", "enter"], ["95"]],
    ["takes the keypad's point as the table's comma", ["9", "point", "5", "enter"], ["9,5"], { point: "," }],
    ["has no point at a table without cents", ["9", "point", "5", "enter"], ["95"], { point: "" }],
    ["stops at the longest that the server reads", [..."123456", "enter"], ["1234"], { longest_amount: 4 }],
    ["gives way to a push", ["5", "*"], ["push"]],
    ["gives way to a loss", ["/"], ["lose"]],
  ]) {
    test(name, async (t) => {
      const pad = await open(t, table);
      pad.press(...keys);
      assert.deepEqual(pad.given, given);
    });
  }

  test("shows in the table's currency before it is given", async (t) => {
    const pad = await open(t, { currency: "€" });
    pad.press(..."47");
    assert.deepEqual([pad.find("output").textContent, pad.typed(), pad.given], ["€47", "47", []]);
  });

  test("that is no payout cannot push or lose", async (t) => {
    const pad = await open(t, {}, false);
    assert.deepEqual([pad.press("*"), pad.press("/"), pad.given], [false, false, []]);
  });
});

describe("the rack", () => {
  const chips = ["0.25", "5.00", "25.00"].map((value, place) => ({
    value,
    label: value,
    colour: "red",
    key: "123"[place],
  }));
  const open = (t) => openPad(t, "rack.js", "rackPad", question(), { chips });

  test("gives its piles from the highest chip down", async (t) => {
    const pad = await open(t);
    pad.press(..."213212", "enter");
    assert.deepEqual(pad.given, ["1x25.00 3x5.00 2x0.25"]);
  });

  test("takes five of the chip that follows ×5, and of no other", async (t) => {
    const pad = await open(t);
    pad.press(..."*22**3");
    assert.equal(pad.typed(), "1x25.00 6x5.00");
  });

  for (const key of ["backspace", "-", "0"]) {
    test(`takes back the last chip cut on ${key}`, async (t) => {
      const pad = await open(t);
      pad.press(..."132", key);
      assert.equal(pad.typed(), "1x25.00 1x0.25");
    });
  }

  test("takes back the latest chip of a pile that is tapped", async (t) => {
    const pad = await open(t);
    pad.press(..."3231");
    pad.find(".tray button").click();
    assert.equal(pad.typed(), "1x25.00 1x5.00 1x0.25");
    pad.press("backspace", "backspace");
    assert.equal(pad.typed(), "1x25.00");
  });

  test("neither pays nor takes back from an empty tray", async (t) => {
    const pad = await open(t);
    pad.press("enter", "1", "backspace", "enter");
    assert.deepEqual([pad.press("backspace"), pad.given], [false, []]);
  });
});
