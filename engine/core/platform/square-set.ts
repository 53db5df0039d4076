/**
 * Sets of squares, so that many squares can be moved at once. Square `index` is bit `index` of 64, from
 * a1 to h8. In WebAssembly a set is one integer. Here it is two halves that are never changed, and that
 * the compiler mostly keeps in registers: BigInt would be many times slower.
 */
import { countBits, highestBit, lowestBit } from "./index";

export interface SquareSet {
  readonly low: i32;
  readonly high: i32;
}

export type SquareSets = SquareSet[];

/** Ranks 1 to 4, then ranks 5 to 8. */
export function fromHalves(low: i32, high: i32): SquareSet {
  return { low, high };
}

export const NO_SQUARES: SquareSet = fromHalves(0, 0);
export const ALL_SQUARES: SquareSet = fromHalves(-1, -1);

export function makeSquareSets(length: i32): SquareSets {
  return Array.from({ length }, () => NO_SQUARES);
}

export function setOfIndex(index: i32): SquareSet {
  return index < 32 ? fromHalves(1 << index, 0) : fromHalves(0, 1 << index);
}

/** 1 if the set has that square, and otherwise 0. */
export function bitAt(set: SquareSet, index: i32): i32 {
  return ((index < 32 ? set.low : set.high) >> index) & 1;
}

export function either(a: SquareSet, b: SquareSet): SquareSet {
  return fromHalves(a.low | b.low, a.high | b.high);
}

export function both(a: SquareSet, b: SquareSet): SquareSet {
  return fromHalves(a.low & b.low, a.high & b.high);
}

export function justOne(a: SquareSet, b: SquareSet): SquareSet {
  return fromHalves(a.low ^ b.low, a.high ^ b.high);
}

export function without(a: SquareSet, b: SquareSet): SquareSet {
  return fromHalves(a.low & ~b.low, a.high & ~b.high);
}

export function overlaps(a: SquareSet, b: SquareSet): boolean {
  return ((a.low & b.low) | (a.high & b.high)) !== 0;
}

export function countShared(a: SquareSet, b: SquareSet): i32 {
  return countBits(a.low & b.low) + countBits(a.high & b.high);
}

/** The lowest index in a set, which must not be empty. */
export function firstIndex(set: SquareSet): i32 {
  return set.low !== 0 ? lowestBit(set.low) : 32 + lowestBit(set.high);
}

/** The highest index in a set, which must not be empty. */
export function lastIndex(set: SquareSet): i32 {
  return set.high !== 0 ? 32 + highestBit(set.high) : highestBit(set.low);
}

/** Adds `places`, 1 to 31, to every index. */
export function shiftUp(set: SquareSet, places: i32): SquareSet {
  return fromHalves(set.low << places, (set.high << places) | (set.low >>> (32 - places)));
}

export function shiftDown(set: SquareSet, places: i32): SquareSet {
  return fromHalves((set.low >>> places) | (set.high << (32 - places)), set.high >>> places);
}

/** Whether `set` has any square of `pattern`, once `origin`, 0 to 63, is added to its indexes and they wrap round. */
export function meets(set: SquareSet, pattern: SquareSet, origin: i32): boolean {
  const low = origin < 32 ? pattern.low : pattern.high;
  const high = origin < 32 ? pattern.high : pattern.low;
  const movedLow = (low << origin) | ((high >>> 1) >>> ~origin);
  const movedHigh = (high << origin) | ((low >>> 1) >>> ~origin);
  return ((set.low & movedLow) | (set.high & movedHigh)) !== 0;
}

/** A set that is changed in place, for one that changes too often to be made anew each time. */
export class MarkedSquares {
  private low: i32 = 0;
  private high: i32 = 0;

  mark(index: i32, isMarked: boolean): void {
    const bit = 1 << index;
    if (index < 32) this.low = isMarked ? this.low | bit : this.low & ~bit;
    else this.high = isMarked ? this.high | bit : this.high & ~bit;
  }

  all(): SquareSet {
    return fromHalves(this.low, this.high);
  }
}

/** One of the eight ways to slide. `step` is added to an index, and `landing` is where a step can end. */
export class Direction {
  private empty: SquareSet = NO_SQUARES;

  constructor(
    private readonly step: i32,
    private readonly landing: SquareSet,
  ) {}

  /** Says which squares the slides that follow may pass over. */
  open(empty: SquareSet): void {
    this.empty = empty;
  }

  /** The squares attacked this way from any square of `from`, up to and including the first man. */
  slide(from: SquareSet): SquareSet {
    const { step, landing, empty } = this;
    let { low, high } = from;
    let reachedLow = 0;
    let reachedHigh = 0;
    while ((low | high) !== 0) {
      if (step > 0) {
        high = ((high << step) | (low >>> (32 - step))) & landing.high;
        low = (low << step) & landing.low;
      } else {
        low = ((low >>> -step) | (high << (32 + step))) & landing.low;
        high = (high >>> -step) & landing.high;
      }
      reachedLow |= low;
      reachedHigh |= high;
      low &= empty.low;
      high &= empty.high;
    }
    return fromHalves(reachedLow, reachedHigh);
  }
}
