function blend(average: v128, value: v128, kept: f32): v128 {
  return f32x4.add(f32x4.mul(average, f32x4.splat(kept)), f32x4.mul(value, f32x4.splat(1 - kept)));
}

/** The loop of `adam`, over the weights at the addresses `from` to `to`, which are whole cache lines apart. */
export function descend(
  from: usize,
  to: usize,
  stride: usize,
  threads: i32,
  perSample: f32,
  leastGradient: f32,
  momentumKept: f32,
  varianceKept: f32,
  stepSize: f32,
  epsilon: f32,
  decay: f32,
  limit: f32,
): void {
  for (let at = from; at < to; at += 16) {
    let sum = f32x4.splat(0);
    for (let thread = 0, own = at + 3 * stride; thread < threads; thread++, own += stride) {
      sum = f32x4.add(sum, v128.load(own));
      v128.store(own, f32x4.splat(0));
    }
    const gradient = f32x4.add(f32x4.mul(sum, f32x4.splat(perSample)), f32x4.splat(leastGradient));
    const momentum = blend(v128.load(at + stride), gradient, momentumKept);
    const variance = blend(v128.load(at + 2 * stride), f32x4.mul(gradient, gradient), varianceKept);
    v128.store(at + stride, momentum);
    v128.store(at + 2 * stride, variance);
    const change = f32x4.div(
      f32x4.mul(momentum, f32x4.splat(stepSize)),
      f32x4.add(f32x4.sqrt(variance), f32x4.splat(epsilon)),
    );
    const weight = f32x4.sub(f32x4.mul(v128.load(at), f32x4.splat(decay)), change);
    v128.store(at, f32x4.pmin(f32x4.pmax(weight, f32x4.splat(-limit)), f32x4.splat(limit)));
  }
}
