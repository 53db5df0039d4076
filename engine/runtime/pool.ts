import { Worker } from "node:worker_threads";
import { NET_ADDRESS } from "../core/addresses";
import { startWorker } from "../host/node/assets";
import { Backend } from "./backend";
import { ControlBlock } from "./control-block";
import { EvaluatorChoice, RawLine, Reply, Task, WorkerStart } from "./messages";

/** The workers allocate next to nothing, and V8's default would add some 30 MB to each. */
const YOUNG_GENERATION_MEGABYTES = 2;

/** One worker, with at most one task outstanding. It keeps the process alive only while it has one. */
class SearchThread {
  onLines?: (lines: RawLine[]) => void;

  private readonly worker: Worker;
  private pending?: { resolve(best?: RawLine): void; reject(error: Error): void };
  private failure?: Error;

  constructor(start: WorkerStart) {
    const options = {
      workerData: start,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MEGABYTES },
    };
    this.worker = startWorker("engine/runtime/search.worker", options, start.backend.wasm !== undefined);
    this.worker.on("message", (reply: Reply) => {
      if (reply.type === "lines") return this.onLines?.(reply.lines);
      this.worker.unref();
      this.pending?.resolve(reply.best);
    });
    this.worker.on("error", (error) => this.fail(error));
    this.worker.on("exit", (code) => this.fail(new Error(`it exited with code ${code}`)));
  }

  /** With no task, waits for the worker to start. */
  run(task?: Task): Promise<RawLine | undefined> {
    if (this.failure) return Promise.reject(this.failure);
    this.worker.ref();
    if (task) this.worker.postMessage(task);
    return new Promise((resolve, reject) => (this.pending = { resolve, reject }));
  }

  async close(): Promise<void> {
    this.worker.ref();
    await this.worker.terminate();
  }

  private fail(error: Error): void {
    this.failure ??= error;
    this.pending?.reject(this.failure);
  }
}

/**
 * The search threads over one shared memory. They search the same position and meet only in the hash
 * table (lazy SMP); the first one keeps the limits and gives the answer. A shared memory cannot
 * shrink, so another size means another pool.
 */
export class Pool {
  readonly control: ControlBlock;
  private readonly threads: SearchThread[] = [];

  private constructor(
    readonly backend: Backend,
    readonly size: number,
  ) {
    this.control = new ControlBlock(backend.buffer, size);
  }

  static async start(
    backend: Backend,
    threads: number,
    { net, ...evaluator }: EvaluatorChoice,
  ): Promise<Pool> {
    if (net) new Uint8Array(backend.buffer, NET_ADDRESS, net.length).set(net);
    const pool = new Pool(backend, threads);
    try {
      for (let thread = 0; thread < threads; thread++) {
        pool.threads.push(new SearchThread({ backend, thread, threads, evaluator }));
      }
      await pool.run();
      return pool;
    } catch (error) {
      await pool.close();
      throw error;
    }
  }

  /** Gives every thread the task. Rejects if a worker has died; the pool is then of no more use. */
  async run(task?: Task, onLines?: (lines: RawLine[]) => void): Promise<RawLine | undefined> {
    this.threads[0].onLines = onLines;
    const [best] = await Promise.all(this.threads.map((thread) => thread.run(task)));
    return best;
  }

  async close(): Promise<void> {
    this.control.stop();
    await Promise.all(this.threads.map((thread) => thread.close()));
  }
}
