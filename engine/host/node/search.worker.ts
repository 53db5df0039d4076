import { parentPort } from "node:worker_threads";
import { failedReply } from "../../runtime/messages";
import { SearchWorker } from "../../runtime/search-worker";
import { nodeFiles } from "./files";
import { openAddon } from "./native";

const worker = new SearchWorker((reply) => parentPort?.postMessage(reply), { openAddon, files: nodeFiles });
parentPort?.on("message", (task) => {
  worker.carryOut(task).catch((error: unknown) => parentPort?.postMessage(failedReply(error)));
});
