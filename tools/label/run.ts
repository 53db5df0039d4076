import { once, setMaxListeners } from "node:events";
import { Worker } from "node:worker_threads";
import { InputError } from "../../engine/errors/input-error";
import { startWorker } from "../../engine/host/node/assets";
import { remarkPrinter } from "../shared/engines/remarks";
import { Progress } from "../shared/progress";
import { ShardOrigin } from "../shared/shards/shard";
import type { WorkerReply, WorkerRequest, WorkerSetup } from "./label.worker";
import { ShardStore } from "./store";

/** The most that a power cut can lose when the teacher is slow. */
const SAVE_INTERVAL_MS = 300_000;

export interface Job extends Omit<WorkerSetup, "thread"> {
  folder: string;
  positions: number;
  shardSize: number;
  concurrency: number;
  /** For the shards' headers. */
  settings: ShardOrigin["settings"];
}

export interface LabelSummary {
  teacher: string;
  folder: string;
  positions: number;
  /** Of those, the ones that this run made. */
  added: number;
  shards: number;
  seconds: number;
  complete: boolean;
}

/** Fills the folder up to the job's number of positions. What is finished is saved however the run ends. */
export async function label(job: Job, signal: AbortSignal): Promise<LabelSummary> {
  const startedAt = performance.now();
  setMaxListeners(job.concurrency + 1, signal);
  const workers = Array.from({ length: job.concurrency }, (_, thread) =>
    startWorker("tools/label/label.worker", {
      workerData: { spec: job.spec, plan: job.plan, thread } satisfies WorkerSetup,
    }),
  );
  const exits = workers.map((worker) => new Promise((resolve) => worker.once("exit", resolve)));
  try {
    const [{ name, remarks }] = await Promise.all(workers.map((worker) => ask(worker, "name", signal)));
    remarks?.forEach(remarkPrinter(name));
    const store = new ShardStore(job.folder, { teacher: name, settings: job.settings }, job.shardSize);
    const before = store.count;
    await fill(store, workers, job.positions, signal);
    return {
      teacher: name,
      folder: job.folder,
      positions: store.count,
      added: store.count - before,
      shards: store.shards,
      seconds: Math.round(performance.now() - startedAt) / 1000,
      complete: store.count >= job.positions,
    };
  } finally {
    for (const worker of workers) worker.postMessage("stop" satisfies WorkerRequest);
    await Promise.all(exits);
  }
}

async function fill(store: ShardStore, workers: Worker[], total: number, signal: AbortSignal): Promise<void> {
  const progress = new Progress({ unit: "positions", total, done: store.count });
  /** Batches wait here for the ones before them. */
  const finished = new Map<number, Uint8Array>();
  let nextToPlay = store.firstBatch;
  let nextToStore = store.firstBatch;
  let savedAt = Date.now();
  let isOver = false;

  const work = async (worker: Worker): Promise<void> => {
    while (store.count < total) {
      const batch = nextToPlay++;
      const { bytes, setback } = await ask(worker, batch, signal);
      if (isOver) return;
      if (setback) progress.log(`${setback}; it was started again`);
      finished.set(batch, bytes);
      for (; finished.has(nextToStore); finished.delete(nextToStore++)) {
        store.add(finished.get(nextToStore)!, total);
      }
      progress.update(store.count);
      if (Date.now() - savedAt < SAVE_INTERVAL_MS) continue;
      store.save();
      savedAt = Date.now();
    }
  };
  try {
    await Promise.race(workers.map(work));
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    isOver = true;
    progress.stop();
    store.save();
  }
}

async function ask(
  worker: Worker,
  request: WorkerRequest,
  signal: AbortSignal,
): Promise<Exclude<WorkerReply, { fault: string }>> {
  worker.postMessage(request);
  const [reply] = (await once(worker, "message", { signal }).catch((error) => {
    throw signal.aborted ? new InputError("interrupted") : error;
  })) as WorkerReply[];
  if ("fault" in reply) throw new InputError(reply.fault);
  return reply;
}
