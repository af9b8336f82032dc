import assert from "node:assert/strict";
import test from "node:test";

import { load } from "./support/page.js";

const { meanings } = await load("keys.js");

for (const [name, pressed, expected] of [
  ["a letter is itself", { key: "d", code: "KeyD" }, ["d"]],
  ["a capital is its small letter", { key: "D", code: "KeyD", shiftKey: true }, ["d"]],
  ["a Russian letter is also the one in its place", { key: "ы", code: "KeyS" }, ["ы", "s"]],
  [
    "a key that an input method has taken is also the one in its place",
    { key: "Process", code: "KeyD" },
    ["process", "d"],
  ],
  ["a Dvorak letter is first what is printed on it", { key: "p", code: "KeyR" }, ["p", "r"]],
  ["AZERTY's unshifted 6 is a digit before it is a minus", { key: "-", code: "Digit6" }, ["6", "-"]],
  ["a shifted digit is first its sign", { key: "*", code: "Digit8", shiftKey: true }, ["*", "8"]],
  ["an unshifted star in the row of digits is first a star", { key: "*", code: "Digit8" }, ["*", "8"]],
  ["the keypad gives digits with Num Lock off", { key: "ArrowLeft", code: "Numpad4" }, ["4", "arrowleft"]],
  ["the keypad's comma is the table's own point", { key: ",", code: "NumpadDecimal" }, ["point", ","]],
  ["the keypad's Enter is Enter", { key: "Enter", code: "NumpadEnter" }, ["enter"]],
  ["the equals key is also a plus", { key: "=", code: "Equal" }, ["=", "+"]],
  ["a shifted slash is help, and never a losing bet", { key: ",", code: "Slash", shiftKey: true }, ["?"]],
  ["a key with no code is what it prints", { key: "7", code: "" }, ["7"]],
]) {
  test(name, () => assert.deepEqual([...new Set(meanings({ shiftKey: false, ...pressed }))], expected));
}
