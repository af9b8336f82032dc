import assert from "node:assert/strict";
import test from "node:test";

import { openPage } from "./support/page.js";

const GIVEN = { seq: 1, typed: "draw", ms: 900 };

/** `replies` are by the end of the address: a status and a body, or nothing for a request that fails. */
async function connected(t, replies) {
  const sent = [];
  const fetch = async (address) => {
    const path = address.replace(/^.*drills\/[^/]*/, "");
    sent.push(path);
    const [status, body] = replies[path].shift();
    return { status, json: async () => body };
  };
  const page = openPage(t, { mode: "exam", globals: { fetch } });
  return { server: await page.load("server.js"), advance: page.advance, sent };
}

test("an answer is sent again until it gets through", async (t) => {
  const { server, advance, sent } = await connected(t, { "/answers": [undefined, [503], [200, { events: [] }]] });
  const reply = server.answer(GIVEN, null);
  await advance(100);
  assert.equal(document.getElementById("offline").hidden, false);
  await advance(1000);
  assert.deepEqual([(await reply).dropped, sent.length], [undefined, 3]);
  assert.deepEqual([document.getElementById("offline").hidden, localStorage.length], [true, 0]);
});

test("a refused answer was late if its deadline has passed, and otherwise another tab's", async (t) => {
  const looks = [0, 1].map(() => [200, { events: [] }]);
  const { server } = await connected(t, { "/answers": [[409], [409]], "": looks });
  const replies = [await server.answer(GIVEN, Date.now() - 1), await server.answer(GIVEN, Date.now() + 60_000)];
  assert.deepEqual(
    replies.map((reply) => reply.dropped),
    ["late", "elsewhere"],
  );
});
