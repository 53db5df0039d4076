/** Builds `dist/`: the program, one file for each worker, and the WebAssembly module. */
import { build } from "esbuild";
import { chmodSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { compileWasm } from "./compile-wasm";

const ROOT = join(__dirname, "..");
const DIST = join(ROOT, "dist");

/** A worker's entry point is any file named `*.worker.ts`. */
function workerSources(): string[] {
  return ["engine", "tools"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".worker.ts"))
      .map((file) => join(folder, file)),
  );
}

async function bundle(): Promise<void> {
  await build({
    absWorkingDir: ROOT,
    entryPoints: ["snail.ts", ...workerSources()],
    entryNames: "[name]",
    outdir: DIST,
    bundle: true,
    packages: "external",
    platform: "node",
    target: "node20",
    logLevel: "warning",
  });
  chmodSync(join(DIST, "snail.js"), 0o755);
}

async function main(): Promise<void> {
  mkdirSync(DIST, { recursive: true });
  await bundle();
  await compileWasm(
    ROOT,
    "engine/threads/core.ts",
    join(DIST, "core.wasm"),
    process.argv.includes("--names"),
  );
}

main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
