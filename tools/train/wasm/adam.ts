import { WEIGHT_LIMIT } from "../parameters";
import { descend } from "./descent";

const MOMENTUM_KEPT: f32 = 0.9;
const VARIANCE_KEPT: f32 = 0.999;
const EPSILON: f32 = 1e-8;
const WEIGHT_DECAY: f32 = 0.01;

/** Too small to move a weight, but it keeps an idle weight's averages out of the slow subnormal range. */
const LEAST_GRADIENT: f32 = 1e-15;

/**
 * Step number `step`, from 1, of Adam with weight decay, for the bytes `from` to `to` of each array. The arrays
 * lie `stride` bytes apart: weights, momenta, variances, and each thread's gradients, which this empties.
 */
export function adam(
  weights: usize,
  stride: usize,
  threads: i32,
  from: usize,
  to: usize,
  samples: i32,
  step: i32,
  rate: f32,
): void {
  const correction = Math.sqrt(1 - Math.pow(VARIANCE_KEPT, step)) / (1 - Math.pow(MOMENTUM_KEPT, step));
  descend(
    weights + from,
    weights + to,
    stride,
    threads,
    1 / <f32>samples,
    LEAST_GRADIENT,
    MOMENTUM_KEPT,
    VARIANCE_KEPT,
    rate * <f32>correction,
    EPSILON,
    1 - rate * WEIGHT_DECAY,
    <f32>WEIGHT_LIMIT,
  );
}
