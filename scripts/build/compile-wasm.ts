/** Compiles the portable folders to WebAssembly with AssemblyScript. */
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { ROOT } from "../shared";
import { originalOf, withModernCopy } from "./modern-copy";
import { resolveTunables } from "./tunable-calls";

/** Named by a constant because the package's own types would replace Node's globals for `tsc`. */
const COMPILER: string = "assemblyscript/asc";

interface Compiler {
  libraryFiles: Record<string, string>;
  main(
    flags: string[],
    hooks: { readFile(name: string): string | null },
  ): Promise<{ error: Error | null; stderr: { toString(): string } }>;
}

/** Each module's entry point. */
export const MODULES: Record<string, string> = {
  core: "engine/core/index.ts",
  trainer: "tools/train/wasm/trainer.ts",
  labeller: "tools/label/wasm/labeller.ts",
};

const PLATFORM = join("engine", "core", "platform");
const RUNTIME = join(PLATFORM, "wasm", "runtime.ts");

const FLAGS = [
  ["--noAssert", "--uncheckedBehavior", "always"],
  ["--importMemory", "--initialMemory", "16", "--maximumMemory", "65536"],
  ["--runtime", "stub", "--use", "abort="],
].flat();

const PLAYING_FLAGS = ["-O3", "--enable", "simd,threads", "--sharedMemory"];

/** Unoptimised, every constant would be a variable in the C. It keeps the functions' names, and has no vectors. */
const TRANSLATING_FLAGS = ["-O3", "--debug"];

/** The same files as `tsc` reads, but with the WebAssembly twin of each file in `platform/`. */
function forWasm(file: string): string[] {
  return [file.startsWith(PLATFORM) ? join(PLATFORM, "wasm", relative(PLATFORM, file)) : file];
}

/** Likewise, but a file's twin in a `native/` folder beside it comes first. */
function forNative(file: string): string[] {
  return forWasm(file).flatMap((path) => [join(dirname(path), "native", basename(path)), path]);
}

async function compile(flags: string[], pathsFor: typeof forWasm): Promise<string[]> {
  const inputs = [RUNTIME];
  const readFile = (name: string): string | null => {
    // The compiler finds a module by trying each name that it might have.
    const file = relative(ROOT, resolve(ROOT, name));
    const path = pathsFor(originalOf(file)).find((twin) => existsSync(join(ROOT, twin)));
    if (!path) return null;
    inputs.push(path);
    return withModernCopy(file, resolveTunables(readFileSync(join(ROOT, path), "utf8")));
  };
  const asc = (await import(COMPILER)) as Compiler;
  // Ours goes in under the stub runtime's name. Any other is taken for a garbage collector, and gets a
  // shadow stack that costs nine tenths of the speed and that the threads would share.
  const runtime = readFileSync(join(ROOT, RUNTIME), "utf8");
  asc.libraryFiles["rt/index-stub"] = runtime.replace(/^export function/gm, "@global $&");
  const { error, stderr } = await asc.main([...flags, "--baseDir", ROOT, ...FLAGS], { readFile });
  if (error) throw new Error(`${stderr.toString()}${error.message}`);
  return inputs;
}

/** `entry` is relative to the root. With `keepNames`, profilers can show the functions' names. Lists the files read. */
export function compileWasm(entry: string, output: string, keepNames: boolean): Promise<string[]> {
  return compile([entry, "--outFile", output, ...PLAYING_FLAGS, ...(keepNames ? ["--debug"] : [])], forWasm);
}

/** As `compileWasm`, but the module is only for turning into C. */
export function compileForTranslation(entry: string, output: string): Promise<string[]> {
  return compile([entry, "--outFile", output, ...TRANSLATING_FLAGS], forNative);
}
