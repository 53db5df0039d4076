/**
 * The net's arithmetic on rows of 16-bit numbers. The build swaps in `wasm/vectors.ts`, which gives exactly
 * the same results with SIMD. A row is an array and the index where it starts; `width` is a multiple of 32.
 */
import { clamp, Shorts } from "./index";

export function copyRow(target: Shorts, to: i32, source: Shorts, from: i32, width: i32): void {
  for (let index = 0; index < width; index++) target[to + index] = source[from + index];
}

export function addRow(sums: Shorts, at: i32, weights: Shorts, added: i32, width: i32): void {
  for (let index = 0; index < width; index++) sums[at + index] += weights[added + index];
}

export function subtractRow(sums: Shorts, at: i32, weights: Shorts, removed: i32, width: i32): void {
  for (let index = 0; index < width; index++) sums[at + index] -= weights[removed + index];
}

/** The sums at `to` become those at `from`, with one row of weights added and one taken away. */
export function addSubtract(
  sums: Shorts,
  to: i32,
  from: i32,
  weights: Shorts,
  added: i32,
  removed: i32,
  width: i32,
): void {
  for (let index = 0; index < width; index++) {
    sums[to + index] = sums[from + index] + weights[added + index] - weights[removed + index];
  }
}

/**
 * Clips each sum to between 0 and `ceiling`, squares it, and adds up the squares times their weights.
 * `ceiling` times any weight must fit in 16 bits.
 */
export function weighSquaredNeurons(
  sums: Shorts,
  at: i32,
  weights: Shorts,
  first: i32,
  ceiling: i32,
  width: i32,
): i32 {
  let total = 0;
  for (let index = 0; index < width; index++) {
    const clipped = clamp(sums[at + index], 0, ceiling);
    total = (total + Math.imul(clipped * clipped, weights[first + index])) | 0;
  }
  return total;
}

/**
 * `addSubtract`, less the row `captured` unless that is negative, and then `weighSquaredNeurons`. The twins do it all
 * in one pass, and so multiply while they wait for the rows.
 */
export function moveAndWeigh(
  sums: Shorts,
  to: i32,
  from: i32,
  weights: Shorts,
  added: i32,
  removed: i32,
  captured: i32,
  first: i32,
  ceiling: i32,
  width: i32,
): i32 {
  addSubtract(sums, to, from, weights, added, removed, width);
  if (captured >= 0) subtractRow(sums, to, weights, captured, width);
  return weighSquaredNeurons(sums, to, weights, first, ceiling, width);
}
