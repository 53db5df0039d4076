/** Builds `dist/`: the program, the library, a file for each worker, the net, and the WebAssembly modules. */
import { createHash } from "node:crypto";
import { chmodSync, copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { transpileDeclaration } from "typescript";
import { BUILD, bundle, DIST, ROOT, runScript, sourcesIn } from "./bundle";
import { compileWasm } from "./compile-wasm";
import { optimiseWasm } from "./optimise-wasm";

const LIBRARY = "engine/index.ts";
const WASM_RECIPE = [
  "scripts/compile-wasm.ts",
  "scripts/optimise-wasm.ts",
  "scripts/thread-branches.ts",
  "package.json",
];

function writeLibraryTypes(): void {
  const { outputText } = transpileDeclaration(readFileSync(join(ROOT, LIBRARY), "utf8"), {});
  writeFileSync(join(DIST, "index.d.ts"), outputText);
}

/** Compiling takes seconds, so it is skipped while the module and all that it is made from are unchanged. */
async function buildWasm(name: string, entry: string, folders: string[]): Promise<void> {
  const keepNames = process.argv.includes("--names");
  const wasm = join(DIST, name);
  const stampFile = join(BUILD, `${name}.stamp`);
  const files = folders.flatMap((folder) => sourcesIn(folder, ".ts"));
  const sources = digest([...files, ...WASM_RECIPE]);
  const stamp = (): string => `${sources} ${digest([wasm])} ${keepNames}`;
  if (existsSync(wasm) && existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp()) return;
  await compileWasm(ROOT, entry, wasm, keepNames);
  await optimiseWasm(wasm, keepNames);
  writeFileSync(stampFile, stamp());
}

function digest(files: string[]): string {
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(resolve(ROOT, file)));
  return hash.digest("hex");
}

runScript(async () => {
  for (const folder of [DIST, BUILD]) mkdirSync(folder, { recursive: true });
  await bundle(["snail.ts", LIBRARY], { outdir: DIST, packages: "external" });
  chmodSync(join(DIST, "snail.js"), 0o755);
  copyFileSync(join(ROOT, "nets", "snail.nnue"), join(DIST, "snail.nnue"));
  writeLibraryTypes();
  await buildWasm("core.wasm", "engine/core/index.ts", ["engine"]);
  await buildWasm("trainer.wasm", "tools/train/wasm/trainer.ts", [
    "engine/core/board",
    "engine/core/eval/neural",
    "tools/shared/shards",
    "tools/train",
  ]);
});
