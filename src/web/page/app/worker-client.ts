// A typed, promise-based interface to the worker.

import type { Reply } from "../workers/types.ts";
import type { Jobs } from "../workers/worker.ts";

declare const WORKER_SOURCE: string;

/** The module rejected an input. The message is meant for the user. */
export class BadInputError extends Error {}

// A worker created from a blob inherits the page's Content Security Policy, and also works when the
// page is opened from disk.
const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export class WorkerClient {
  readonly #worker = new Worker(workerUrl);

  /** Only one job may be running at a time. */
  run<Job extends keyof Jobs>(
    job: Job,
    ...args: Parameters<Jobs[Job]>
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    return new Promise((resolve, reject) => {
      this.#worker.onerror = this.#worker.onmessageerror = (event: Event) =>
        reject(new Error(`The worker sent "${event.type}"`));
      this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("value" in data) resolve(data.value as Awaited<ReturnType<Jobs[Job]>>);
        else
          reject("inputError" in data ? new BadInputError(data.inputError) : new Error(data.crash));
      };
      this.#worker.postMessage([job, args]);
    });
  }

  stop(): void {
    this.#worker.terminate();
  }
}
