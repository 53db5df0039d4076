/** Written in C, in `descent.h`. */

export declare function descend(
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
): void;
