import { WEIGHT_LIMIT } from "../parameters";

const MOMENTUM_KEPT: f32 = 0.9;
const VARIANCE_KEPT: f32 = 0.999;
const EPSILON: f32 = 1e-8;
const WEIGHT_DECAY: f32 = 0.01;

/** Too small to move a weight, but it keeps an idle weight's averages out of the slow subnormal range. */
const LEAST_GRADIENT: f32 = 1e-15;

function blend(average: v128, value: v128, kept: f32): v128 {
  return f32x4.add(f32x4.mul(average, f32x4.splat(kept)), f32x4.mul(value, f32x4.splat(1 - kept)));
}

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
  const stepSize = f32x4.splat(rate * <f32>correction);
  const decay = f32x4.splat(1 - rate * WEIGHT_DECAY);
  const perSample = f32x4.splat(1 / <f32>samples);
  const limit = f32x4.splat(<f32>WEIGHT_LIMIT);
  for (let at = weights + from; at < weights + to; at += 16) {
    let sum = f32x4.splat(0);
    for (let thread = 0, own = at + 3 * stride; thread < threads; thread++, own += stride) {
      sum = f32x4.add(sum, v128.load(own));
      v128.store(own, f32x4.splat(0));
    }
    const gradient = f32x4.add(f32x4.mul(sum, perSample), f32x4.splat(LEAST_GRADIENT));
    const momentum = blend(v128.load(at + stride), gradient, MOMENTUM_KEPT);
    const variance = blend(v128.load(at + 2 * stride), f32x4.mul(gradient, gradient), VARIANCE_KEPT);
    v128.store(at + stride, momentum);
    v128.store(at + 2 * stride, variance);
    const change = f32x4.div(
      f32x4.mul(momentum, stepSize),
      f32x4.add(f32x4.sqrt(variance), f32x4.splat(EPSILON)),
    );
    const weight = f32x4.sub(f32x4.mul(v128.load(at), decay), change);
    v128.store(at, f32x4.pmin(f32x4.pmax(weight, f32x4.neg(limit)), limit));
  }
}
