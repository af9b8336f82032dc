// What the console's pages need: printing, ticking a list, the size of a file, and a sitting that keeps itself up to date.

const REFRESH_MS = 3000;

/** @param {HTMLInputElement} input */
function refuseTooLarge(input) {
  const bytes = [...(input.files ?? [])].reduce((sum, file) => sum + file.size, 0);
  input.setCustomValidity(bytes > Number(input.dataset.mostBytes) ? (input.dataset.tooLarge ?? "") : "");
  input.reportValidity();
}

/** @param {string | undefined} name */
function tickAllOrNone(name) {
  const boxes = [...document.querySelectorAll("input")].filter((box) => box.name === name && !box.disabled);
  const areAllTicked = boxes.every((box) => box.checked);
  for (const box of boxes) box.checked = !areAllTicked;
}

/**
 * Only what has changed is replaced, so that a number being typed in another row stays.
 * @param {Document} fresh
 */
function takeChanges(fresh) {
  for (const part of fresh.querySelectorAll("#counts, #seats > tr")) {
    const shown = document.getElementById(part.id);
    if (!shown) document.getElementById("seats")?.append(part);
    else if (!shown.isEqualNode(part)) shown.replaceWith(part);
  }
}

async function refresh() {
  const address = /** @type {HTMLElement} */ (document.querySelector("[data-live]")).dataset.live ?? "";
  const reply = await fetch(address).catch(() => null);
  if (reply?.status === 401) return location.assign(address);
  const text = reply?.ok ? await reply.text().catch(() => "") : "";
  document.getElementById("offline")?.toggleAttribute("hidden", Boolean(text));
  takeChanges(new DOMParser().parseFromString(text, "text/html"));
  if (document.querySelector("[data-live]")) setTimeout(refresh, REFRESH_MS);
}

document.querySelector("[data-print]")?.addEventListener("click", () => print());
for (const button of document.querySelectorAll("button")) {
  if (button.dataset.tickAll) button.addEventListener("click", () => tickAllOrNone(button.dataset.tickAll));
}
for (const input of document.querySelectorAll("input")) {
  if (input.dataset.mostBytes) input.addEventListener("change", () => refuseTooLarge(input));
}
if (document.querySelector("[data-live]")) setTimeout(refresh, REFRESH_MS);
