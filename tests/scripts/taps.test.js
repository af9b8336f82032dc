import assert from "node:assert/strict";
import test from "node:test";

import { openPage } from "./support/page.js";

async function afterTheFirstMoments(t) {
  const page = openPage(t);
  const taps = await page.load("taps.js");
  await page.advance(600);
  return { ...taps, advance: page.advance };
}

test("the tap that opened the page may echo anywhere on it", async (t) => {
  const { guard, isEcho } = await openPage(t).load("taps.js");
  guard();
  assert.deepEqual([isEcho({ x: 5, y: 5 }), isEcho({ key: "KeyD" })], [true, true]);
});

test("a tap echoes only near itself, only once the screen has changed, and only for a moment", async (t) => {
  const { note, guard, isEcho, advance } = await afterTheFirstMoments(t);
  note({ x: 100, y: 500 });
  assert.equal(isEcho({ x: 100, y: 500 }), false);
  guard();
  await advance(460);
  const tries = [{ x: 115, y: 510 }, { x: 200, y: 500 }, { key: "KeyD" }];
  assert.deepEqual(tries.map(isEcho), [true, false, false]);
  await advance(100);
  assert.equal(isEcho({ x: 100, y: 500 }), false);
});

test("a key echoes only as the same key", async (t) => {
  const { note, guard, isEcho } = await afterTheFirstMoments(t);
  note({ key: "KeyD" });
  guard();
  assert.deepEqual([{ key: "KeyD" }, { key: "KeyS" }].map(isEcho), [true, false]);
});
