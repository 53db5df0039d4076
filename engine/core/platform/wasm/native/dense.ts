/** Written in C, in `dense.h`. */
import { Ints, Shorts } from "./index";

export declare function multiplyPairs(products: Shorts, to: i32, sums: Shorts, from: i32, width: i32): void;

export declare function moveAndMultiply(
  sums: Shorts,
  to: i32,
  from: i32,
  weights: Shorts,
  added: i32,
  removed: i32,
  captured: i32,
  products: Shorts,
  first: i32,
  width: i32,
): void;

export declare function weighSparse(
  totals: Ints,
  inputs: Shorts,
  count: i32,
  weights: Shorts,
  first: i32,
  neurons: i32,
): void;

export declare function activateLayer(
  neurons: Shorts,
  totals: Ints,
  count: i32,
  weights: Shorts,
  first: i32,
): i32;

export declare function weighLastLayer(inputs: Shorts, count: i32, weights: Shorts, first: i32): i32;
