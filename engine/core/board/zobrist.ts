/**
 * Zobrist keys: a random number for each fact about a position, combined by XOR. A key is 64 bits,
 * held as a low and a high half because the portable subset has no 64-bit integers.
 */
import { Ints, makeInts, multiply } from "../platform";
import { Piece, PIECE_CODES } from "./pieces";
import { BOARD_SIZE, Square } from "./squares";

/** Names one pair of random numbers. */
export type Fact = i32;

/** The codes 0 and 1 are no piece, so their rows of the table serve the other facts. */
export const BLACK_TO_MOVE: Fact = 0;

export function enPassantFact(square: Square): Fact {
  return square;
}

export function castlingFact(rights: i32): Fact {
  return BOARD_SIZE + rights;
}

export function pieceFact(piece: Piece, square: Square): Fact {
  return piece * BOARD_SIZE + square;
}

const HALVES: i32 = PIECE_CODES * BOARD_SIZE * 2;
const KEYS: Ints = makeInts(HALVES);

/** Multiplying matters: keys from a generator that only shifts and XORs would cancel one another. */
function scramble(seed: i32): i32 {
  let bits = multiply(seed, 0x2c1b3c6d);
  bits = multiply(bits ^ (bits >> 15), 0x297a2d39);
  bits = multiply(bits ^ (bits >> 13), 0x5f356495);
  return bits ^ (bits >> 16);
}

for (let index = 0; index < HALVES; index++) KEYS[index] = scramble(scramble(index + 1) ^ index);

export function lowKey(fact: Fact): i32 {
  return KEYS[fact * 2];
}

export function highKey(fact: Fact): i32 {
  return KEYS[fact * 2 + 1];
}
