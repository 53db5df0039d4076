import { availableParallelism, totalmem } from "node:os";
import { Host } from "./host";
import { readAsset, startWorker } from "./node/assets";
import { nodeFiles } from "./node/files";
import { findAddon } from "./node/native";

/** The workers allocate next to nothing, and V8's default would add some 30 MB to each. */
const WORKER_LIMITS = { maxYoungGenerationSizeMb: 2 };

/** For the library, which is a guest in its process and changes nothing in it. */
export const host: Host = {
  files: nodeFiles,
  cores: availableParallelism(),
  memoryBytes: Math.min(totalmem(), process.constrainedMemory() || Infinity),
  sharesMemory: true,
  readAsset,
  sha256(bytes) {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- It is slow to load.
    const { createHash } = require("node:crypto") as typeof import("node:crypto");
    return createHash("sha256").update(bytes).digest();
  },
  // A pending `WebAssembly.compile` does not keep every Node alive.
  compile: async (wasm) => new WebAssembly.Module(wasm),
  optimisesAhead: false,
  findAddon: (name) => findAddon(host, name),
  startWorker({ onReply, onDeath }, runsWasm) {
    const worker = startWorker("engine/host/node/search.worker", { resourceLimits: WORKER_LIMITS }, runsWasm)
      .on("message", onReply)
      .on("error", onDeath)
      .on("exit", (code) => onDeath(new Error(`it exited with code ${code}`)));
    return {
      post: (task) => worker.postMessage(task),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      end: async () => void (await worker.terminate()),
    };
  },
  warn: (message) => process.emitWarning(message, "SnailWarning"),
};
