import { parentPort } from "node:worker_threads";
import { SearchWorker } from "../../runtime/search-worker";

const worker = new SearchWorker((reply) => parentPort?.postMessage(reply));
parentPort?.on("message", (task) => {
  // Thrown afresh, since Node may have been told to overlook a rejection.
  worker.carryOut(task).catch((error: unknown) =>
    queueMicrotask(() => {
      throw error;
    }),
  );
});
