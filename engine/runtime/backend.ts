/** Making the shared memory, and a core of either back end over it. */
import { FIRST_HEAP_ADDRESS, HEAP_BYTES, MEGABYTE } from "../core/addresses";
import { BUCKET_BYTES } from "../core/hash/table";
import { connectHost, now } from "../core/platform";
import { Host } from "../host/host";

export type Core = typeof import("../core");

/** Everything that a thread needs to make its core; it can be sent to a worker. */
export interface Backend {
  buffer: ArrayBufferLike;
  /** Absent on the JavaScript back end. */
  wasm?: { module: WebAssembly.Module; memory: WebAssembly.Memory };
  threads: number;
  hashAddress: number;
  hashBuckets: number;
}

const WASM_PAGE_BYTES = 65536;

let compiled: Promise<WebAssembly.Module> | undefined;

/** @throws RangeError if the system refuses the memory; another error if WebAssembly cannot start. */
export async function makeBackend(
  host: Host,
  kind: "wasm" | "js",
  threads: number,
  hashMegabytes: number,
): Promise<Backend> {
  const hashAddress = FIRST_HEAP_ADDRESS + threads * HEAP_BYTES;
  const bytes = hashAddress + hashMegabytes * MEGABYTE;
  const layout = { threads, hashAddress, hashBuckets: Math.floor((hashMegabytes * MEGABYTE) / BUCKET_BYTES) };
  if (kind === "js") return { buffer: new SharedArrayBuffer(bytes), ...layout };

  const module = await (compiled ??= host.compile(host.readAsset("core.wasm")));
  const pages = Math.ceil(bytes / WASM_PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
  return { buffer: memory.buffer, wasm: { module, memory }, ...layout };
}

/** A JavaScript core is the module itself, so each thread can have only one at a time. */
export function openCore(
  { buffer, wasm }: Backend,
  thread: number,
  announceLines: (count: number) => void,
): Core {
  if (!wasm) {
    connectHost(buffer, announceLines);
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- WebAssembly has no use for it
    return require("../core") as Core;
  }
  const heapStart = FIRST_HEAP_ADDRESS + thread * HEAP_BYTES;
  return new WebAssembly.Instance(wasm.module, {
    env: { memory: wasm.memory },
    // The allocator, under the name that `scripts/compile-wasm.ts` gives it.
    "index-stub": { heapStart, heapEnd: heapStart + HEAP_BYTES },
    index: { now, announceLines },
  }).exports as Core;
}
