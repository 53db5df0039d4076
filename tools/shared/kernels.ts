/** The tools' own compiled code: a WebAssembly module in `dist/`, or the addon that was made from it. */
import { readAsset } from "../../engine/host/node/assets";
import { openAddon } from "../../engine/host/node/native";

export const PAGE_BYTES = 65_536;
export const MOST_PAGES = 65_536;

/** The module, or the addon's file. Either can be sent to a worker. */
export type Code = WebAssembly.Module | string;

export function loadCode(name: string, addon?: string): Code {
  return addon ?? new WebAssembly.Module(readAsset(`${name}.wasm`));
}

export function makeMemory(bytes: number): WebAssembly.Memory {
  return new WebAssembly.Memory({
    initial: Math.ceil(bytes / PAGE_BYTES),
    maximum: MOST_PAGES,
    shared: true,
  });
}

export function openKernels<Kernels>(
  code: Code,
  memory: WebAssembly.Memory,
  heapStart: number,
  heapEnd: number,
): Kernels {
  const imports = { env: { memory }, "index-stub": { heapStart, heapEnd } };
  return (
    typeof code === "string" ? openAddon(code, imports) : new WebAssembly.Instance(code, imports).exports
  ) as Kernels;
}
