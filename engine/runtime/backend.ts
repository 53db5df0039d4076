/** Making the shared memory, and a core of any back end over it. */
import { FIRST_HEAP_ADDRESS, HEAP_BYTES, MEGABYTE } from "../core/addresses";
import { BUCKET_BYTES } from "../core/hash/table";
import { connectHost, HostCalls, now } from "../core/platform";
import { Notify, reasonOf } from "../errors/notices";
import { Host, OpenAddon } from "../host/host";
import { Settings } from "../settings/table";

export type Core = typeof import("../core");

export type BackendKind = Exclude<Settings["Backend"], "auto">;

/** Everything that a thread needs to make its core; it can be sent to a worker. */
export interface Backend {
  kind: BackendKind;
  /** The code: a module for `wasm`, and an addon's file for `native`. */
  module?: WebAssembly.Module;
  addon?: string;
  /** Absent where it cannot be shared, until the one thread has made its own. */
  memory?: Memory;
  threads: number;
  hashAddress: number;
  hashBuckets: number;
}

type Memory = WebAssembly.Memory | { buffer: ArrayBufferLike };

const WASM_PAGE_BYTES = 65536;

/** For a core that does not search. */
const NO_CALLS: HostCalls = { announceLines() {}, probeTablebases: () => 0 };

let compiled: Promise<WebAssembly.Module> | undefined;

/** The addon to run in place of `NAME.wasm`, if one is wanted and can run. */
export function chooseAddon(
  host: Host,
  name: string,
  wanted: Settings["Backend"],
  notify: Notify,
): string | undefined {
  if (wanted === "auto" ? !host.prefersNative : wanted !== "native") return undefined;
  try {
    const addon = host.findAddon?.(name);
    if (!addon && wanted === "native")
      notify("the native back end is not built (npm run build:native makes it); using WebAssembly");
    return addon;
  } catch (error) {
    notify(`the native back end needs npm run build:native again (${reasonOf(error)}); using WebAssembly`);
    return undefined;
  }
}

export function chooseBackend(host: Host, wanted: Settings["Backend"], notify: Notify): BackendKind {
  return chooseAddon(host, "core", wanted, notify) ? "native" : wanted === "js" ? "js" : "wasm";
}

/** @throws RangeError if the system refuses the memory; another error if WebAssembly cannot start. */
export async function makeBackend(
  host: Host,
  kind: BackendKind,
  threads: number,
  hashMegabytes: number,
): Promise<Backend> {
  const backend = {
    kind,
    module: kind === "wasm" ? await (compiled ??= host.compile(host.readAsset("core.wasm"))) : undefined,
    addon: kind === "native" ? host.findAddon?.("core") : undefined,
    threads,
    hashAddress: FIRST_HEAP_ADDRESS + threads * HEAP_BYTES,
    hashBuckets: Math.floor((hashMegabytes * MEGABYTE) / BUCKET_BYTES),
  };
  return host.sharesMemory ? { ...backend, memory: makeMemory(backend) } : backend;
}

/** Any page may make a shared WebAssembly memory, though only an isolated one may send it or has the buffer's class. */
export function makeMemory({ kind, hashAddress, hashBuckets }: Backend): Memory {
  const pages = Math.ceil((hashAddress + hashBuckets * BUCKET_BYTES) / WASM_PAGE_BYTES);
  // Native code takes one too: it starts on a page, and a stray read of it meets a guard.
  if (kind !== "js") return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
  return { buffer: new (globalThis.SharedArrayBuffer ?? ArrayBuffer)(pages * WASM_PAGE_BYTES) };
}

/** A JavaScript core is the module itself, so each thread can have only one at a time. */
export function openCore(
  { kind, module, addon, memory, openAddon }: Backend & { openAddon?: OpenAddon },
  thread: number,
  calls = NO_CALLS,
): Core {
  if (kind === "js") {
    connectHost(memory!.buffer, calls);
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- WebAssembly has no use for it
    return require("../core") as Core;
  }
  const heapStart = FIRST_HEAP_ADDRESS + thread * HEAP_BYTES;
  const imports = {
    env: { memory: memory as WebAssembly.Memory },
    // The allocator, under the name that `scripts/build/compile-wasm.ts` gives it.
    "index-stub": { heapStart, heapEnd: heapStart + HEAP_BYTES },
    index: { now, ...calls },
  };
  return (module ? new WebAssembly.Instance(module, imports).exports : openAddon!(addon!, imports)) as Core;
}
