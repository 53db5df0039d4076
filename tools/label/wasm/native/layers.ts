/** Written in C, in `layers.h`. */
import { Shorts } from "../../../engine/core/platform";

export declare function multiplyHalves(
  target: Shorts,
  to: i32,
  sums: Shorts,
  at: i32,
  ceiling: i32,
  width: i32,
): void;

export declare function dot(inputs: Shorts, weights: Shorts, first: i32, width: i32): i32;
