import { failureOf } from "../../../package/src/failure";
import type { Jobs, Request, Response } from "./jobs";
import { compiled } from "./module";
import { Refusal } from "./refusal";
import JobWorker from "./worker?worker&inline";

/** A job that is no longer wanted has this long to end, which spares its worker's factoring. */
const GRACE_MS = 150;

/**
 * Runs jobs one after another in a worker. A page from disk shares no memory with its workers, so
 * the one way to stop a job is to end its worker, and to start another for the next.
 */
export class Lane {
  #worker: Worker | undefined;
  #idle: Promise<unknown> = Promise.resolve();

  /** Once `signal` aborts, this rejects, and never gives a result. */
  ask<Job extends keyof Jobs>(signal: AbortSignal, job: Job, ...args: Parameters<Jobs[Job]>) {
    const result = this.#idle.then(() => this.#run({ job, args }, signal));
    this.#idle = result.catch(() => undefined);
    return result.finally(() => signal.throwIfAborted()) as Promise<ReturnType<Jobs[Job]>>;
  }

  async #run(request: Request, signal: AbortSignal): Promise<unknown> {
    signal.throwIfAborted();
    const worker = (this.#worker ??= startWorker());
    const response = await new Promise<Response>((resolve) => {
      const giveUp = () => resolve({ thrown: new Error("its worker did not answer") });
      signal.addEventListener("abort", () => setTimeout(giveUp, GRACE_MS));
      worker.onerror = giveUp;
      worker.onmessage = ({ data }: MessageEvent<Response>) => resolve(data);
      worker.postMessage(request);
    });
    if ("result" in response) return response.result;
    // The library refuses with a string. After a trap or a bug, the worker is unfit for more.
    if (typeof response.thrown !== "string" || failureOf(response.thrown).kind === "internal") {
      worker.terminate();
      this.#worker = undefined;
    }
    throw Refusal.of(response.thrown);
  }
}

function startWorker(): Worker {
  const worker = new JobWorker();
  worker.postMessage(compiled);
  return worker;
}
