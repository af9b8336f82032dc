import assert from "node:assert/strict";
import test from "node:test";

import { load, openPage } from "./support/page.js";

test("what is remembered outlasts the script, until null forgets it", async (t) => {
  const page = openPage(t);
  (await page.load("storage.js")).remember("unsent", { seq: 3, typed: "draw" });
  const { recall, remember } = await load("storage.js");
  assert.deepEqual(recall("unsent"), { seq: 3, typed: "draw" });
  remember("unsent", null);
  assert.deepEqual([recall("unsent"), localStorage.length], [null, 0]);
});

test("false and zero are values", async (t) => {
  const { recall, remember } = await openPage(t).load("storage.js");
  remember("speak", false);
  remember("count", 0);
  assert.deepEqual([recall("speak"), recall("count")], [false, 0]);
});

test("what is not JSON counts as nothing", async (t) => {
  const { recall } = await openPage(t).load("storage.js");
  localStorage.setItem("unsent", "{cut sh");
  assert.equal(recall("unsent"), null);
});

test("a browser that forbids storage remembers nothing, and carries on", async (t) => {
  const refuse = t.mock.fn(() => {
    throw new Error("SecurityError");
  });
  const globals = { localStorage: { getItem: refuse, setItem: refuse, removeItem: refuse } };
  const { recall, remember } = await openPage(t, { globals }).load("storage.js");
  remember("speak", true);
  remember("speak", null);
  assert.deepEqual([recall("speak"), refuse.mock.callCount()], [null, 3]);
});
