// What the page and its worker tell each other.

/** The values of Kind in engine/course/lessons.h. */
export enum Kind {
  Functions,
  Program,
  Suite,
}

/** As tools/upkeep/site writes it. */
export interface Lesson {
  index: number;
  number: string;
  folder: string;
  name: string;
  title: string;
  page: string;
  solutionPage: string | null;
  kind: Kind;
  counts: boolean;
  /** The site has its page. */
  isOffered: boolean;
  /** The site has its header, and its compiled reference for other lessons to call. */
  isLinked: boolean;
  /** Its tests are only examples. */
  isExam: boolean;
  cpuSeconds: number;
  waitSeconds: number;
  steps: number;
  functions: string[];
}

/** A file of the site. Its name stands for its content. */
export interface Download {
  name: string;
  size: number;
}

export interface Downloads {
  judge: Download;
  kit: Download;
  compiler: Download[];
  /** The game and the firmware: as parts, linked with the references, and as hex files. */
  programs: Download;
  binaryen: Download;
  /** The catalogues of the judge and of the game, in the page's language. */
  words: Download;
}

export interface Recipe {
  name: string;
  lessons: string[];
}

/** How a panel is built and mounted. */
export interface Panel {
  isSerpentine: boolean;
  quarterTurns: number;
  isRgb: boolean;
}

export interface Course {
  /** Changes with anything that a verdict depends on. */
  version: string;
  /** What this language's files have before their ending, such as `.de`; empty for the primary one. */
  suffix: string;
  worker: string;
  downloads: Downloads;
  recipes: Recipe[];
  /** That the hex files were built for. */
  panel: Panel;
  lessons: (Lesson & { stub: string })[];
  /** What a lesson may point to: the headers and the Nano's examples by name, and other files by path. */
  texts: Record<string, string>;
  /** The stubs and the playground in the other languages, by their paths. */
  otherOriginals: Record<string, string[]>;
}

export interface Position {
  row: number;
  col: number;
}

export interface Board {
  rows: number;
  cols: number;
  needed: number;
  gravity: boolean;
  /** A string of `.`, `X` and `O` for each row, row 0 first. */
  cells: string[];
}

export interface Picture {
  board: Board;
  marked: Position;
  mark: "last" | "position" | null;
  hasRules: boolean;
  isInOutcome: boolean;
}

export interface Remark {
  kind: string;
  line: number | null;
  message: string | null;
  advice: string | null;
}

export type Status =
  "passed" | "failed" | "not-started" | "compile-error" | "unreadable" | "broken-set-up";

/** The members of make check's JSON that the page uses. docs/commands.md has them all. */
export interface Verdict {
  status: Status;
  tests_passed: number;
  tests_total: number;
  tests: { function: string; name: string; result: string }[];
  failure: {
    call: string | null;
    printed: string | null;
    diagnosis: string | null;
    diagnosis_text: string | null;
  } | null;
  problem: Remark | null;
  /** The first of the warnings, if it explains the failure. */
  cause: Remark | null;
  nano: "not-run" | "passed" | "failed" | null;
  warnings: Remark[];
}

/** In these words, a line that starts with a space is laid out, and any other is a paragraph. */
export type Words = string | null;

export interface Checked {
  verdict: Verdict;
  outcome: Words;
  afterthought: Words;
  picture: Picture | null;
}

/** The moment before a line of the student's runs. */
export interface Visit {
  line: number;
  /** The functions that are running, the outermost first. */
  calls: string[];
  values: [name: string, value: string][];
  accessCount: number;
  /** All of the field's array, as in a Board; null if the call has no field. */
  cells: string[] | null;
}

export interface Replay {
  run: number;
  call: string;
  given: string | null;
  ending: Words;
  picture: Picture | null;
  accesses: (Position & { isWrite: boolean })[];
  visits: Visit[];
}

export interface Traced extends Checked {
  refusal: string | null;
  replays: Replay[];
}

export interface Ran extends Checked {
  console: { screen: string | null; ending: string; outcome: Words };
}

export interface Answers {
  check: Checked;
  trace: Traced;
  run: Ran | Checked;
}

