import { parentPort } from "node:worker_threads";
import { SearchWorker } from "../../runtime/search-worker";

const worker = new SearchWorker((reply) => parentPort?.postMessage(reply));
parentPort?.on("message", (task) => void worker.carryOut(task));
