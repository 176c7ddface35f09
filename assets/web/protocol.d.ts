// What the host and the page say to each other. Every text arrives in the page's language.
// rentz_desktop/ui/phones builds the states, and rentz_desktop/remote/messages.py reads the rest.

export type Message =
  | { type: "ping" | "leave" | "continue" | "hint" }
  | { type: "undo"; move: string }
  | { type: "reply"; request: string; agrees: boolean }
  | { type: "sit"; seat: number }
  | { type: "answer"; question: string; action: string };

export type State = { deck: string } & (Seats | Play | Pad);

export interface Seats {
  view: "seats";
  title: string;
  note: string;
  seats: (Person & { note: string; isOffered: boolean; question: string })[];
  canCancel: boolean;
}

export interface Pad {
  view: "pad";
  sheet: Sheet;
}

export interface Play {
  view: "play";
  me: Person;
  heading: Heading;
  plates: Plate[];
  trick: Trick | null;
  columns: Columns | null;
  status: string;
  news: string;
  hand: Hand;
  /** The name of the open question, which an answer quotes. It is empty on others' turns. */
  asked: string;
  question: Question | null;
  result: Result | null;
  canContinue: boolean;
  hasHints: boolean;
  hint: { action: string; title: string; text: string } | null;
  /** The name of the move that an undo would take back, which a request quotes. It may be empty. */
  undo: string;
  /** What the table has to agree to. `yes` is empty for a phone that has agreed. */
  request: { name: string; title: string; text: string; yes: string; no: string } | null;
  /** News that is shown once for each `name`. */
  notice: { name: string; text: string } | null;
  rules: { title: string; paragraphs: string[] }[];
  sheet: Sheet;
}

export interface Person {
  seat: number;
  name: string;
  emblem: string;
}

export interface Points {
  text: string;
  sign: number;
}

export interface Face {
  card: string;
  name: string;
}

export interface Heading {
  title: string;
  progress: string;
  neve: string;
  goal: string;
  prices: { label: string; points: Points }[];
}

export interface Plate extends Person {
  total: string;
  points: Points | null;
  note: string;
  isChooser: boolean;
  isOnTurn: boolean;
}

export interface Trick {
  isTaken: boolean;
  places: (Person & { face: Face | null; tag: string })[];
}

export interface Columns {
  description: string;
  rows: number;
  openingRow: number;
  cards: { card: string; column: number; row: number; isLaid: boolean }[];
}

export interface Hand {
  faceDown: number;
  cards: (Face & { isLegal: boolean; whyNot: string })[];
}

export interface Question {
  title: string;
  lines: string[];
  isBlind: boolean;
  calls: { action: string; label: string; isLegal: boolean }[];
  contractsTitle: string;
  contracts: Contract[];
}

export interface Contract {
  action: string;
  name: string;
  goal: string;
  points: Points;
  pricedBy: string;
  isPositive: boolean;
  /** The cards on its tile. A null is a card face down. */
  art: (string | null)[];
}

export interface Result {
  title: string;
  text: string;
  caption: string;
  rows: (Person & { detail: string; points: Points | null; total: string })[];
}

/** A round, or a penalty or bonus, which has no chooser. */
export interface SheetLine {
  title: string;
  chooser: Person | null;
  remark: string;
  points: Points[];
  totals: string[];
}

export interface Sheet {
  players: Person[];
  rounds: SheetLine[];
  totals: string[];
  final: { title: string; points: Points[] } | null;
  next: string;
}

/** The page's own words, from /words.json. */
export type Word =
  | "language"
  | "connecting"
  | "offline"
  | "codeTitle"
  | "codeWrong"
  | "join"
  | "menu"
  | "close"
  | "cancel"
  | "rules"
  | "scores"
  | "hint"
  | "undo"
  | "no"
  | "itIsMe"
  | "leaveQuestion"
  | "tapAgainToChoose"
  | "notNow"
  | "lost"
  | "refused"
  | "closed"
  | "codeWait"
  | "leave"
  | "continue"
  | "hand"
  | "tapAgain"
  | "chooser"
  | "total";
