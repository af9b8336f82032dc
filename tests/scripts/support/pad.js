// One pad on the page, worked without the desk.

import { openPage } from "./page.js";

/** Draws `asked` on the felt, with the pad that `script` exports as `name`. `given` collects its answers. */
export async function openPad(t, script, name, asked, table = {}) {
  const page = openPage(t, { table });
  (await page.load("felt.js")).drawFelt(asked.view.scene);
  const given = [];
  const pad = (await page.load(script))[name](asked, (typed) => given.push(typed));
  const root = document.getElementById("pad");
  root.replaceChildren(...pad.parts);
  const felt = document.getElementById("felt");
  const { touchedAt } = await page.load("felt.js");
  felt.addEventListener("click", ({ target }) => pad.tap(touchedAt(target)));
  const button = (key) =>
    [...root.querySelectorAll("button"), ...felt.querySelectorAll("button")].find((each) =>
      each.dataset.keys.split(" ").includes(key),
    );
  const pressOne = (key) => {
    const found = button(key);
    found?.click();
    return Boolean(found ?? pad.press?.(key));
  };
  return {
    ...pad,
    given,
    button,
    find: (selector) => root.querySelector(selector),
    /** Presses each key in turn, and says whether the last one meant anything. */
    press: (...keys) => keys.map(pressOne).at(-1),
    /** The bets that are marked on the felt, each as "area seat". */
    picked: () =>
      [...document.querySelectorAll("#felt .picked")].map(({ dataset }) => `${dataset.area} ${dataset.seat}`).sort(),
  };
}
