/** Finds the program's own files, whether it runs from source, from `dist/` or as a single executable. */
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Worker, WorkerOptions } from "node:worker_threads";

/** Defined only by the build of the single executable. */
declare const BUILT_AS_EXECUTABLE: true | undefined;

export const IS_SINGLE_EXECUTABLE = typeof BUILT_AS_EXECUTABLE !== "undefined";

const RUNS_FROM_SOURCE = !IS_SINGLE_EXECUTABLE && __filename.endsWith(".ts");

/** The folder that holds the shipped `snail.ini`: the package's root, or the executable's folder. */
export const PROGRAM_FOLDER = IS_SINGLE_EXECUTABLE
  ? dirname(process.execPath)
  : join(__dirname, RUNS_FROM_SOURCE ? "../../.." : "..");

/** The program and first arguments that start another copy of Snail. */
export function thisProgram(): string[] {
  return IS_SINGLE_EXECUTABLE ? [process.execPath] : [process.execPath, inDist("snail.js")];
}

/** Reads a file that the build put in `dist/`. */
export function readAsset(name: string): Buffer<ArrayBuffer> {
  if (!IS_SINGLE_EXECUTABLE) return readFileSync(inDist(name));
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- Node has this module only from 20.12.
  const { getAsset } = require("node:sea") as typeof import("node:sea");
  return Buffer.from(getAsset(name));
}

/**
 * `source` is a `*.worker.ts` file's path from the project's root, without the `.ts`. Compiling one takes
 * about a second, so a worker that `needsBuild` anyway, for its WebAssembly, always comes from the build.
 */
export function startWorker(source: string, options: WorkerOptions, needsBuild = false): Worker {
  const built = `${basename(source)}.js`;
  if (IS_SINGLE_EXECUTABLE) return new Worker(readAsset(built).toString(), { ...options, eval: true });
  if (RUNS_FROM_SOURCE && !needsBuild) return startWorkerFromSource(source, options);
  // A worker inherits Node's flags. It has no use for ts-node's, and `--input-type` forbids running a file.
  const cannotInherit = RUNS_FROM_SOURCE || process.execArgv.some((flag) => flag.startsWith("--input-type"));
  return new Worker(inDist(built), cannotInherit ? { ...options, execArgv: [] } : options);
}

function startWorkerFromSource(source: string, options: WorkerOptions): Worker {
  const tsNode = require.resolve("ts-node/register/transpile-only", { paths: [PROGRAM_FOLDER] });
  return new Worker(join(PROGRAM_FOLDER, `${source}.ts`), {
    ...options,
    execArgv: ["--require", tsNode],
    env: { ...process.env, TS_NODE_PROJECT: join(PROGRAM_FOLDER, "tsconfig.json") },
  });
}

function inDist(name: string): string {
  return join(PROGRAM_FOLDER, "dist", name);
}
