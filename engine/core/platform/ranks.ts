/** Finds the next best of a list of ranks. The build swaps in `wasm/ranks.ts`, which uses SIMD. */
import { Ints } from "./index";

/** The greatest of the first `count` numbers that is below `limit`. There must be one. */
export function greatestBelow(numbers: Ints, count: i32, limit: i32): i32 {
  let greatest = -0x80000000;
  for (let index = 0; index < count; index++)
    if (numbers[index] < limit && numbers[index] > greatest) greatest = numbers[index];
  return greatest;
}
