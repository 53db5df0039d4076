/** Making the shared memory, and a core of either back end over it. */
import { FIRST_HEAP_ADDRESS, HEAP_BYTES, MEGABYTE } from "../core/addresses";
import { BUCKET_BYTES } from "../core/hash/table";
import { connectHost, HostCalls, now } from "../core/platform";
import { Host } from "../host/host";

export type Core = typeof import("../core");

/** Everything that a thread needs to make its core; it can be sent to a worker. */
export interface Backend {
  /** Absent on the JavaScript back end. */
  module?: WebAssembly.Module;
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

/** @throws RangeError if the system refuses the memory; another error if WebAssembly cannot start. */
export async function makeBackend(
  host: Host,
  kind: "wasm" | "js",
  threads: number,
  hashMegabytes: number,
): Promise<Backend> {
  const backend = {
    module: kind === "js" ? undefined : await (compiled ??= host.compile(host.readAsset("core.wasm"))),
    threads,
    hashAddress: FIRST_HEAP_ADDRESS + threads * HEAP_BYTES,
    hashBuckets: Math.floor((hashMegabytes * MEGABYTE) / BUCKET_BYTES),
  };
  return host.sharesMemory ? { ...backend, memory: makeMemory(backend) } : backend;
}

/** Any page may make a shared WebAssembly memory, though only an isolated one may send it or has the buffer's class. */
export function makeMemory({ module, hashAddress, hashBuckets }: Backend): Memory {
  const pages = Math.ceil((hashAddress + hashBuckets * BUCKET_BYTES) / WASM_PAGE_BYTES);
  if (module) return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
  return { buffer: new (globalThis.SharedArrayBuffer ?? ArrayBuffer)(pages * WASM_PAGE_BYTES) };
}

/** A JavaScript core is the module itself, so each thread can have only one at a time. */
export function openCore({ module, memory }: Backend, thread: number, calls = NO_CALLS): Core {
  if (!module) {
    connectHost(memory!.buffer, calls);
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- WebAssembly has no use for it
    return require("../core") as Core;
  }
  const heapStart = FIRST_HEAP_ADDRESS + thread * HEAP_BYTES;
  return new WebAssembly.Instance(module, {
    env: { memory: memory as WebAssembly.Memory },
    // The allocator, under the name that `scripts/compile-wasm.ts` gives it.
    "index-stub": { heapStart, heapEnd: heapStart + HEAP_BYTES },
    index: { now, ...calls },
  }).exports as Core;
}
