import { parentPort } from "node:worker_threads";
import { SearchWorker } from "../../runtime/search-worker";
import { nodeFiles } from "./files";
import { openAddon } from "./native";

const worker = new SearchWorker((reply) => parentPort?.postMessage(reply), { openAddon, files: nodeFiles });
parentPort?.on("message", (task) => {
  // Thrown afresh, since Node may have been told to overlook a rejection.
  worker.carryOut(task).catch((error: unknown) =>
    queueMicrotask(() => {
      throw error;
    }),
  );
});
