/** Written in C, in `records.h`. */
import { Bytes } from "./index";

export declare function siftRecords(
  candidates: i32,
  first: i32,
  squares: Bytes,
  pieces: Bytes,
  table: Bytes,
  offset: i32,
  masks: Bytes,
): i32;

export declare function siftSquares(
  candidates: i32,
  first: i32,
  squares: Bytes,
  table: Bytes,
  offset: i32,
  mask: i32,
): i32;
