/** Builds `dist/`: the program, one file for each worker, and the WebAssembly module. */
import { createHash } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { BUILD, bundle, DIST, ROOT, runScript, sourcesIn } from "./bundle";
import { compileWasm } from "./compile-wasm";

const WASM = join(DIST, "core.wasm");
const WASM_STAMP = join(BUILD, "core.wasm.stamp");

/** Compiling takes seconds, so it is skipped while the module and all that it is made from are unchanged. */
async function buildWasm(keepNames: boolean): Promise<void> {
  const sources = digest([...sourcesIn("engine", ".ts"), "scripts/compile-wasm.ts", "package.json"]);
  const stamp = (): string => `${sources} ${digest([WASM])} ${keepNames}`;
  if (existsSync(WASM) && existsSync(WASM_STAMP) && readFileSync(WASM_STAMP, "utf8") === stamp()) return;
  await compileWasm(ROOT, "engine/threads/core.ts", WASM, keepNames);
  writeFileSync(WASM_STAMP, stamp());
}

function digest(files: string[]): string {
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(resolve(ROOT, file)));
  return hash.digest("hex");
}

runScript(async () => {
  for (const folder of [DIST, BUILD]) mkdirSync(folder, { recursive: true });
  await bundle(["snail.ts"], { outdir: DIST, packages: "external" });
  chmodSync(join(DIST, "snail.js"), 0o755);
  await buildWasm(process.argv.includes("--names"));
});