export interface Question<Job extends keyof Answers = keyof Answers> {
  job: Job;
  /** Its number, or `PLAYGROUND`. */
  lesson: string;
  source: string;
  /** To trace: a game and its moves, in place of the failing call. */
  game?: [name: string, moves: string];
  /** To run: all that has been typed, and the time at which the program was first started. */
  typed?: string;
  startedAt?: number;
  /** To run: the command line, and the student's files that take the place of references. */
  words?: string;
  cast?: Cast;
  /** This stage has had to be stopped once, and is to fail at once. */
  hopeless?: Stage;
}

export const PLAYGROUND = "playground.c";

/** `// Example 03a` in any language, as findExampleName in tools/inarow/course. */
export const EXAMPLE_LINE = /^\/\/ +\S+ +([a-z\d]\d+[a-z])\n/;

export type Stage = "compile" | "run";

/** The student's files that go into a program, by their lessons' numbers. */
export type Cast = Record<string, string>;

export interface Accident {
  /** The number of the lesson in whose file it happened, if that is the student's. */
  lesson: string | null;
  /** Or else the name of the project's file. */
  file?: string;
  ending: string;
  outcome: Words;
}

export const GAMES = ["drop", "matrix", "tictactoe", "five"];

/** In the order of tools/programs/opponents, each with the function that it is. */
export const OPPONENTS = {
  random: "chooseRandom",
  blocker: "chooseBlocker",
  "open-lines": "chooseOpenLines",
  ladder: "chooseLadder",
  "ladder-defence": "chooseLadderDefence",
  negamax: "chooseNegamax",
  "alpha-beta": "chooseAlphaBeta",
  master: "",
  novice: "",
  champion: "chooseChampion",
};

/** What web/programs/play/main.c can do with a match. */
export type Command =
  | [name: "begin", game: number, opponent: number, starter: number, seed: number]
  | [name: "move", row: number, col: number]
  | [name: "click", x: number, y: number, cellSize: number]
  | [name: "reply" | "undo" | "next"];

export interface Match {
  board: Board;
  last: Position;
  line: Position[];
  /** As drawStone of extra x2 paints them. */
  stones: string[][];
  moves: string;
  turn: number;
  /** -1 while the round goes on, and 0 for a tie. */
  winner: number;
  results: number[];
  isComputersTurn: boolean;
  message: string;
  /** If there was one, the match is as it was before, and `moves` has the move that was tried. */
  accident?: Accident;
}

export interface Pairing {
  game: number;
  challenger: number;
  rival: number;
  seed: number;
  round: number;
}

export interface Duel {
  result: "win" | "tie" | "loss";
  isForfeited: boolean;
  moves: string;
  accident?: Accident;
}

/** A project's files, by their names. */
export type Files = Record<string, string>;

/** What there is to say about one of them. With a `problem`, the project is not built. */
export type Advice = Checked & { file: string | null };

export type Firmware = { program: string; cast: Cast } | { flash: Uint8Array };

/** The bits of `controls`, as web/programs/nano/drawn_board.h has them. */
export const CONTROLS = ["left", "right", "up", "down", "enter"] as const;

/** What a Nano's parts show. */
export interface Sight {
  /** In the order in which they go down the wire. */
  leds: Uint8Array;
  screen: Uint8Array;
  contrast: number;
  isLedOn: boolean;
  eeprom: Uint8Array;
  accident?: Accident;
}

/** What the worker does. */
export interface Services {
  load(): Promise<void>;
  ask(question: Question): Promise<Answers[keyof Answers]>;
  decode(files: Uint8Array[]): Promise<(string | null)[]>;
  /** Gives the lesson whose file cannot go into the program, if there is one. */
  openGame(cast: Cast): Promise<string | null>;
  play(command: Command, moves: string): Promise<Match>;
  duel(pairing: Pairing): Promise<Duel>;
  /** Likewise. */
  openNano(firmware: Firmware, hasLcd: boolean): Promise<string | null>;
  openProject(files: Files, cast: Cast): Promise<Advice[]>;
  powerOn(eeprom: Uint8Array): Promise<void>;
  advance(milliseconds: number, controls: number): Promise<Sight>;
  readHex(program: string): Promise<string>;
}

export interface Order {
  service: keyof Services;
  values: unknown[];
  site: Pick<Course, "downloads" | "recipes">;
}

export type News =
  | { news: "loading"; share: number }
  | { news: "alive"; stage: Stage }
  | { news: "answer"; answer: unknown }
  | { news: "fault"; isTooOld: boolean; message: string };
