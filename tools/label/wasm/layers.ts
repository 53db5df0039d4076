/** The two loops of Stockfish's net that Snail's own has no use for. `width` is a multiple of 32. */
import { Shorts } from "../../../engine/core/platform";

function vectorAt(array: Shorts, index: i32): v128 {
  return v128.load(changetype<usize>(array) + ((<usize>index) << 1));
}

function clipped(sums: v128, ceiling: i32): v128 {
  return i16x8.min_s(i16x8.max_s(sums, i16x8.splat(0)), i16x8.splat(<i16>ceiling));
}

/** Clips twice `width` sums to between 0 and `ceiling`, and multiplies the first half by the second, over 128. */
export function multiplyHalves(
  target: Shorts,
  to: i32,
  sums: Shorts,
  at: i32,
  ceiling: i32,
  width: i32,
): void {
  for (let index = 0; index < width; index += 8) {
    const first = clipped(vectorAt(sums, at + index), ceiling);
    const second = clipped(vectorAt(sums, at + width + index), ceiling);
    v128.store(
      changetype<usize>(target) + ((<usize>(to + index)) << 1),
      i16x8.shr_u(i16x8.mul(first, second), 7),
    );
  }
}

export function dot(inputs: Shorts, weights: Shorts, first: i32, width: i32): i32 {
  let total = i32x4.splat(0);
  for (let index = 0; index < width; index += 16) {
    const low = i32x4.dot_i16x8_s(vectorAt(inputs, index), vectorAt(weights, first + index));
    const high = i32x4.dot_i16x8_s(vectorAt(inputs, index + 8), vectorAt(weights, first + index + 8));
    total = i32x4.add(total, i32x4.add(low, high));
  }
  total = i32x4.add(total, i32x4.shuffle(total, total, 2, 3, 0, 1));
  return i32x4.extract_lane(total, 0) + i32x4.extract_lane(total, 1);
}
