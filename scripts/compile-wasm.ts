/** Compiles the portable folders to WebAssembly with AssemblyScript. */
import { existsSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";

/** Named by a constant because the package's own types would replace Node's globals for `tsc`. */
const COMPILER: string = "assemblyscript/asc";

interface Compiler {
  libraryFiles: Record<string, string>;
  main(
    flags: string[],
    hooks: { readFile(name: string): string | null },
  ): Promise<{ error: Error | null; stderr: { toString(): string } }>;
}

const PLATFORM = join("engine", "core", "platform");
const RUNTIME = join(PLATFORM, "wasm", "runtime.ts");

const FLAGS = [
  ["-O3", "--noAssert", "--uncheckedBehavior", "always"],
  ["--enable", "simd,threads"],
  ["--importMemory", "--sharedMemory", "--initialMemory", "16", "--maximumMemory", "65536"],
  ["--runtime", "stub", "--use", "abort="],
].flat();

/** The same files as `tsc` reads, but with the WebAssembly twin of each file in `platform/`. */
function readSource(root: string, name: string, inputs: string[]): string | null {
  const file = relative(root, resolve(root, name));
  const isPlatform = file.startsWith(PLATFORM);
  const path = isPlatform ? join(PLATFORM, "wasm", relative(PLATFORM, file)) : file;
  // The compiler finds a module by trying each name that it might have.
  if (!existsSync(join(root, path))) return null;
  inputs.push(path);
  return readFileSync(join(root, path), "utf8");
}

/** `entry` is relative to `root`. With `keepNames`, profilers can show the functions' names. Lists the files read. */
export async function compileWasm(
  root: string,
  entry: string,
  output: string,
  keepNames: boolean,
): Promise<string[]> {
  const inputs = [RUNTIME];
  const asc = (await import(COMPILER)) as Compiler;
  // Ours goes in under the stub runtime's name. Any other is taken for a garbage collector, and gets a
  // shadow stack that costs nine tenths of the speed and that the threads would share.
  const runtime = readFileSync(join(root, RUNTIME), "utf8");
  asc.libraryFiles["rt/index-stub"] = runtime.replace(/^export function/gm, "@global $&");
  const { error, stderr } = await asc.main(
    [entry, "--baseDir", root, "--outFile", output, ...FLAGS, ...(keepNames ? ["--debug"] : [])],
    { readFile: (name) => readSource(root, name, inputs) },
  );
  if (error) throw new Error(`${stderr.toString()}${error.message}`);
  return inputs;
}
