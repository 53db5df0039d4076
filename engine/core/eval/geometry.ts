/** Lines of the board, and the steps of pawns, knights and kings taken from a whole set of squares at once. */
import { Color, WHITE } from "../board/pieces";
import { index64, Square, squareAt } from "../board/squares";
import { clamp, multiply } from "../platform";
import {
  ALL_SQUARES,
  both,
  Direction,
  either,
  firstIndex,
  fromHalves,
  overlaps,
  setOfIndex,
  shiftDown,
  shiftUp,
  SquareSet,
  without,
} from "../platform/square-set";

const RANK_STEP: i32 = 8;
const LONGEST_PAWN_WALK: i32 = 6;
const FILE_A: SquareSet = fromHalves(0x01010101, 0x01010101);
const BEYOND_FILE_A: SquareSet = without(ALL_SQUARES, FILE_A);
const BEFORE_FILE_H: SquareSet = without(ALL_SQUARES, shiftUp(FILE_A, 7));

export function isCentralLine(fileOrRank: i32): boolean {
  return fileOrRank === 3 || fileOrRank === 4;
}

/** The middle of the three files, or ranks, that lie nearest to this one. */
export function offTheEdge(fileOrRank: i32): i32 {
  return clamp(fileOrRank, 1, 6);
}

export function setOf(square: Square): SquareSet {
  return setOfIndex(index64(square));
}

/** The square nearest to a1 of a set that is not empty. */
export function firstSquare(set: SquareSet): Square {
  const index = firstIndex(set);
  return squareAt(index & 7, index >> 3);
}

export function withoutFirst(set: SquareSet): SquareSet {
  return without(set, setOfIndex(firstIndex(set)));
}

export function hasSquares(set: SquareSet): boolean {
  return overlaps(set, ALL_SQUARES);
}

/** Every square of the files whose bits are set. */
export function wholeFiles(files: i32): SquareSet {
  const half = multiply(files, 0x01010101);
  return fromHalves(half, half);
}

export function eastOf(set: SquareSet): SquareSet {
  return both(shiftUp(set, 1), BEYOND_FILE_A);
}

export function westOf(set: SquareSet): SquareSet {
  return both(shiftDown(set, 1), BEFORE_FILE_H);
}

function beside(set: SquareSet): SquareSet {
  return either(eastOf(set), westOf(set));
}

function aboveAndBelow(set: SquareSet, ranks: i32): SquareSet {
  return either(shiftUp(set, ranks * RANK_STEP), shiftDown(set, ranks * RANK_STEP));
}

export function ahead(color: Color, set: SquareSet): SquareSet {
  return color === WHITE ? shiftUp(set, RANK_STEP) : shiftDown(set, RANK_STEP);
}

/** All the squares in front of some pawns, as far as the last rank. */
export function allAhead(color: Color, set: SquareSet): SquareSet {
  let span = ahead(color, set);
  for (let ranks = 1; ranks < LONGEST_PAWN_WALK; ranks++) span = either(span, ahead(color, span));
  return span;
}

/** Where a pawn of this colour may pause in the middle of a double step. */
export function thirdRank(color: Color): SquareSet {
  return color === WHITE ? fromHalves(0xff0000, 0) : fromHalves(0, 0xff00);
}

/** Where the pawns can step to, by one square or two. */
export function pawnPushes(color: Color, pawns: SquareSet, occupied: SquareSet): SquareSet {
  const single = without(ahead(color, pawns), occupied);
  return either(single, without(ahead(color, both(single, thirdRank(color))), occupied));
}

export function pawnAttacks(color: Color, pawns: SquareSet): SquareSet {
  return beside(ahead(color, pawns));
}

export function knightAttacks(knights: SquareSet): SquareSet {
  const east = eastOf(knights);
  const west = westOf(knights);
  return either(aboveAndBelow(either(east, west), 2), aboveAndBelow(either(eastOf(east), westOf(west)), 1));
}

/** The set and every square next to it: for one king, its nine squares. */
export function around(set: SquareSet): SquareSet {
  const row = either(set, beside(set));
  return either(row, aboveAndBelow(row, 1));
}

/** The direction of a 0x88 step to a neighbouring square. */
export function makeDirection(step: i32): Direction {
  const ranks = (step + 8) >> 4;
  const files = step - (ranks << 4);
  let landing = files > 0 ? BEYOND_FILE_A : files < 0 ? BEFORE_FILE_H : ALL_SQUARES;
  if (ranks !== 0) landing = ranks > 0 ? shiftUp(landing, RANK_STEP) : shiftDown(landing, RANK_STEP);
  return new Direction(ranks * RANK_STEP + files, landing);
}
