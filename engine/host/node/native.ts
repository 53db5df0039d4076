/** The addons that `npm run build:native` makes: telling whether one may run here, and running it. */
import { existsSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { basename, join, resolve } from "node:path";
import { InputError } from "../../errors/input-error";
import { withFile } from "../files";
import { Host, OpenAddon } from "../host";
import { IS_SINGLE_EXECUTABLE, programFolders } from "./assets";
import { nodeFiles } from "./files";

/** Lies beside an addon, so that nothing of the addon has to run before it is known to be safe. */
interface Stamp {
  /** Digests: of the addon, and of the WebAssembly module that was built from the same source. */
  addon: string;
  wasm: string;
  /** Of the files that only the addon is built from, such as the C, by their paths from the project's root. */
  sources: Record<string, string>;
  processor: string[];
}

/** What `native/addon.c` exports. */
interface Addon {
  stateBytes: number;
  /** JSON: the imports and exports, in the order by which `enter` knows them. */
  interface: string;
  enter(
    state: Uint8Array,
    imports: unknown[],
    memoryOrExport: Uint8Array | number,
    ...values: number[]
  ): number;
}

/** Holds the first processor's entry. Linux takes its time over each further one. */
const CPU_INFO_BYTES = 4096;

/** All that code compiled on this machine may count on. A model's name says too little in a virtual machine. */
function processorTraits(): string[] {
  const system = `${process.platform}-${process.arch}`;
  if (process.platform !== "linux") return [system, cpus()[0]?.model];
  const bytes = Buffer.alloc(CPU_INFO_BYTES);
  withFile(nodeFiles, "/proc/cpuinfo", (file) => file.read(bytes, 0));
  return [system, ...(/^(?:flags|Features)\s*: (.*)/m.exec(bytes.toString())?.[1].split(" ") ?? [])];
}

/** The stamp that the addon would have if it had been built here, from today's source. */
export function makeStamp(host: Host, name: string, addon: Uint8Array, sources: string[]): Stamp {
  const digest = (bytes: Uint8Array): string => Buffer.from(host.sha256(bytes)).toString("hex");
  const fromRoot = (path: string): string => resolve(programFolders()[0], path);
  // A copy of `dist/` has no source beside it, and so none that could have changed.
  const present = sources.filter((path) => existsSync(fromRoot(path)));
  return {
    addon: digest(addon),
    wasm: digest(host.readAsset(`${name}.wasm`)),
    sources: Object.fromEntries(present.map((path) => [path, digest(readFileSync(fromRoot(path)))])),
    processor: processorTraits(),
  };
}

export function addonPath(name: string): string {
  return join(programFolders().at(-1)!, "native", `${name}.node`);
}

/** Once loaded, an addon stays what it was, also for later workers, whatever becomes of its file. */
const loaded = new Map<string, Addon>();

function load(path: string): Addon {
  if (!loaded.has(path)) {
    const module = { exports: {} as Addon };
    process.dlopen(module, path);
    loaded.set(path, module.exports);
  }
  return loaded.get(path)!;
}

function readStamp(path: string): Stamp {
  try {
    const { addon, wasm, sources, processor } = JSON.parse(readFileSync(path, "utf8")) as Stamp;
    return { addon, wasm, sources: Object.fromEntries(Object.entries(sources)), processor: [...processor] };
  } catch {
    throw new InputError(`${basename(path)} is missing or damaged`);
  }
}

/** As `Host.findAddon`. */
export function findAddon(host: Host, name: string, path = addonPath(name)): string | undefined {
  if (loaded.has(path)) return path;
  if (IS_SINGLE_EXECUTABLE || !existsSync(path)) return undefined;
  const stamp = readStamp(`${path}.json`);
  const here = makeStamp(host, name, readFileSync(path), Object.keys(stamp.sources));
  if (!stamp.processor.every((trait) => here.processor.includes(trait)))
    throw new InputError("it was built for another processor");
  if (stamp.wasm !== here.wasm) throw new InputError("it was built from another version of Snail");
  const changed = Object.keys(here.sources).find((file) => here.sources[file] !== stamp.sources[file]);
  if (changed) throw new InputError(`${changed} has changed`);
  if (stamp.addon !== here.addon) throw new InputError("its file is damaged");
  load(path);
  return path;
}

export const openAddon: OpenAddon = (path, imports) => {
  const { stateBytes, interface: json, enter } = load(path);
  const names = JSON.parse(json) as { imports: [string, string][]; exports: string[] };
  const state = new Uint8Array(stateBytes);
  const calls = names.imports
    .map(([module, name]) => imports[module][name])
    .map((value) => (typeof value === "function" ? value : () => value));
  const memory = new Uint8Array((imports.env.memory as WebAssembly.Memory).buffer);
  // The state has only the memory's address, which would not keep it from being collected.
  const given = [...calls, memory];
  enter(state, given, memory);
  return Object.fromEntries(
    names.exports.map((name, index) => [name, enter.bind(null, state, given, index)]),
  );
};
