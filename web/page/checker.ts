// The page's end of the worker. It takes one task at a time, and replaces a worker that hangs.

import type { Answers, Checked, Course, News, Question, Services, Stage } from "../engine/protocol";
import { translate } from "../engine/words";

/** Code that the limits can count gives a sign of life each second. This is for all other code. */
const LONGEST_SILENCE_MS = 20_000;
/** A busy device may take long over the compiler's first runs, and that is not the file's fault. */
const LONGEST_COMPILATION_MS = 60_000;

export class TooOld extends Error {}

class Silence extends Error {
  constructor(readonly stage: Stage) {
    super(translate("The checker has stopped answering."));
  }
}

export class Checker {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private abandon: (reason: Error) => void = () => {};
  onProgress: (share: number) => void = () => {};

  constructor(private readonly course: Pick<Course, "worker" | "downloads" | "recipes">) {}

  /** Frees the worker's memory. The next task starts another. */
  stop(reason: Error = new DOMException(translate("The check was stopped."), "AbortError")): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.abandon(reason);
  }

  private send(service: keyof Services, values: unknown[]): Promise<unknown> {
    this.worker ??= new Worker(this.course.worker);
    const { worker } = this;
    let watchdog: ReturnType<typeof setInterval> | undefined;
    return new Promise((resolve, reject) => {
      this.abandon = reject;
      worker.onerror = () =>
        this.stop(new Error(translate("%s could not be started.", this.course.worker)));
      worker.onmessage = ({ data }: MessageEvent<News>) => {
        clearInterval(watchdog);
        if (data.news === "loading") {
          this.onProgress(data.share);
        } else if (data.news === "alive") {
          // Seconds are counted one by one, so that a device's sleep counts as one.
          let silence = 0;
          watchdog = setInterval(() => {
            silence += 1000;
            if (
              silence >= (data.stage === "compile" ? LONGEST_COMPILATION_MS : LONGEST_SILENCE_MS)
            ) {
              this.stop(new Silence(data.stage));
            }
          }, 1000);
        } else if (data.news === "answer") {
          resolve(data.answer);
        } else {
          this.stop(new (data.isTooOld ? TooOld : Error)(data.message));
        }
      };
      const { downloads, recipes } = this.course;
      worker.postMessage({ service, values, site: { downloads, recipes } });
    }).finally(() => clearInterval(watchdog));
  }

  private enqueue<Answer>(work: () => Promise<unknown>): Promise<Answer> {
    this.queue = this.queue.then(work, work);
    return this.queue as Promise<Answer>;
  }

  call<Name extends keyof Services>(
    service: Name,
    ...values: Parameters<Services[Name]>
  ): Promise<Awaited<ReturnType<Services[Name]>>> {
    return this.enqueue(() => this.send(service, values));
  }

  private async askTwice(question: Question<keyof Answers>): Promise<unknown> {
    const answer = (await this.send("ask", [question])) as Partial<Checked>;
    if (answer.verdict?.problem?.kind !== "compiler-gave-up") {
      return answer;
    }
    // The worker may have been short of memory, so a fresh one must agree.
    this.stop();
    return this.send("ask", [question]);
  }

  ask<Job extends keyof Answers>(question: Question<Job>): Promise<Answers[Job]> {
    return this.enqueue(() =>
      this.askTwice(question).catch((error: unknown) => {
        if (!(error instanceof Silence)) {
          throw error;
        }
        // The judge has the words for it.
        return this.send("ask", [{ ...question, hopeless: error.stage }]);
      }),
    );
  }
}
