/** The format's ways of numbering squares and sets of them. Here a square is 0 for a1 to 63 for h8. */
import { MOST_MEN } from "./material";

export const MIRROR_FILES = 7;
export const MIRROR_RANKS = 56;

const SQUARES = Array.from({ length: 64 }, (_, square) => square);

const BINOMIALS = new Int32Array(65 * MOST_MEN);
for (let n = 0; n <= 64; n++) {
  for (let k = 0; k < MOST_MEN; k++) {
    BINOMIALS[n * MOST_MEN + k] = k === 0 ? 1 : n === 0 ? 0 : choose(n - 1, k - 1) + choose(n - 1, k);
  }
}

export function choose(n: number, k: number): number {
  return BINOMIALS[n * MOST_MEN + k];
}

/** Positive above the a1-h8 diagonal, and negative below it. */
export function aboveDiagonal(square: number): number {
  return (square >> 3) - (square & 7);
}

export function transpose(square: number): number {
  return (square >> 3) | ((square & 7) << 3);
}

/** 0 on the a and h files, 3 on d and e. */
export function pawnFileOf(square: number): number {
  return Math.min(square & 7, 7 - (square & 7));
}

/** From 47 on a2, 46 on h2 and 45 on a3 down to 0 on e7. */
export function pawnWeight(square: number): number {
  return 47 - 12 * pawnFileOf(square) - 2 * ((square >> 3) - 1) - ((square >> 2) & 1);
}

/** The ways to place `count` leading pawns with their chief on this file, below this rank. */
export function pawnPlacingsBelow(file: number, rank: number, count: number): number {
  let placings = 0;
  for (let lower = 1; lower < rank; lower++) placings += choose(pawnWeight(8 * lower + file), count - 1);
  return placings;
}

function placesIn(order: readonly number[]): Int8Array {
  return Int8Array.from(SQUARES, (square) => order.indexOf(square));
}

/** b1, c1, d1, c2, d2, d3, and then the diagonal's a1, b2, c3, d4. */
const TRIANGLE_ORDER = [1, 2, 3, 10, 11, 19, 0, 9, 18, 27];
const IN_TRIANGLE = placesIn(TRIANGLE_ORDER);
const BELOW_DIAGONAL = placesIn(SQUARES.filter((square) => aboveDiagonal(square) < 0));

/** Where the numbers start for each case of which man is the first off the diagonal. */
const SECOND_OFF = 6 * 63 * 62;
const THIRD_OFF = SECOND_OFF + 4 * 28 * 62;
const NONE_OFF = THIRD_OFF + 4 * 7 * 28;
export const TRIPLES = NONE_OFF + 4 * 7 * 6;

/** `x` must be in the triangle a1-d1-d4, and the first man off the diagonal below it. */
export function tripleNumber(x: number, y: number, z: number): number {
  const beforeY = x < y ? 1 : 0;
  const beforeZ = (x < z ? 1 : 0) + (y < z ? 1 : 0);
  if (aboveDiagonal(x) !== 0) return (IN_TRIANGLE[x] * 63 + y - beforeY) * 62 + z - beforeZ;
  if (aboveDiagonal(y) !== 0) return SECOND_OFF + ((x >> 3) * 28 + BELOW_DIAGONAL[y]) * 62 + z - beforeZ;
  const pair = (x >> 3) * 7 + (y >> 3) - beforeY;
  if (aboveDiagonal(z) !== 0) return THIRD_OFF + pair * 28 + BELOW_DIAGONAL[z];
  return NONE_OFF + pair * 6 + (z >> 3) - beforeZ;
}

export const KING_PAIRS = 462;
const KING_PAIR_NUMBERS = numberKingPairs();

function numberKingPairs(): Int16Array {
  const [usual, onDiagonal]: number[][] = [[], []];
  TRIANGLE_ORDER.forEach((first, place) => {
    for (const second of SQUARES) {
      const touch = Math.abs((first >> 3) - (second >> 3)) <= 1 && Math.abs((first & 7) - (second & 7)) <= 1;
      const height = aboveDiagonal(first) === 0 ? aboveDiagonal(second) : -1;
      if (!touch && height <= 0) (height === 0 ? onDiagonal : usual).push(place * 64 + second);
    }
  });
  const numbers = new Int16Array(TRIANGLE_ORDER.length * 64);
  [...usual, ...onDiagonal].forEach((pair, number) => (numbers[pair] = number));
  return numbers;
}

/** The kings must stand as the first two men of `tripleNumber` do. */
export function kingPairNumber(first: number, second: number): number {
  return KING_PAIR_NUMBERS[IN_TRIANGLE[first] * 64 + second];
}
