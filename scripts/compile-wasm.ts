/** Compiles the portable folders to WebAssembly with AssemblyScript. */
import { readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";

/** Named by a constant because the package's own types would replace Node's globals for `tsc`. */
const COMPILER: string = "assemblyscript/asc";

interface Compiler {
  main(
    flags: string[],
    hooks: { readFile(name: string): string | null; transforms: object[] },
  ): Promise<{ error: Error | null; stderr: { toString(): string } }>;
}

const PLATFORM = join("engine", "platform");
const RUNTIME = join(PLATFORM, "wasm", "runtime");

const FLAGS = [
  ["-O3", "--noAssert", "--uncheckedBehavior", "always"],
  ["--enable", "simd,threads"],
  ["--importMemory", "--sharedMemory", "--initialMemory", "16", "--maximumMemory", "65536"],
  ["--runtime", "engine/platform/wasm/runtime", "--use", "abort="],
].flat();

/**
 * The compiler takes any runtime of one's own for a garbage collector, and spills every reference to a
 * shadow stack for it. That costs nine tenths of the speed, threads would share it, and no flag stops it.
 */
const WITHOUT_SHADOW_STACK = {
  afterInitialize(program: { options: { stackSize: number } }): void {
    program.options.stackSize = 0;
  },
};

/** The same files as `tsc` reads, but with the WebAssembly twin of each file in `platform/`. */
function readSource(root: string, name: string): string | null {
  const file = relative(root, resolve(root, name));
  const isPlatform = file.startsWith(PLATFORM) && !file.startsWith(RUNTIME);
  try {
    const text = readFileSync(
      join(root, isPlatform ? join(PLATFORM, "wasm", relative(PLATFORM, file)) : file),
      "utf8",
    );
    return file.startsWith(RUNTIME) ? text.replace(/^export function/gm, "@global $&") : text;
  } catch (error) {
    // The compiler finds a module by trying each name that it might have.
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return null;
    throw error;
  }
}

/** `entry` is relative to `root`. With `keepNames`, profilers can show the functions' names. */
export async function compileWasm(
  root: string,
  entry: string,
  output: string,
  keepNames: boolean,
): Promise<void> {
  const asc = (await import(COMPILER)) as Compiler;
  const { error, stderr } = await asc.main(
    [entry, "--baseDir", root, "--outFile", output, ...FLAGS, ...(keepNames ? ["--debug"] : [])],
    { readFile: (name) => readSource(root, name), transforms: [WITHOUT_SHADOW_STACK] },
  );
  if (error) throw new Error(`${stderr.toString()}${error.message}`);
}
