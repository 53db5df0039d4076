/** Written in C, in `slices.h`. */

export declare function forward(
  weights: usize,
  outputRows: usize,
  list: usize,
  end: usize,
  kept: usize,
  output: usize,
): void;

export declare function backward(
  weights: usize,
  gradients: usize,
  outputRows: usize,
  kept: usize,
  slopeOfLoss: f32,
): void;

export declare function addToListedRows(gradients: usize, list: usize, end: usize, kept: usize): void;
