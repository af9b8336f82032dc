// Questions as the server sends them, with only what a test cares about spelt out.

const KEYS = { player: "p", banker: "b", tie: "t" };

export function option(value, key = KEYS[value], label = value) {
  return { value, label, keys: [key] };
}

function phrase(id, key, wording, ...blanks) {
  return { id, key, wording, blanks, meaning: "" };
}

export const PHRASES = [
  phrase("player-total", "a", "Player has {total}", "total"),
  phrase("banker-total", "s", "Banker has {total}", "total"),
  phrase("player-draws", "z", "card for Player"),
  phrase("banker-draws", "x", "card for Banker"),
  phrase("player-stands", "c", "Player stands"),
  phrase("banker-stands", "v", "Banker stands"),
  phrase("player-wins", "p", "Player wins, {high} over {low}", "high", "low"),
  phrase("banker-wins", "b", "Banker wins, {high} over {low}", "high", "low"),
  phrase("natural", "n", "natural {total}", "total"),
  phrase("tie", "t", "tie, {total} to {total}", "total"),
];

/** Each argument lists one seat's bets, from seat 1 on. Every stake is 25. */
export function seated(...betsBySeat) {
  const stake = { figure: "25", stack: [{ count: 1, value: "25.00" }] };
  return {
    seats: betsBySeat.map((bets, place) => ({
      number: place + 1,
      bets: Object.fromEntries(bets.map((bet) => [bet, stake])),
      box: null,
    })),
    areas: Object.keys(KEYS).map((id) => ({ id, name: id })),
  };
}

export function question({ pad = {}, scene = {}, view = {}, ...rest } = {}) {
  const cards = { player: [], banker: [], side: null, round: false, moves: [], exposed: null };
  const highLimit = { squeeze: null, totals: [], pictures: [] };
  const money = { bet: null, seat: 0, seats: [], areas: [], boxes: "", stack: [], notes: [], limits: [] };
  const numbers = "zero one two three four five six seven eight nine".split(" ");
  return {
    ...{ event: "question", kind: "winner", seq: 1, hand: 1, prompt: "Who wins?" },
    ...rest,
    view: {
      ...{ position: "", share: null, score: "", held: false, question_seconds_left: null },
      scene: { ...cards, ...money, ...highLimit, unlabelled: false, ...scene },
      pad: { kind: "choice", options: [], phrases: PHRASES, numbers, outcomes: false, ...pad },
      ...view,
    },
  };
}
