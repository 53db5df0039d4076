/** One training thread. All threads get the same batches, and each takes its share of every one. */
import { parentPort, workerData } from "node:worker_threads";
import { Batch, Reply, WorkerSetup } from "./team";
import { DamagedRecord, Workspace } from "./workspace";

const ARRIVED = 0;
const ROUND = 1;

/** The others are usually this close, and waking from sleep takes longer than looking so many times. */
const LOOKS_BEFORE_SLEEP = 50_000;

const { layout, thread, barrier } = workerData as WorkerSetup;
const workspace = new Workspace(layout, thread);

function waitForAll(): void {
  const round = Atomics.load(barrier, ROUND);
  if (Atomics.add(barrier, ARRIVED, 1) === layout.threads - 1) {
    Atomics.store(barrier, ARRIVED, 0);
    Atomics.add(barrier, ROUND, 1);
    Atomics.notify(barrier, ROUND);
  }
  for (let looks = 0; Atomics.load(barrier, ROUND) === round; looks++) {
    if (looks >= LOOKS_BEFORE_SLEEP) Atomics.wait(barrier, ROUND, round);
  }
}

function learn(batches: Batch[]): Reply {
  let loss = 0;
  try {
    for (const { start, end, step, rate } of batches) {
      const bound = (share: number): number => start + Math.floor(((end - start) * share) / layout.threads);
      loss += workspace.addGradients(bound(thread), bound(thread + 1));
      waitForAll();
      workspace.descend(end - start, step, rate);
      waitForAll();
    }
  } catch (error) {
    if (error instanceof DamagedRecord) return { damaged: error.index };
    throw error;
  }
  return { loss };
}

parentPort?.on("message", (batches: Batch[]) => parentPort?.postMessage(learn(batches)));
