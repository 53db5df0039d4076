/**
 * `npm run build:native [-- NAME...]`: makes an addon in `dist/native/` of each module: `core`, `trainer` and `labeller`.
 * `CC` and `CFLAGS` are heeded. To run one built with `CC=gcc CFLAGS=-fsanitize=address`, set
 * `LD_PRELOAD=$(gcc -print-file-name=libasan.so) ASAN_OPTIONS=detect_leaks=0`.
 */
import { spawnSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { host } from "../../engine/host/node";
import { addonPath, makeStamp } from "../../engine/host/node/native";
import { BUILD, chooseAmong, ROOT, runScript } from "../shared";
import { sourcesIn } from "./bundle";
import { compileForTranslation, MODULES } from "./compile-wasm";
import { translateWasm } from "./translate-wasm";

const isInstalled = (compiler: string): boolean => !spawnSync(compiler, ["--version"]).error;

/** The search is faster from clang than from gcc. */
const COMPILER = process.env.CC || (isInstalled("clang") ? "clang" : "cc");
const NODE_HEADERS = join(dirname(realpathSync(process.execPath)), "..", "include", "node");

/** What goes into an addon and not into its WebAssembly module. */
const SOURCES = [".c", ".h", ".ts"]
  .flatMap((ending) => ["native", "engine", "tools"].flatMap((folder) => sourcesIn(folder, ending)))
  .filter((path) => /(^|\/)native\//.test(path))
  .concat("scripts/build/native.ts", "scripts/build/translate-wasm.ts");

const FLAGS = [
  ["-O2", process.arch === "arm64" ? "-mcpu=native" : "-march=native", "-fno-math-errno"],
  // Most loops are short, and the kernels say which of theirs to unroll.
  ["-fno-unroll-loops"],
  // A fused multiply-add rounds once where WebAssembly rounds twice, and the results must be the same.
  ["-ffp-contract=off"],
  ["-shared", "-fPIC", "-fvisibility=hidden"],
  process.platform === "darwin" ? ["-undefined", "dynamic_lookup"] : [],
  process.env.CFLAGS?.split(" ").filter(Boolean) ?? [],
].flat();

function checkTools(): void {
  if (process.platform === "win32") throw new Error("The native back end cannot be built on Windows.");
  if (!isInstalled(COMPILER))
    throw new Error(`There is no C compiler called ${COMPILER}. Install gcc or clang, or set CC.`);
  if (!existsSync(join(NODE_HEADERS, "node_api.h")))
    throw new Error(`Node's headers are not in ${NODE_HEADERS}. On Debian and Ubuntu, install libnode-dev.`);
}

/** A kernel's header stands beside the source that declares it. */
function compile(folder: string, sources: string[], output: string): void {
  const beside = new Set(sources.map((source) => join(ROOT, dirname(source))));
  const includes = [folder, join(ROOT, "native"), ...beside, NODE_HEADERS].map((path) => `-I${path}`);
  const files = [join(ROOT, "native", "addon.c"), "-o", output, "-lm"];
  if (spawnSync(COMPILER, [...FLAGS, ...includes, ...files], { stdio: "inherit" }).status !== 0)
    throw new Error(`${COMPILER} could not compile ${join(folder, "module.c")}.`);
}

/** By renaming, since writing into an addon would crash the programs that are running it. */
function install(name: string, compiled: string): void {
  const path = addonPath(name);
  mkdirSync(dirname(path), { recursive: true });
  // Code for one processor has no place in the package.
  writeFileSync(join(dirname(path), ".npmignore"), "*\n");
  copyFileSync(compiled, `${path}.new`);
  writeFileSync(`${path}.json`, JSON.stringify(makeStamp(host, name, readFileSync(compiled), SOURCES)));
  renameSync(`${path}.new`, path);
}

async function buildAddon(name: string): Promise<void> {
  const folder = join(BUILD, "native", name);
  const [wasm, compiled] = ["translated.wasm", "addon.node"].map((file) => join(folder, file));
  mkdirSync(folder, { recursive: true });
  const sources = await compileForTranslation(MODULES[name], wasm);
  writeFileSync(join(folder, "module.c"), translateWasm(wasm));
  compile(folder, sources, compiled);
  install(name, compiled);
  console.log(`Made ${addonPath(name)} with ${COMPILER}, for this processor.`);
}

runScript(async () => {
  const names = chooseAmong(Object.keys(MODULES), process.argv.slice(2), "addon");
  checkTools();
  for (const name of names) await buildAddon(name);
});
