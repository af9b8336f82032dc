// What the server sends: `app/events.py` and `app/views.py`.

interface Pile {
  count: number;
  value: string;
}

interface Money {
  figure: string;
  stack: Pile[];
  cash?: boolean;
}

interface Seat {
  number: number;
  bets: Record<string, Money>;
  box: Money | null;
}

interface Scene {
  player: string[];
  banker: string[];
  side: "player" | "banker" | null;
  bet: (Money & { on: string; name: string; amount: string }) | null;
  seat: number;
  seats: Seat[];
  areas: { id: string; name: string }[];
  boxes: boolean;
  stack: Pile[];
  unlabelled: boolean;
  notes: { count: number; label: string }[];
  shoe: boolean;
  limits: string[];
  exposed: string | null;
}

interface Choice {
  value: string;
  label: string;
  keys: string[];
}

interface Phrase {
  id: string;
  key: string;
  wording: string;
  blanks: string[];
  meaning: string;
}

interface Block {
  kind: "text" | "working" | "chips" | "rows" | "example";
  player: string[];
  banker: string[];
  deciding: [string, number] | null;
  words: string;
  stack: Pile[];
  rows: { total: number; draws: boolean[] }[];
  third: number | null;
}

interface Chart {
  blocks: Block[];
  terms: [string, string][];
  pays: string[];
}

interface Question {
  event: "question";
  seq: number;
  hand: number;
  kind: string;
  prompt: string;
  step?: string;
  section?: string;
  notice?: string;
  seconds_left?: number;
  question_seconds?: number;
  view: {
    scene: Scene;
    pad: {
      kind: "choice" | "list" | "several" | "digit" | "seat" | "amount" | "rack" | "act" | "call" | "round";
      moves: Choice[];
      phrases: Phrase[];
      numbers: string[];
      options: Choice[];
      outcomes: boolean;
    };
    position: string;
    share: number | null;
    score: string;
    held: boolean;
    question_seconds_left: number | null;
  };
}

interface Feedback {
  event: "feedback";
  correct: boolean;
  call: string;
  meaning?: string;
  view: { typed: string; right: string; note: string; given: string; prompt: string; scene: Scene; blocks: Block[] };
}

interface Teaching {
  event: "teach";
  title: string;
  view: { blocks: Block[] };
}

type DrillEvent = Question | Feedback | Teaching | { event: "retry"; why: string } | { event: "time-up" | "summary" };

interface Reply {
  events: DrillEvent[];
  unread?: DrillEvent[];
}

/** The buttons for one question. */
interface Pad {
  parts: Element[];
  /** What has been put together but not yet given. */
  typed?: () => string;
  /** For a key that none of its buttons has. Says whether it was used. */
  press?: (key: string) => boolean;
  /** For a tap on the felt. Without it, a tap presses the button that has the same area, seat or move. */
  tap?: (touched: Touched) => void;
}

/** What a tap on the felt landed on. */
interface Touched {
  area?: string;
  seat?: string;
  box?: string;
  move?: string;
}

type MakePad = (question: Question, give: Give) => Pad;

type Give = (typed: string) => void;

interface Drawing {
  table: {
    chips: { value: string; colour: string; label: string; key: string }[];
    written: string;
    currency: string;
    point: string;
  };
  words: Record<string, string> & { ranks: Record<string, string>; suits: Record<string, string> };
}
