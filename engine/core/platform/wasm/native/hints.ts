/** For the native back end, a file in this folder replaces the one above it. The header beside it has what it declares. */
import { Ints, Shorts } from "./index";

declare function prefetch(address: usize): void;

export function prefetchShort(array: Shorts, index: i32): void {
  prefetch(changetype<usize>(array) + ((<usize>index) << 1));
}

export function prefetchFarInt(array: Ints, index: i32): void {
  prefetch(changetype<usize>(array) + ((<usize>index) << 2));
}

export const CAN_PREFETCH_FAR: boolean = true;
