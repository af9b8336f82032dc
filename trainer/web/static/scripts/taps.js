// Telling the second half of a double tap, or of a double key press, from a new answer.

const DOUBLE_MS = 550; // nobody reads a new question and answers it sooner
const NEAR_PX = 40;

/** @typedef {{x: number, y: number} | {key: string}} Gesture */

/** @type {Gesture | "anywhere" | null} The one that brought this page up may have been anywhere. */
let recent = "anywhere";
/** @type {Gesture | "anywhere" | null} */
let guarded = null;
let quiet = forgetLater();

function forgetLater() {
  const mine = recent;
  return new Promise((resolve) => setTimeout(resolve, DOUBLE_MS)).then(() => {
    if (recent === mine) recent = null;
    if (guarded === mine) guarded = null;
  });
}

/** @param {Gesture} gesture One that was acted on. */
export function note(gesture) {
  recent = gesture;
  quiet = forgetLater();
}

/**
 * Call when the screen changes: the gesture that changed it must not act again.
 * @returns {Promise<void>} Once it may.
 */
export function guard() {
  guarded = recent;
  return quiet;
}

/** @param {Gesture} gesture */
export function isEcho(gesture) {
  if (guarded === null || guarded === "anywhere") return guarded !== null;
  if ("key" in gesture) return "key" in guarded && guarded.key === gesture.key;
  return "x" in guarded && Math.hypot(guarded.x - gesture.x, guarded.y - gesture.y) < NEAR_PX;
}
