// The page's end of the worker. It takes one task at a time, and replaces a worker that hangs.
import type { Answers, Course, News, Question, Stage, Task } from "../engine/protocol";

/** Code that the limits can count gives a sign of life each second. This is for all other code. */
const LONGEST_SILENCE_MS = 20_000;

export class TooOld extends Error {}

class Silence extends Error {
  constructor(readonly stage: Stage) {
    super("The checker has stopped answering.");
  }
}

export class Checker {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private abandon: (reason: Error) => void = () => {};
  onProgress: (share: number) => void = () => {};

  constructor(private readonly course: Pick<Course, "worker" | "downloads">) {}

  /** Frees the worker's memory. The next task starts another. */
  stop(reason: Error = new DOMException("The check was stopped.", "AbortError")): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.abandon(reason);
  }

  private send(task: Task): Promise<unknown> {
    this.worker ??= new Worker(this.course.worker);
    const { worker } = this;
    let watchdog: ReturnType<typeof setInterval> | undefined;
    return new Promise((resolve, reject) => {
      this.abandon = reject;
      worker.onerror = () => this.stop(new Error(`${this.course.worker} could not be started.`));
      worker.onmessage = ({ data }: MessageEvent<News>) => {
        clearInterval(watchdog);
        if (data.news === "loading") {
          this.onProgress(data.share);
        } else if (data.news === "alive") {
          // Seconds are counted one by one, so that a device's sleep counts as one.
          let silence = 0;
          watchdog = setInterval(() => {
            silence += 1000;
            if (silence >= LONGEST_SILENCE_MS) {
              this.stop(new Silence(data.stage));
            }
          }, 1000);
        } else if (data.news === "answer") {
          resolve(data.answer);
        } else {
          this.stop(new (data.isTooOld ? TooOld : Error)(data.message));
        }
      };
      worker.postMessage({ ...task, downloads: this.course.downloads });
    }).finally(() => clearInterval(watchdog));
  }

  private enqueue<Answer>(work: () => Promise<unknown>): Promise<Answer> {
    this.queue = this.queue.then(work, work);
    return this.queue as Promise<Answer>;
  }

  load(): Promise<null> {
    return this.enqueue(() => this.send({ order: "load" }));
  }

  decode(files: Uint8Array[]): Promise<(string | null)[]> {
    return this.enqueue(() => this.send({ order: "decode", files }));
  }

  ask<Job extends keyof Answers>(question: Question<Job>): Promise<Answers[Job]> {
    return this.enqueue(() =>
      this.send({ order: "ask", question }).catch((error: unknown) => {
        if (!(error instanceof Silence)) {
          throw error;
        }
        // The judge has the words for it.
        return this.send({ order: "ask", question: { ...question, hopeless: error.stage } });
      }),
    );
  }
}
