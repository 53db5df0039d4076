/** The WebAssembly twin of `../square-set.ts`, which documents each name. */

export type SquareSet = u64;
export type SquareSets = StaticArray<u64>;

export function fromHalves(low: i32, high: i32): SquareSet {
  return (<u64>(<u32>low)) | ((<u64>high) << 32);
}

export const NO_SQUARES: SquareSet = 0;
export const ALL_SQUARES: SquareSet = u64.MAX_VALUE;

export function makeSquareSets(length: i32): SquareSets {
  return new StaticArray<u64>(length);
}

export function setOfIndex(index: i32): SquareSet {
  return (<u64>1) << (<u64>index);
}

export function bitAt(set: SquareSet, index: i32): i32 {
  return (<i32>(set >> (<u64>index))) & 1;
}

export function either(a: SquareSet, b: SquareSet): SquareSet {
  return a | b;
}

export function both(a: SquareSet, b: SquareSet): SquareSet {
  return a & b;
}

export function justOne(a: SquareSet, b: SquareSet): SquareSet {
  return a ^ b;
}

export function without(a: SquareSet, b: SquareSet): SquareSet {
  return a & ~b;
}

export function overlaps(a: SquareSet, b: SquareSet): boolean {
  return (a & b) !== 0;
}

export function countShared(a: SquareSet, b: SquareSet): i32 {
  return <i32>popcnt<u64>(a & b);
}

export function firstIndex(set: SquareSet): i32 {
  return <i32>ctz<u64>(set);
}

export function lastIndex(set: SquareSet): i32 {
  return 63 - <i32>clz<u64>(set);
}

export function shiftUp(set: SquareSet, places: i32): SquareSet {
  return set << (<u64>places);
}

export function shiftDown(set: SquareSet, places: i32): SquareSet {
  return set >> (<u64>places);
}

export function meets(set: SquareSet, pattern: SquareSet, origin: i32): boolean {
  return overlaps(set, rotl<u64>(pattern, <u64>(<u32>origin)));
}

export class MarkedSquares {
  private marks: SquareSet = 0;

  mark(index: i32, isMarked: boolean): void {
    this.marks = isMarked ? this.marks | setOfIndex(index) : this.marks & ~setOfIndex(index);
  }

  all(): SquareSet {
    return this.marks;
  }
}

/**
 * A Kogge-Stone fill: strides of one, two and four squares cover any distance without a loop. Rotating
 * serves steps up and down alike, and `landing` removes what comes round the edge.
 */
export class Direction {
  private readonly step: u64;
  private readonly landing: SquareSet;
  /** The squares on which a stride of one, two or four squares ends, having met only empty ones. */
  private afterOne: SquareSet = 0;
  private afterTwo: SquareSet = 0;
  private afterFour: SquareSet = 0;

  constructor(step: i32, landing: SquareSet) {
    this.step = <u64>step;
    this.landing = landing;
  }

  open(empty: SquareSet): void {
    const one = empty & this.landing;
    const two = one & rotl<u64>(one, this.step);
    this.afterOne = one;
    this.afterTwo = two;
    this.afterFour = two & rotl<u64>(two, this.step << 1);
  }

  slide(from: SquareSet): SquareSet {
    const step = this.step;
    from |= this.afterFour & rotl<u64>(from, step << 2);
    from |= this.afterTwo & rotl<u64>(from, step << 1);
    from |= this.afterOne & rotl<u64>(from, step);
    return this.landing & rotl<u64>(from, step);
  }
}
