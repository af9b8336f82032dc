// Carries messages between this phone's Python and its school, until each has all that the other has.

const PATIENCE_MS = 120_000;
const SAYS_WHY = [400, 401, 409, 413]; // any other refusal passes by itself

let isRunning = false;
let lastRefusal = "";

/**
 * @param {string} address
 * @param {string} body
 */
function post(address, body) {
  return fetch(address, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE_MS) });
}

/** @returns {Promise<boolean>} Whether a page might look different now. */
async function exchange() {
  let [heard, hasNews] = ["", false];
  for (;;) {
    const ours = await post("app/api/exchange", heard);
    const message = ours.ok ? await ours.text() : "";
    if (!message) return hasNews;
    const theirs = await post("/api/exchange", message);
    if (!theirs.ok && !SAYS_WHY.includes(theirs.status)) return hasNews;
    const refusal = theirs.ok ? "" : (await theirs.json()).error;
    hasNews ||= refusal !== lastRefusal;
    lastRefusal = refusal;
    if (refusal) return post("app/api/refusal", refusal).then(() => hasNews);
    heard = await theirs.text();
    hasNews ||= /"pack":\{|"entries":\[\{|\n\{"answers":/.test(heard); // a pack, an assignment or a drill
  }
}

/** Being out of reach is no fault, and is left for the next time. */
export async function exchangeWithSchool() {
  if (isRunning) return false;
  isRunning = true;
  const hasNews = await exchange().catch(() => false);
  isRunning = false;
  return hasNews;
}
