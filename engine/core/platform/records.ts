/** Looks at many records of the piece list at once. The build swaps in `wasm/records.ts`, which uses SIMD. */
import { Bytes, lowestBit } from "./index";

/**
 * Those of the `candidates` for which `table[offset + squares[n]]` and `masks[pieces[n]]` share a bit.
 * The candidates lie among the 16 records from `first` on, squares are 0x88 squares, and `masks` has 16 entries.
 */
export function siftRecords(
  candidates: i32,
  _first: i32,
  squares: Bytes,
  pieces: Bytes,
  table: Bytes,
  offset: i32,
  masks: Bytes,
): i32 {
  let found = 0;
  for (let set = candidates; set !== 0; set &= set - 1) {
    const record = lowestBit(set);
    if ((table[offset + squares[record]] & masks[pieces[record]]) !== 0) found |= 1 << record;
  }
  return found;
}

/** Likewise, with one mask for all the records. */
export function siftSquares(
  candidates: i32,
  _first: i32,
  squares: Bytes,
  table: Bytes,
  offset: i32,
  mask: i32,
): i32 {
  let found = 0;
  for (let set = candidates; set !== 0; set &= set - 1) {
    const record = lowestBit(set);
    if ((table[offset + squares[record]] & mask) !== 0) found |= 1 << record;
  }
  return found;
}
