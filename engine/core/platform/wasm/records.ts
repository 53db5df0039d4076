/** The SIMD twin of `../records.ts`, which documents each name. Only AssemblyScript compiles it. */
import { Bytes } from "./index";

/** The real halves of two rows of a 0x88 table, as one vector. */
function twoRanks(row: usize): v128 {
  return v128.load64_lane(row, v128.load64_zero(row), 1, 16);
}

/** `table[offset + squares[n]]` for 16 records. */
function entriesOf(first: i32, squares: Bytes, table: Bytes, offset: i32): v128 {
  const rows = changetype<usize>(table) + offset;
  const square = v128.load(changetype<usize>(squares) + first);
  // A swizzle looks up 16 entries and gives zero beyond them, so the 64 squares take four.
  const sixteen = i8x16.splat(16);
  let index = i8x16.avgr_u(square, v128.and(square, i8x16.splat(7)));
  let entry = i8x16.swizzle(twoRanks(rows), index);
  index = i8x16.sub(index, sixteen);
  entry = v128.or(entry, i8x16.swizzle(twoRanks(rows + 32), index));
  index = i8x16.sub(index, sixteen);
  entry = v128.or(entry, i8x16.swizzle(twoRanks(rows + 64), index));
  index = i8x16.sub(index, sixteen);
  return v128.or(entry, i8x16.swizzle(twoRanks(rows + 96), index));
}

function withCommonBit(candidates: i32, first: i32, entries: v128, masks: v128): i32 {
  const misses = i8x16.bitmask(i8x16.eq(v128.and(entries, masks), i8x16.splat(0)));
  return candidates & ~(misses << first);
}

export function siftRecords(
  candidates: i32,
  first: i32,
  squares: Bytes,
  pieces: Bytes,
  table: Bytes,
  offset: i32,
  masks: Bytes,
): i32 {
  const byRecord = i8x16.swizzle(
    v128.load(changetype<usize>(masks)),
    v128.load(changetype<usize>(pieces) + first),
  );
  return withCommonBit(candidates, first, entriesOf(first, squares, table, offset), byRecord);
}

export function siftSquares(
  candidates: i32,
  first: i32,
  squares: Bytes,
  table: Bytes,
  offset: i32,
  mask: i32,
): i32 {
  return withCommonBit(candidates, first, entriesOf(first, squares, table, offset), i8x16.splat(<i8>mask));
}
