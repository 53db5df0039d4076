/** A record of `tools/shared/shards/layout.ts`, decoded for the kernels. Only AssemblyScript compiles this folder. */
import { SLOTS } from "../../../engine/core/board/piece-list";
import { Color, KING, makePiece, opponent } from "../../../engine/core/board/pieces";
import {
  outputBucketOf,
  featureOf,
  orientationOf,
  kingBucketOf,
} from "../../../engine/core/eval/neural/features";
import { BIAS_ROW, kingBucketRow } from "../../../engine/core/eval/neural/net";
import { PIECES_AT, SCORE_AT, TURN_AT } from "../../shared/shards/layout";
import { SLICE_NEURONS } from "../parameters";

/** Samples go through this many at a time. With fewer, a net of several king buckets spends most of its time fetching slices. */
export const BLOCK: usize = 2048;

/** One row of one slice. */
export const ROW_BYTES: usize = SLICE_NEURONS * 4;
export const HALF_ROW: usize = ROW_BYTES / 2;

/** An entry of a sample's list: a row's byte offset in a slice, for the side to move and then for the other. */
export const ENTRY_BYTES: usize = 8;

/**
 * A sample's fields. The output is four partial sums, and the slope is that of the loss by the output. The list
 * has an entry for the biases, and then one for each man.
 */
export const OUTPUT_AT: usize = 0;
export const LIST_END_AT: usize = 16;
export const BUCKET_AT: usize = 20;
export const LABEL_AT: usize = 24;
export const SLOPE_AT: usize = 28;
export const NUMBER_AT: usize = 32;
export const LIST_AT: usize = 40;
export const SAMPLE_BYTES: usize = LIST_AT + (1 + SLOTS) * ENTRY_BYTES;

/** Sets of four-bit codes: 2 to 13 are pieces, and the last two of them kings. */
const REAL_PIECES: i32 = 0x3ffc;
const KINGS: i32 = 0x3000;

function pieceOf(record: usize, man: i32): i32 {
  const pair: i32 = load<u8>(record + <usize>(man >> 1), PIECES_AT);
  return (pair >> ((man & 1) << 2)) & 15;
}

export function addFloat(address: usize, value: f32): void {
  store<f32>(address, load<f32>(address) + value);
}

export function menIn(record: usize): i32 {
  return <i32>popcnt(load<u64>(record));
}

/** Returns false if the record holds no position. `spare` is 16 bytes in which to note the kings' squares. */
export function decode(record: usize, sample: usize, spare: usize, kingBuckets: i32): bool {
  const occupied = load<u64>(record);
  const men = menIn(record);
  if (men > SLOTS) return false;

  let codes = 0;
  for (let set = occupied, man = 0; set !== 0; set &= set - 1, man++) {
    const piece = pieceOf(record, man);
    codes |= 1 << piece;
    store<u8>(spare + <usize>piece, <u8>ctz(set));
  }
  if ((codes & ~REAL_PIECES) !== 0 || (codes & KINGS) !== KINGS) return false;

  const us: Color = (<i32>load<u8>(record, TURN_AT)) >> 7;
  const them = opponent(us);
  const ourKing: i32 = load<u8>(spare + <usize>makePiece(us, KING));
  const theirKing: i32 = load<u8>(spare + <usize>makePiece(them, KING));
  const ours = orientationOf(us, ourKing);
  const theirs = orientationOf(them, theirKing);
  const ourRows = kingBucketRow(kingBucketOf(kingBuckets, ourKing ^ ours));
  const theirRows = kingBucketRow(kingBucketOf(kingBuckets, theirKing ^ theirs));
  let entry = sample + LIST_AT;
  store<usize>(entry, <usize>BIAS_ROW * ROW_BYTES);
  store<usize>(entry, <usize>BIAS_ROW * ROW_BYTES, 4);
  for (let set = occupied, man = 0; set !== 0; set &= set - 1, man++) {
    const piece = pieceOf(record, man);
    const square = <i32>ctz(set);
    entry += ENTRY_BYTES;
    store<usize>(entry, <usize>(ourRows + featureOf(us, ours, piece, square)) * ROW_BYTES);
    store<usize>(entry, <usize>(theirRows + featureOf(them, theirs, piece, square)) * ROW_BYTES, 4);
  }
  store<u64>(sample, 0, OUTPUT_AT);
  store<u64>(sample, 0, OUTPUT_AT + 8);
  store<usize>(sample, entry + ENTRY_BYTES, LIST_END_AT);
  store<i32>(sample, outputBucketOf(men), BUCKET_AT);
  store<f32>(sample, <f32>load<i16>(record, SCORE_AT), LABEL_AT);
  return true;
}
