/** The hidden layers' arithmetic, on rows of 32 floats. Each step is written eight times, as in `slices.ts`. */
import { ROW_BYTES } from "./sample";

const HALF_ROW: usize = ROW_BYTES / 2;

/** Multiplies the first half of each side's row in `kept` by its second half, and sets the two results side by side. */
export function multiplyHalves(kept: usize, products: usize): void {
  for (let at: usize = 0; at < HALF_ROW; at += 16) {
    const ours = kept + at;
    v128.store(products + at, f32x4.mul(v128.load(ours), v128.load(ours, HALF_ROW)));
    v128.store(
      products + at,
      f32x4.mul(v128.load(ours, ROW_BYTES), v128.load(ours, ROW_BYTES + HALF_ROW)),
      HALF_ROW,
    );
  }
}

function unlessClipped(slopes: v128, neurons: v128): v128 {
  return v128.and(slopes, v128.and(f32x4.gt(neurons, f32x4.splat(0)), f32x4.lt(neurons, f32x4.splat(1))));
}

/** Replaces the neurons in `kept` with the loss's slopes by their sums, given its `slopes` by the products, plus `penalty`. */
export function slopesOfHalves(kept: usize, slopes: usize, penalty: f32): void {
  for (let side = 0; side < 2; side++, kept += ROW_BYTES, slopes += HALF_ROW) {
    for (let at: usize = 0; at < HALF_ROW; at += 16) {
      const slope = f32x4.add(v128.load(slopes + at), f32x4.splat(penalty));
      const first = v128.load(kept + at);
      const second = v128.load(kept + at, HALF_ROW);
      v128.store(kept + at, unlessClipped(f32x4.mul(slope, second), first));
      v128.store(kept + at, unlessClipped(f32x4.mul(slope, first), second), HALF_ROW);
    }
  }
}

function addProduct(total: v128, a: v128, b: v128): v128 {
  return f32x4.add(total, f32x4.mul(a, b));
}

/** Adds each row's dot product with `vector` to four partial sums of its own. */
export function dotRows(rows: usize, count: usize, vector: usize, partials: usize): void {
  const v0 = v128.load(vector);
  const v1 = v128.load(vector, 16);
  const v2 = v128.load(vector, 32);
  const v3 = v128.load(vector, 48);
  const v4 = v128.load(vector, 64);
  const v5 = v128.load(vector, 80);
  const v6 = v128.load(vector, 96);
  const v7 = v128.load(vector, 112);
  for (const end = rows + count * ROW_BYTES; rows < end; rows += ROW_BYTES, partials += 16) {
    const sum0 = addProduct(f32x4.mul(v0, v128.load(rows)), v4, v128.load(rows, 64));
    const sum1 = addProduct(f32x4.mul(v1, v128.load(rows, 16)), v5, v128.load(rows, 80));
    const sum2 = addProduct(f32x4.mul(v2, v128.load(rows, 32)), v6, v128.load(rows, 96));
    const sum3 = addProduct(f32x4.mul(v3, v128.load(rows, 48)), v7, v128.load(rows, 112));
    v128.store(
      partials,
      f32x4.add(v128.load(partials), f32x4.add(f32x4.add(sum0, sum2), f32x4.add(sum1, sum3))),
    );
  }
}

/** Sets `sum` to the sum of the rows, each times its number in `scales`. It goes half a row at a time. */
export function combineRows(rows: usize, count: usize, scales: usize, sum: usize): void {
  for (let half: usize = 0; half < ROW_BYTES; half += HALF_ROW) {
    let sum0 = f32x4.splat(0);
    let sum1 = sum0;
    let sum2 = sum0;
    let sum3 = sum0;
    for (let index: usize = 0, row = rows + half; index < count; index++, row += ROW_BYTES) {
      const scale = v128.load32_splat(scales + index * 4);
      sum0 = addProduct(sum0, scale, v128.load(row));
      sum1 = addProduct(sum1, scale, v128.load(row, 16));
      sum2 = addProduct(sum2, scale, v128.load(row, 32));
      sum3 = addProduct(sum3, scale, v128.load(row, 48));
    }
    v128.store(sum + half, sum0);
    v128.store(sum + half, sum1, 16);
    v128.store(sum + half, sum2, 32);
    v128.store(sum + half, sum3, 48);
  }
}

/** Adds `vector` to each row, times that row's number in `scales`. */
export function addToRows(rows: usize, count: usize, scales: usize, vector: usize): void {
  for (let half: usize = 0; half < ROW_BYTES; half += HALF_ROW) {
    const v0 = v128.load(vector + half);
    const v1 = v128.load(vector + half, 16);
    const v2 = v128.load(vector + half, 32);
    const v3 = v128.load(vector + half, 48);
    for (let index: usize = 0, row = rows + half; index < count; index++, row += ROW_BYTES) {
      const scale = v128.load32_splat(scales + index * 4);
      v128.store(row, addProduct(v128.load(row), scale, v0));
      v128.store(row, addProduct(v128.load(row, 16), scale, v1), 16);
      v128.store(row, addProduct(v128.load(row, 32), scale, v2), 32);
      v128.store(row, addProduct(v128.load(row, 48), scale, v3), 48);
    }
  }
}
