/** Written in C, in `vectors.h`. */
import { Shorts } from "./index";

export declare function copyRow(target: Shorts, to: i32, source: Shorts, from: i32, width: i32): void;

export declare function addRow(sums: Shorts, at: i32, weights: Shorts, added: i32, width: i32): void;

export declare function subtractRow(sums: Shorts, at: i32, weights: Shorts, removed: i32, width: i32): void;

export declare function addSubtract(
  sums: Shorts,
  to: i32,
  from: i32,
  weights: Shorts,
  added: i32,
  removed: i32,
  width: i32,
): void;

export declare function weighSquaredNeurons(
  sums: Shorts,
  at: i32,
  weights: Shorts,
  first: i32,
  ceiling: i32,
  width: i32,
): i32;

export declare function moveAndWeigh(
  sums: Shorts,
  to: i32,
  from: i32,
  weights: Shorts,
  added: i32,
  removed: i32,
  captured: i32,
  first: i32,
  ceiling: i32,
  width: i32,
): i32;
