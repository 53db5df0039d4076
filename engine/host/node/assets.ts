/** Finds the program's own files: in a copy of `dist/`, from source, in the single executable or in the library. */
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Worker, WorkerOptions } from "node:worker_threads";

/** Each is defined by one kind of build. The library holds its files as text, so that any bundler takes them. */
declare const BUILT_AS_EXECUTABLE: true | undefined;
declare const EMBEDDED_FILES: Record<string, string> | undefined;

export const IS_SINGLE_EXECUTABLE = typeof BUILT_AS_EXECUTABLE !== "undefined";

const embedded = typeof EMBEDDED_FILES === "undefined" ? undefined : EMBEDDED_FILES;
const HOLDS_ITS_FILES = IS_SINGLE_EXECUTABLE || embedded !== undefined;
const RUNS_FROM_SOURCE = !HOLDS_ITS_FILES && __filename.endsWith(".ts");

/** The executable's folder; or else the package's root, unless `dist/` was copied under another name, and `dist/`. */
export function programFolders(): string[] {
  if (IS_SINGLE_EXECUTABLE) return [dirname(process.execPath)];
  const dist = inDist(".");
  return basename(dist) === "dist" ? [dirname(dist), dist] : [dist];
}

/** The program and first arguments that start another copy of Snail. */
export function thisProgram(): string[] {
  return IS_SINGLE_EXECUTABLE ? [process.execPath] : [process.execPath, inDist("snail.js")];
}

/** Reads a file that the build put in `dist/`. */
export function readAsset(name: string): Buffer<ArrayBuffer> {
  if (embedded) return Buffer.from(embedded[name], name.endsWith(".js") ? "utf8" : "base64");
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
  // A worker inherits Node's flags. It has no use for ts-node's, and `--input-type` would make it a module.
  const cannotInherit = RUNS_FROM_SOURCE || process.execArgv.some((flag) => flag.startsWith("--input-type"));
  if (cannotInherit) options = { ...options, execArgv: [] };
  if (HOLDS_ITS_FILES) return new Worker(readAsset(built).toString(), { ...options, eval: true });
  if (!RUNS_FROM_SOURCE || needsBuild) return new Worker(inDist(built), options);
  return new Worker(inDist(`../${source}.ts`), {
    ...options,
    execArgv: ["--require", inDist("../node_modules/ts-node/register/transpile-only")],
    env: { ...process.env, TS_NODE_PROJECT: inDist("../tsconfig.json") },
  });
}

function inDist(name: string): string {
  return join(__dirname, RUNS_FROM_SOURCE ? "../../../dist" : ".", name);
}
