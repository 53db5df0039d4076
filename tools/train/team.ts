import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { startWorker } from "../../engine/host/node/assets";
import { DamagedRecord, Layout } from "./workspace";

/** One step of the optimiser, on a stretch of `Workspace.order`. */
export interface Batch {
  start: number;
  end: number;
  step: number;
  rate: number;
}

export interface WorkerSetup {
  layout: Layout;
  thread: number;
  barrier: Int32Array;
}

export type Reply = { loss: number } | { damaged: number };

/** The training threads. After an error some may be left waiting for the others, so `stop` must be called. */
export class Team {
  private readonly workers: Worker[];

  constructor(layout: Layout) {
    const barrier = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
    this.workers = Array.from({ length: layout.threads }, (_, thread) =>
      startWorker("tools/train/train.worker", {
        workerData: { layout, thread, barrier } satisfies WorkerSetup,
      }),
    );
  }

  /** Returns the batches' summed loss. */
  async learn(batches: Batch[]): Promise<number> {
    const losses = await Promise.all(
      this.workers.map(async (worker) => {
        worker.postMessage(batches);
        const [reply] = (await once(worker, "message")) as [Reply];
        if ("damaged" in reply) throw new DamagedRecord(reply.damaged);
        return reply.loss;
      }),
    );
    return losses.reduce((sum, loss) => sum + loss);
  }

  async stop(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }
}
