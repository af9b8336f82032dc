// What a key press may mean. Going by the physical key too, any keyboard layout works.

/** @type {Record<string, string>} */
const BY_CODE = {
  NumpadAdd: "+",
  NumpadSubtract: "-",
  NumpadMultiply: "*",
  NumpadDivide: "/",
  NumpadDecimal: "point",
  Period: ".",
  Comma: ",",
  Slash: "/",
  Minus: "-",
  Equal: "+",
};

/**
 * The likeliest meaning first.
 * @param {KeyboardEvent} event
 */
export function meanings(event) {
  const printed = event.key.toLowerCase();
  const [, row, sign] = /^(Key|Digit|Numpad)(\w)$/.exec(event.code) ?? [];
  const physical = sign?.toLowerCase() ?? BY_CODE[event.code] ?? printed;
  if (event.code === "Slash" && event.shiftKey) return ["?"];
  // Unshifted, AZERTY's row of digits prints signs such as "-", which have meanings of their own here.
  const goesByPlace = event.code.startsWith("Numpad") || (row === "Digit" && !event.shiftKey && printed !== "*");
  return goesByPlace ? [physical, printed] : [printed, physical];
}
