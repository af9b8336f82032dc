// The scripts' own types. Those of events and views are generated from Python by `.ci/script_types.py`.

interface Reply {
  events: DrillEvent[];
  unread?: DrillEvent[];
  /** When it was asked for, by `performance.now`. */
  sentAt: number;
  dropped?: "late" | "elsewhere";
}

interface Given {
  seq: number;
  typed: string;
  ms: number;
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
  table: TableView;
  words: Record<string, string> & { ranks: Record<string, string>; suits: Record<string, string> };
}
