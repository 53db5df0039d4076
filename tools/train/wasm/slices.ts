/**
 * Without hidden layers: the passes of one sample through one slice of neurons. The slice's 32 numbers stay in
 * eight vector registers while the sample's rows stream past, which is why each step is written eight times.
 * The sample's entries lie from `list` to `end`, and `outputRows` is the offset of its bucket's two rows. `kept` is
 * where the forward pass leaves both sides' clipped neurons for the backward pass.
 */
import { ENTRY_BYTES, ROW_BYTES } from "./sample";

function clip(sums: v128, one: v128): v128 {
  return f32x4.pmin(f32x4.pmax(sums, f32x4.splat(0)), one);
}

function weighted(neurons: v128, weights: v128): v128 {
  return f32x4.mul(f32x4.mul(neurons, neurons), weights);
}

function addWeighted(total: v128, neurons: v128, weights: v128): v128 {
  return f32x4.add(total, weighted(neurons, weights));
}

/** Adds the slice's share to the four partial sums at `output`. */
export function forward(
  weights: usize,
  outputRows: usize,
  list: usize,
  end: usize,
  kept: usize,
  output: usize,
): void {
  const one = f32x4.splat(1);
  const biases = weights + load<usize>(list);
  for (let side: usize = 0; side < 2; side++, kept += ROW_BYTES) {
    let sum0 = v128.load(biases);
    let sum1 = v128.load(biases, 16);
    let sum2 = v128.load(biases, 32);
    let sum3 = v128.load(biases, 48);
    let sum4 = v128.load(biases, 64);
    let sum5 = v128.load(biases, 80);
    let sum6 = v128.load(biases, 96);
    let sum7 = v128.load(biases, 112);
    let entry = list + ENTRY_BYTES + side * 4;
    do {
      const row = weights + load<usize>(entry);
      // The store makes V8 add now. It would otherwise load all eight first, and run out of registers.
      v128.store(kept, (sum0 = f32x4.add(sum0, v128.load(row))));
      sum1 = f32x4.add(sum1, v128.load(row, 16));
      sum2 = f32x4.add(sum2, v128.load(row, 32));
      sum3 = f32x4.add(sum3, v128.load(row, 48));
      sum4 = f32x4.add(sum4, v128.load(row, 64));
      sum5 = f32x4.add(sum5, v128.load(row, 80));
      sum6 = f32x4.add(sum6, v128.load(row, 96));
      sum7 = f32x4.add(sum7, v128.load(row, 112));
      entry += ENTRY_BYTES;
    } while (entry < end);

    const outputs = weights + outputRows + side * ROW_BYTES;
    v128.store(kept, (sum0 = clip(sum0, one)));
    v128.store(kept, (sum1 = clip(sum1, one)), 16);
    v128.store(kept, (sum2 = clip(sum2, one)), 32);
    v128.store(kept, (sum3 = clip(sum3, one)), 48);
    v128.store(kept, (sum4 = clip(sum4, one)), 64);
    v128.store(kept, (sum5 = clip(sum5, one)), 80);
    v128.store(kept, (sum6 = clip(sum6, one)), 96);
    v128.store(kept, (sum7 = clip(sum7, one)), 112);
    // The upper half is added to the lower, again and again: an order that vectors of any width can keep.
    sum0 = f32x4.add(weighted(sum0, v128.load(outputs)), weighted(sum4, v128.load(outputs, 64)));
    sum1 = f32x4.add(weighted(sum1, v128.load(outputs, 16)), weighted(sum5, v128.load(outputs, 80)));
    sum2 = f32x4.add(weighted(sum2, v128.load(outputs, 32)), weighted(sum6, v128.load(outputs, 96)));
    sum3 = f32x4.add(weighted(sum3, v128.load(outputs, 48)), weighted(sum7, v128.load(outputs, 112)));
    const total = f32x4.add(f32x4.add(sum0, sum2), f32x4.add(sum1, sum3));
    v128.store(output, f32x4.add(v128.load(output), total));
  }
}

