// What the page and its worker tell each other.

/** The values of Kind in engine/course/lessons.h. */
export enum Kind {
  Functions,
  Program,
  Suite,
}

/** As tools/upkeep/site writes it. */
export interface Lesson {
  number: string;
  folder: string;
  name: string;
  title: string;
  page: string;
  solutionPage: string | null;
  kind: Kind;
  counts: boolean;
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
}

export interface Course {
  /** Changes with anything that a verdict depends on. */
  version: string;
  worker: string;
  downloads: Downloads;
  lessons: (Lesson & { stub: string; header: string })[];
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

export interface Ran {
  console: { screen: string | null; ending: string; outcome: Words };
}

export interface Answers {
  check: Checked;
  trace: Traced;
  run: Ran | Checked;
}

export interface Question<Job extends keyof Answers = keyof Answers> {
  job: Job;
  lesson: string;
  source: string;
  /** To trace: a game and its moves, in place of the failing call. */
  game?: [name: string, moves: string];
  /** To run: all that has been typed, and the time at which the program was first started. */
  typed?: string;
  startedAt?: number;
  /** This stage has had to be stopped once, and is to fail at once. */
  hopeless?: Stage;
}

export type Stage = "compile" | "run";

export type Task =
  | { order: "load" }
  | { order: "ask"; question: Question }
  | { order: "decode"; files: Uint8Array[] };

export type Order = Task & { downloads: Downloads };

export type News =
  | { news: "loading"; share: number }
  | { news: "alive"; stage: Stage }
  | { news: "answer"; answer: unknown }
  | { news: "fault"; isTooOld: boolean; message: string };
