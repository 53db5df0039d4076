/**
 * Turns a module into the `module.c` that `native/addon.c` includes. The functions are wasm2c's. What joins them
 * to the addon is written here, from the module's own imports and exports.
 */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** The file of `platform/` whose imports go to the host. Those of any other file are in its twin in `native/`. */
const HOST_MODULE = "index";

/** An import or an export, as wasm2c's header declares it. */
interface Signature {
  /** An import's module comes first. */
  path: string[];
  symbol: string;
  result: string;
  parameters: string[];
}

function signaturesIn(header: string, kind: "import" | "export"): Signature[] {
  const declaration = new RegExp(`^/\\* ${kind}: '(.*)' \\*/\\n(\\w+) (\\w+)\\((.*)\\);`, "gm");
  return [...header.matchAll(declaration)].map(([, path, result, symbol, parameters]) => ({
    path: path.split("' '"),
    symbol,
    result,
    parameters: parameters.split(", ").slice(1),
  }));
}

/** Imported numbers, which are fields of the instance. */
function globalsIn(header: string): Pick<Signature, "path" | "symbol">[] {
  return [...header.matchAll(/^ +\/\* import: '(.*)' \*\/\n +u32 \*(\w+);/gm)].map(([, path, symbol]) => ({
    path: path.split("' '"),
    symbol,
  }));
}

/** Every value crosses to and from JavaScript as an `f64`. */
const toNumber = (type: string, value: string): string => (type === "u32" ? `(s32)${value}` : value);
const fromNumber = (type: string, value: string): string => (type === "u32" ? `wordOf(${value})` : value);

function defineHostCall({ path, symbol, result, parameters }: Signature, index: number): string {
  const declared = [`struct w2c_${path[0]}* unused`, ...parameters.map((type, at) => `${type} p${at}`)];
  const numbers = [...parameters.map((type, at) => toNumber(type, `p${at}`)), "0"];
  const call = `callImport(${index}, ${parameters.length}, (f64[]){${numbers.join(", ")}})`;
  return `${result} ${symbol}(${declared.join(", ")}) { ${result === "void" ? call : `return ${fromNumber(result, call)}`}; }`;
}

function defineKernel({ path: [file, name], symbol }: Signature): string {
  return `#include "${file}.h"\n#define ${symbol}(_, ...) ${name}(memory, __VA_ARGS__)`;
}

function exportCase({ symbol, result, parameters }: Signature, index: number): string {
  const values = ["&state->instance", ...parameters.map((type, at) => fromNumber(type, `numbers[${at}]`))];
  const call = `${symbol}(${values.join(", ")})`;
  return `case ${index}: return ${result === "void" ? `${call}, 0` : toNumber(result, call)};`;
}

/** Leaves out wasm2c's runtime, its ways of making an instance, and the table, which without closures is empty. */
function functionsIn(source: string): string {
  return source
    .slice(source.search(/^static \w+ w2c_module_/m))
    .replace(/^FUNC_TYPE_T.*\n/gm, "")
    .replace(/^[\w ]+ (wasm2c_module_\w+|init_instance_import|init_tables)\(.*\{\n[^]*?^\}\n/gm, "")
    .replace(/_default32\(instance->w2c_env_memory,/g, "(memory,")
    .replaceAll("(w2c_module* instance", "(w2c_module* restrict instance");
}

/** A profiler then shows `Board_makeMove`, and not the whole path with its signs in hexadecimal. */
function withShortNames(source: string): string {
  const names = new Map<string, string>();
  return source.replace(/\bw2c_module_\w*0x2F(\w+)/g, (symbol, name: string) => {
    if (!names.has(symbol)) names.set(symbol, `${name.replace(/0x[0-9A-F]{2}/g, "_")}_${names.size}`);
    return names.get(symbol)!;
  });
}

/** Leaves wasm2c's own two files beside the module. */
export function translateWasm(wasm: string): string {
  const output = join(dirname(wasm), basename(wasm, ".wasm"));
  execFileSync(process.execPath, [
    require.resolve("wabt/bin/wasm2c"),
    wasm,
    "-n",
    "module",
    "-o",
    `${output}.c`,
  ]);
  const [header, source] = [".h", ".c"].map((ending) => readFileSync(output + ending, "utf8"));
  const imports = signaturesIn(header, "import");
  const hostCalls = imports.filter(({ path }) => path[0] === HOST_MODULE);
  const exports = signaturesIn(header, "export");
  const globals = globalsIn(header);
  const names = {
    imports: [...hostCalls, ...globals].map(({ path }) => path),
    exports: exports.map(({ path }) => path[0]),
  };
  return `${header}
${hostCalls.map(defineHostCall).join("\n")}
${imports
  .filter((entry) => !hostCalls.includes(entry))
  .map(defineKernel)
  .join("\n")}
${withShortNames(functionsIn(source))}
#define INTERFACE ${JSON.stringify(JSON.stringify(names))}

typedef struct {
  w2c_module instance;
  u32 globals[${globals.length}];
} State;

static void instantiate(State* state, u8* memory) {
  w2c_module* instance = &state->instance;
  instance->w2c_env_memory = memory;
${globals.map(({ symbol }, at) => `  *(instance->${symbol} = &state->globals[${at}]) = wordOf(callImport(${hostCalls.length + at}, 0, NULL));`).join("\n")}
  init_globals(instance);
  init_memories(instance);
  w2c_module_0x7Estart(instance);
}

static f64 callExport(State* state, u32 index, const f64* numbers) {
  switch (index) {
    ${exports.map(exportCase).join("\n    ")}
  }
  trap("no such export");
}
`;
}