/** The slope of the loss by four neurons' sums. It is zero where they were clipped. */
function slopeOfSums(neurons: v128, weights: v128, twiceSlope: v128, one: v128): v128 {
  return v128.and(f32x4.mul(f32x4.mul(neurons, twiceSlope), weights), f32x4.lt(neurons, one));
}

/** Adds the output weights' gradient, and replaces the kept neurons with the slopes by their sums. */
export function backward(
  weights: usize,
  gradients: usize,
  outputRows: usize,
  kept: usize,
  slopeOfLoss: f32,
): void {
  const one = f32x4.splat(1);
  const slope = f32x4.splat(slopeOfLoss);
  const twiceSlope = f32x4.add(slope, slope);
  for (let side: usize = 0; side < 2; side++, kept += ROW_BYTES) {
    const outputs = weights + outputRows + side * ROW_BYTES;
    const row = gradients + outputRows + side * ROW_BYTES;
    v128.store(row, addWeighted(v128.load(row), v128.load(kept), slope));
    v128.store(row, addWeighted(v128.load(row, 16), v128.load(kept, 16), slope), 16);
    v128.store(row, addWeighted(v128.load(row, 32), v128.load(kept, 32), slope), 32);
    v128.store(row, addWeighted(v128.load(row, 48), v128.load(kept, 48), slope), 48);
    v128.store(row, addWeighted(v128.load(row, 64), v128.load(kept, 64), slope), 64);
    v128.store(row, addWeighted(v128.load(row, 80), v128.load(kept, 80), slope), 80);
    v128.store(row, addWeighted(v128.load(row, 96), v128.load(kept, 96), slope), 96);
    v128.store(row, addWeighted(v128.load(row, 112), v128.load(kept, 112), slope), 112);

    v128.store(kept, slopeOfSums(v128.load(kept), v128.load(outputs), twiceSlope, one));
    v128.store(kept, slopeOfSums(v128.load(kept, 16), v128.load(outputs, 16), twiceSlope, one), 16);
    v128.store(kept, slopeOfSums(v128.load(kept, 32), v128.load(outputs, 32), twiceSlope, one), 32);
    v128.store(kept, slopeOfSums(v128.load(kept, 48), v128.load(outputs, 48), twiceSlope, one), 48);
    v128.store(kept, slopeOfSums(v128.load(kept, 64), v128.load(outputs, 64), twiceSlope, one), 64);
    v128.store(kept, slopeOfSums(v128.load(kept, 80), v128.load(outputs, 80), twiceSlope, one), 80);
    v128.store(kept, slopeOfSums(v128.load(kept, 96), v128.load(outputs, 96), twiceSlope, one), 96);
    v128.store(kept, slopeOfSums(v128.load(kept, 112), v128.load(outputs, 112), twiceSlope, one), 112);
  }
}

/** Adds each side's slopes, which have taken the place of its neurons in `kept`, to the gradient of each listed row. */
export function addToListedRows(gradients: usize, list: usize, end: usize, kept: usize): void {
  for (let side: usize = 0; side < 2; side++, kept += ROW_BYTES) {
    const slope0 = v128.load(kept);
    const slope1 = v128.load(kept, 16);
    const slope2 = v128.load(kept, 32);
    const slope3 = v128.load(kept, 48);
    const slope4 = v128.load(kept, 64);
    const slope5 = v128.load(kept, 80);
    const slope6 = v128.load(kept, 96);
    const slope7 = v128.load(kept, 112);
    let entry = list + side * 4;
    do {
      const row = gradients + load<usize>(entry);
      v128.store(row, f32x4.add(v128.load(row), slope0));
      v128.store(row, f32x4.add(v128.load(row, 16), slope1), 16);
      v128.store(row, f32x4.add(v128.load(row, 32), slope2), 32);
      v128.store(row, f32x4.add(v128.load(row, 48), slope3), 48);
      v128.store(row, f32x4.add(v128.load(row, 64), slope4), 64);
      v128.store(row, f32x4.add(v128.load(row, 80), slope5), 80);
      v128.store(row, f32x4.add(v128.load(row, 96), slope6), 96);
      v128.store(row, f32x4.add(v128.load(row, 112), slope7), 112);
      entry += ENTRY_BYTES;
    } while (entry < end);
  }
}
