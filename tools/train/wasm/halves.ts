/** The arithmetic of `products.ts`, on half rows of 16 floats. */
import { HALF_ROW, ROW_BYTES } from "./sample";

function liveFour(first: usize): u32 {
  return i32x4.bitmask(f32x4.gt(f32x4.pmin(v128.load(first), v128.load(first, HALF_ROW)), f32x4.splat(0)));
}

function liveSixteen(row: usize): u32 {
  return liveFour(row) | (liveFour(row + 16) << 4) | (liveFour(row + 32) << 8) | (liveFour(row + 48) << 12);
}

/** A bit for each pair in two rows of neurons, set if both of its neurons are above zero. */
export function liveIn(neurons: usize): u32 {
  return liveSixteen(neurons) | (liveSixteen(neurons + ROW_BYTES) << 16);
}

export function addScaled(sums: usize, added: usize, scale: f32): void {
  const factor = f32x4.splat(scale);
  v128.store(sums, f32x4.add(v128.load(sums), f32x4.mul(v128.load(added), factor)));
  v128.store(sums, f32x4.add(v128.load(sums, 16), f32x4.mul(v128.load(added, 16), factor)), 16);
  v128.store(sums, f32x4.add(v128.load(sums, 32), f32x4.mul(v128.load(added, 32), factor)), 32);
  v128.store(sums, f32x4.add(v128.load(sums, 48), f32x4.mul(v128.load(added, 48), factor)), 48);
}

function twoProducts(a: usize, b: usize): v128 {
  return f32x4.add(f32x4.mul(v128.load(a), v128.load(b)), f32x4.mul(v128.load(a, 32), v128.load(b, 32)));
}

export function dotHalves(a: usize, b: usize): f32 {
  const four = f32x4.add(twoProducts(a, b), twoProducts(a + 16, b + 16));
  const two = f32x4.add(four, f32x4.shuffle(four, four, 2, 3, 2, 3));
  return f32x4.extract_lane(two, 0) + f32x4.extract_lane(two, 1);
}

/** Adds the numbers at `two` to a column's two, in each of the rows that are listed in fours at `rows`. */
export function addToColumn(column: usize, rows: usize, fours: usize, two: usize): void {
  const added = v128.load64_splat(two);
  for (const end = rows + fours * 8; rows < end; rows += 8) {
    const a = column + <usize>load<u16>(rows) * 8;
    const b = column + <usize>load<u16>(rows, 2) * 8;
    const c = column + <usize>load<u16>(rows, 4) * 8;
    const d = column + <usize>load<u16>(rows, 6) * 8;
    const low = f32x4.add(v128.load64_lane(b, v128.load64_zero(a), 1), added);
    const high = f32x4.add(v128.load64_lane(d, v128.load64_zero(c), 1), added);
    v128.store64_lane(a, low, 0);
    v128.store64_lane(b, low, 1);
    v128.store64_lane(c, high, 0);
    v128.store64_lane(d, high, 1);
  }
}
