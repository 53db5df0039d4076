/** The part of `index.ts` that the native back end does otherwise. */
import { Ints, Shorts } from "./index";

/** WebAssembly has no prefetch, but the processor runs on past a load whose result nobody waits for. */
export function prefetchShort(array: Shorts, index: i32): void {
  load<i16>(changetype<usize>(array) + ((<usize>index) << 1));
}

export function prefetchFarInt(_array: Ints, _index: i32): void {}

export const CAN_PREFETCH_FAR: boolean = false;
