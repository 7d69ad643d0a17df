// The worker, as functions to await.

import type { Reply } from "../protocol.ts";
import type { Jobs } from "../workers/worker.ts";

declare const WORKER_SOURCE: string;

/** The module would not take an input. The message is for the user. */
export class InputError extends Error {}

// From a blob, a worker runs under the page's security policy, and from a file on disk too.
const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export class WorkerClient {
  readonly #worker = new Worker(workerUrl);

  /** The caller must wait for one job before it starts the next. */
  run<Job extends keyof Jobs>(
    job: Job,
    ...args: Parameters<Jobs[Job]>
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    return new Promise((resolve, reject) => {
      this.#worker.onerror = this.#worker.onmessageerror = (event: Event) =>
        reject(new Error(`The worker sent "${event.type}"`));
      this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("value" in data) resolve(data.value as Awaited<ReturnType<Jobs[Job]>>);
        else reject("inputError" in data ? new InputError(data.inputError) : new Error(data.crash));
      };
      this.#worker.postMessage([job, args]);
    });
  }

  stop(): void {
    this.#worker.terminate();
  }
}
