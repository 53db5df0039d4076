import { NET_ADDRESS } from "../core/addresses";
import { Notify } from "../errors/notices";
import { Host, HostWorker } from "../host/host";
import { Backend } from "./backend";
import { ControlBlock } from "./control-block";
import { Reply, Results, StartTask, Task } from "./messages";
import { PvLine } from "./search-types";

type Makings = Pick<StartTask, "evaluator" | "tunables">;

/** One worker, with at most one task outstanding. */
class SearchThread {
  onLines?: (lines: PvLine[]) => void;
  /** The worker is gone, or its compiled code has trapped. Any other exception only fails its task. */
  death?: Error;

  private readonly worker: HostWorker;
  private pending?: { resolve(results: Results): void; reject(error: unknown): void };

  constructor(host: Host, runsWasm: boolean, onNotice: Notify) {
    const onReply = (reply: Reply): void => {
      try {
        if (reply.type === "lines") return this.onLines?.(reply.lines);
        if (reply.type === "notice") return onNotice(reply.message);
      } catch (error) {
        return this.pending?.reject(error);
      }
      this.worker.setBusy(false);
      if (reply.type === "done") return this.pending?.resolve(reply);
      const error = Object.assign(new Error(reply.message), { name: reply.name });
      if (reply.isTrap) onDeath(error);
      else this.pending?.reject(error);
    };
    const onDeath = (cause: Error): void => {
      this.death ??= cause;
      this.pending?.reject(this.death);
    };
    this.worker = host.startWorker({ onReply, onDeath }, runsWasm);
  }

  run(task: Task, thread: number): Promise<Results> {
    if (this.death) return Promise.reject(this.death);
    this.worker.setBusy(true);
    this.worker.post({ ...task, thread });
    return new Promise((resolve, reject) => (this.pending = { resolve, reject }));
  }

  close(): Promise<void> {
    this.pending?.resolve({});
    this.worker.setBusy(true);
    return this.worker.end();
  }
}

/**
 * The search threads over one shared memory. They search the same position and meet only in the hash
 * table (lazy SMP); the first one keeps the limits and reports the lines. A shared memory cannot
 * shrink, so another size means another pool.
 */
export class Pool {
  readonly control: ControlBlock;
  isClosed = false;
  onNotice?: Notify;
  private readonly threads: SearchThread[] = [];

  private constructor(
    readonly backend: Backend,
    private makings: Makings,
  ) {
    this.control = new ControlBlock(backend.memory?.buffer ?? new ArrayBuffer(NET_ADDRESS), backend.threads);
  }

  get hasDied(): boolean {
    return !this.isClosed && this.threads.some((thread) => thread.death);
  }

  static async start(host: Host, backend: Backend, makings: Makings): Promise<Pool> {
    const pool = new Pool(backend, makings);
    try {
      while (pool.threads.length < backend.threads)
        pool.threads.push(
          new SearchThread(host, backend.kind !== "js", (message) => pool.onNotice?.(message)),
        );
      await pool.run({ type: "start", backend, ...makings });
      return pool;
    } catch (error) {
      await pool.close();
      throw error;
    }
  }

  /**
   * A core reads a tuning build's numbers as it starts, and a tuning run changes them for each pair of games.
   * So the threads make new cores, which is far quicker than new threads. A JavaScript core reads none.
   */
  async retune(tunables: number[]): Promise<void> {
    if (this.isClosed || tunables.every((value, index) => value === this.makings.tunables[index])) return;
    this.makings = { ...this.makings, tunables };
    if (this.backend.kind !== "js") await this.run({ type: "start", backend: this.backend, ...this.makings });
  }

  /** Gives the task to the first `threads`, and their results in order. If one fails, the pool is of no more use. */
  async run(task: Task, onLines?: (lines: PvLine[]) => void, threads = Infinity): Promise<Results[]> {
    this.threads[0].onLines = onLines;
    if (task.type === "search" && !this.backend.memory)
      task = { ...task, control: this.control.fields.slice() };
    return Promise.all(this.threads.slice(0, threads).map((thread, index) => thread.run(task, index)));
  }

  /** Ends the search. A thread that shares no memory cannot be told, so it is ended, and its search gives no line. */
  stop(): void {
    this.control.stop();
    if (!this.backend.memory) void this.close();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.control.stop();
    await Promise.all(this.threads.map((thread) => thread.close()));
  }
}
