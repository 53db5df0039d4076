/**
 * With hidden layers, the sums are made from the weights as the engine will have them, rounded to 16 bits. That halves
 * what is fetched, which is most of the cost. The gradients still go to the floats.
 */
import { NEURON_CEILING } from "../../../engine/core/eval/neural/net";
import { clipped } from "../../../engine/core/platform/vectors";
import { ENTRY_BYTES, ROW_BYTES } from "./sample";

function roundedFour(weights: usize): v128 {
  return i32x4.trunc_sat_f32x4_s(
    f32x4.nearest(f32x4.mul(v128.load(weights), f32x4.splat(<f32>NEURON_CEILING))),
  );
}

export function roundRows(weights: usize, count: usize, rounded: usize): void {
  for (const end = weights + count * ROW_BYTES; weights < end; weights += 32, rounded += 16)
    v128.store(rounded, i16x8.narrow_i32x4_s(roundedFour(weights), roundedFour(weights + 16)));
}

function keep(sums: v128, neurons: usize): void {
  const values = clipped(sums, i16x8.splat(<i16>NEURON_CEILING));
  const unit = f32x4.splat(1 / <f32>NEURON_CEILING);
  v128.store(neurons, f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(values)), unit));
  v128.store(neurons, f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(values)), unit), 16);
}

/** Leaves both sides' clipped neurons in one slice at `neurons`, as floats. The sample's entries lie from `list` to `end`. */
export function sumRounded(rounded: usize, list: usize, end: usize, neurons: usize): void {
  for (let side: usize = 0; side < 2; side++, neurons += ROW_BYTES) {
    let sum0 = i16x8.splat(0);
    let sum1 = sum0;
    let sum2 = sum0;
    let sum3 = sum0;
    for (let entry = list + side * 4; entry < end; entry += ENTRY_BYTES) {
      const row = rounded + load<usize>(entry) / 2;
      sum0 = i16x8.add(sum0, v128.load(row));
      sum1 = i16x8.add(sum1, v128.load(row, 16));
      sum2 = i16x8.add(sum2, v128.load(row, 32));
      sum3 = i16x8.add(sum3, v128.load(row, 48));
    }
    keep(sum0, neurons);
    keep(sum1, neurons + 32);
    keep(sum2, neurons + 64);
    keep(sum3, neurons + 96);
  }
}
