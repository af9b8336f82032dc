// Shrinks the text of whatever has a fixed place, until all of it shows.

const FIXED =
  ".titles > *, .layout b, .boxes b, .row-name span, .discards small, .limits, .bet p, .close-up b, .tray p, " +
  "#pad output, #pad button, .in-round + .desk > :is(.said, .prompt)";
const [STEP, SMALLEST_PX] = [0.92, 6];

/** @param {HTMLElement} box */
function overflows(box) {
  const text = box.innerText.trim();
  return text !== "" && (box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 2);
}

/** @param {HTMLElement} page */
function fitText(page) {
  const boxes = /** @type {HTMLElement[]} */ ([...page.querySelectorAll(FIXED)]);
  for (const box of boxes) box.style.removeProperty("font-size");
  for (const box of boxes.filter(overflows)) {
    let size = parseFloat(getComputedStyle(box).fontSize);
    while (overflows(box) && size > SMALLEST_PX) box.style.fontSize = `${(size *= STEP)}px`;
  }
}

/** @param {HTMLElement} page */
export function keepTextFitted(page) {
  new MutationObserver(() => fitText(page)).observe(page, { childList: true, subtree: true });
  new ResizeObserver(() => fitText(page)).observe(page);
}
