/** The last hidden layer's arithmetic, on rows of 32 floats. Each step is written eight times, as in `slices.ts`. */
import { HALF_ROW, ROW_BYTES } from "./sample";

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
