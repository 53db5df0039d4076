/** Finds the program's own files, whether it runs from source, from `dist/` or as a single executable. */
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Worker, WorkerOptions } from "node:worker_threads";

const RUNS_FROM_SOURCE = __filename.endsWith(".ts");

/** The folder that holds `package.json` and the shipped `snail.ini`. */
export const PROGRAM_FOLDER = RUNS_FROM_SOURCE ? join(__dirname, "..", "..") : join(__dirname, "..");

/** Reads a file that the build put in `dist/`. */
export function readAsset(name: string): Buffer {
  return readFileSync(join(PROGRAM_FOLDER, "dist", name));
}

/** `source` is a `*.worker.ts` file's path from the project's root, without the `.ts`. */
export function startWorker(source: string, options: WorkerOptions): Worker {
  if (!RUNS_FROM_SOURCE) return new Worker(join(PROGRAM_FOLDER, "dist", `${basename(source)}.js`), options);
  const tsNode = require.resolve("ts-node/register/transpile-only", { paths: [PROGRAM_FOLDER] });
  return new Worker(join(PROGRAM_FOLDER, `${source}.ts`), { ...options, execArgv: ["--require", tsNode] });
}
