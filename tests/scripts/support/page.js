// The table's real page in jsdom, with scripts of its own and a clock that only the test moves.

import { execFileSync } from "node:child_process";
import { createRequire, register } from "node:module";
import { fileURLToPath } from "node:url";

const ROOT = new URL("../../../", import.meta.url);
const { JSDOM } = createRequire(new URL(".ci/scripts/", ROOT))("jsdom");
const GLOBALS = ["document", "localStorage", "location", "navigator", "Element", "HTMLElement", "Node"];
const markups = {};
let pagesOpened = 0;

register("./fresh-modules.js", import.meta.url);

function markup(mode) {
  const python = fileURLToPath(new URL(".venv/bin/python", ROOT));
  const options = { cwd: ROOT, encoding: "utf8" };
  return (markups[mode] ??= execFileSync(python, ["-m", "tests.scripts.support.table_page", mode], options));
}

function setGlobals(t, values) {
  for (const [name, value] of Object.entries(values)) {
    const before = Object.getOwnPropertyDescriptor(globalThis, name);
    Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
    t.after(() => (before ? Object.defineProperty(globalThis, name, before) : delete globalThis[name]));
  }
}

/** Imports one of the product's scripts afresh. */
export function load(name, page = (pagesOpened += 1)) {
  return import(new URL(`trainer/web/static/scripts/${name}?page=${page}`, ROOT).href);
}

/**
 * Opens the page for the length of test `t`.
 * `mode` is "practice" or "exam". `table` is laid over the standard table's view. `globals` stand in for the
 * browser's own, such as `fetch` and `location`.
 */
export function openPage(t, { mode = "practice", table = {}, globals = {} } = {}) {
  const { window } = new JSDOM(markup(mode), { url: "http://localhost/drills/1", pretendToBeVisual: true });
  const drawing = window.document.getElementById("drawing");
  const sent = JSON.parse(drawing.textContent);
  drawing.textContent = JSON.stringify({ ...sent, table: { ...sent.table, ...table } });
  setGlobals(t, {
    ...Object.fromEntries(GLOBALS.map((name) => [name, window[name]])),
    addEventListener: window.addEventListener.bind(window),
    removeEventListener: window.removeEventListener.bind(window),
    CSS: { escape: (text) => text.replace(/["\\]/g, "\\$&") }, // jsdom has none
    fetch: () => Promise.reject(new TypeError("This test has no network.")),
    ...globals,
  });
  let now = 0;
  setGlobals(t, { performance: { now: () => now } });
  t.mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  // jsdom only reports an error in a listener, and carries on.
  const errors = [];
  window.addEventListener("error", ({ error }) => errors.push(error));
  t.after(() => {
    if (errors.length) throw errors[0];
  });
  const number = (pagesOpened += 1);
  return {
    window,
    load: (name) => load(name, number),
    /** Moves the clock on, running the timers and promises that fall due on the way. */
    async advance(ms) {
      for (let passed = 0; passed < ms; passed += 10) {
        const step = Math.min(10, ms - passed);
        now += step;
        t.mock.timers.tick(step);
        await new Promise(setImmediate);
      }
    },
  };
}
