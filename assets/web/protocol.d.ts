// What the host and the page say to each other. Every text arrives in the page's language.
// rentz_desktop/ui/phones builds the states, and rentz_desktop/remote reads the messages.

export type Message =
  | { type: "ping" | "leave" | "continue" | "hint" | "stop" | "rematch" }
  | { type: "undo"; move: string }
  | { type: "reply"; request: string; agrees: boolean }
  | { type: "sit" | "stand-in"; seat: number }
  | { type: "play-out"; question: string }
  | { type: "answer"; question: string; action: string }
  | { type: "pad"; sheet: string; wish: string; number: number }
  | { type: "enter"; form: string; field: string; value?: number; part?: number; seat?: number }
  | { type: "write"; form: string; note: string; points: number[] };

/** A button that sends a message. With a `question`, the page asks that first. */
export interface Offer {
  label: string;
  message: Message;
  question: string;
  /** Its `data-action`, if it has one. */
  action: string;
  /** What stands beside it. */
  text?: string;
}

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
  result: Result | null;
  next: { label: string; title: string; contracts: Offer[] } | null;
  note: string;
  /** Why this phone's form has closed by itself. */
  problem: string;
  /** The page puts the number of a line into its message. */
  correction: Offer & { message: { type: "pad" } };
  rematch: Offer | null;
  menu: Offer[];
  rules: Chapter[];
  form: Form | null;
}

/** A round, or a penalty or bonus, that this phone is entering. Each message quotes its `name`. */
export interface Form {
  name: string;
  title: string;
  remark: string;
  hasNews: boolean;
  people: Person[];
  blind: { label: string; isOn: boolean } | null;
  more: { label: string; isOpen: boolean; choices: Choice[] } | null;
  /** One with a `most` is answered with numbers, and any other with names. */
  questions: { title: string; most: number | null; answers: Answer[] }[];
  typed: Typed | null;
  status: string;
  isWrong: boolean;
  write: string;
  waysOut: Offer[];
}

export interface Choice {
  field: string;
  label: string;
  options: string[];
  chosen: number;
}

export interface Answer {
  count: number | null;
  isWorkedOut: boolean;
  mark: string;
  points: Points | null;
}

/** The fields to type in, as they begin. */
export interface Typed {
  points: number[];
  most: number;
  problem: string;
  /** Whether an empty field begins with a minus. */
  isLoss: boolean;
  note: { label: string; text: string; longest: number } | null;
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
  /** What is offered above the hand. */
  offer: Offer | null;
  rematch: Offer | null;
  menu: Offer[];
  pastTricks: PastTricks | null;
  /** The result of the match before, in the first round of its rematch. */
  matchBefore: Result | null;
  rules: Chapter[];
  sheet: Sheet;
}

export interface Chapter {
  title: string;
  paragraphs: string[];
}

export interface PastTricks {
  title: string;
  suits: { icon: string; name: string; ranks: { text: string; scores: boolean }[]; note: string }[];
  tricks: (Trick & { title: string })[];
}

export interface Place {
  number: number;
  name: string;
}

export interface Person {
  seat: number;
  name: string;
  /** The end of the name, if others begin alike. It stays in view when the name is shortened. */
  ending: string;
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
  place: Place | null;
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
  payments: string[];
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
  places: Place[];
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
  | "tapAgainToChoose"
  | "notNow"
  | "lost"
  | "refused"
  | "closed"
  | "codeWait"
  | "awake"
  | "place"
  | "lastMatch"
  | "goOn"
  | "sign"
  | "continue"
  | "hand"
  | "tapAgain"
  | "chooser"
  | "total";
