import assert from "node:assert/strict";
import test from "node:test";

import { openPage } from "./support/page.js";
import { question } from "./support/questions.js";

async function started(t, asked) {
  const page = openPage(t, { mode: "exam" });
  const clocks = await page.load("clocks.js");
  clocks.setClocks(question(asked));
  return { ...clocks, advance: page.advance };
}

/** What a clock shows, with "!" if it is urgent. Null if it is hidden. */
function face(id) {
  const clock = document.getElementById(id);
  return clock.hidden ? null : clock.textContent + (clock.matches(".urgent") ? "!" : "");
}

test("with no limit there is no clock and no deadline", async (t) => {
  const { msLeft } = await started(t, {});
  assert.deepEqual([face("clock"), face("question-clock"), msLeft()], [null, null, Infinity]);
});

test("an exam's clock rounds up, turns urgent at ten seconds and stops at zero", async (t) => {
  const { advance, msLeft } = await started(t, { seconds_left: 60.5 });
  const seen = [face("clock")];
  for (const ms of [500, 1000, 48_900, 100, 9900, 100, 2000]) {
    await advance(ms);
    seen.push(face("clock"));
  }
  assert.deepEqual(seen, ["1:01", "1:00", "0:59", "0:11", "0:10!", "0:01!", "0:00!", "0:00!"]);
  assert.equal(msLeft(), -2000);
});

test("no time left is not the same as no limit", async (t) => {
  const { msLeft } = await started(t, { seconds_left: 0 });
  assert.deepEqual([face("clock"), msLeft()], ["0:00!", 0]);
});

test("a question's clock goes on from where the server has it, and turns urgent at two seconds", async (t) => {
  const { advance } = await started(t, { question_seconds: 8, view: { question_seconds_left: 3 } });
  assert.equal(face("question-clock"), "3 s");
  await advance(1000);
  assert.equal(face("question-clock"), "2 s!");
});

test("a question that was held behind a page gets its whole time", async (t) => {
  const { msLeft } = await started(t, { question_seconds: 8, view: { held: true, question_seconds_left: 3 } });
  assert.deepEqual([face("question-clock"), msLeft()], ["8 s", 8000]);
});

test("the nearer deadline counts, and an answer stops only the question's clock", async (t) => {
  const clocks = await started(t, { seconds_left: 30, view: { question_seconds_left: 5 } });
  assert.equal(clocks.msLeft(), 5000);
  clocks.stopQuestionClock();
  await clocks.advance(1000);
  assert.deepEqual([face("clock"), face("question-clock"), clocks.msLeft()], ["0:29", null, 29_000]);
  clocks.setClocks(question({ seconds_left: 2, view: { question_seconds_left: 5 } }));
  assert.equal(clocks.msLeft(), 2000);
});
