/**
 * The 0x88 board: eight rows of sixteen, of which only the left half is real. A square is
 * `rank * 16 + file`, so any step off the board sets a bit of 0x88, and the difference between two
 * squares tells how they lie to each other wherever they are.
 */
import { abs, Ints, makeInts, max, min } from "../platform";
import { Color } from "./pieces";

export type Square = i32;

export const BOARD_SIZE: i32 = 128;
export const NO_SQUARE: Square = -1;

export const NORTH: i32 = 16;
export const EAST: i32 = 1;
export const WEST: i32 = -1;

/** As `relativeRank` counts them. */
export const FIRST_RANK: i32 = 0;
export const SECOND_RANK: i32 = 1;
export const SEVENTH_RANK: i32 = 6;
export const LAST_RANK: i32 = 7;

export function squareAt(file: i32, rank: i32): Square {
  return (rank << 4) | file;
}

export function isOnBoard(square: Square): boolean {
  return (square & 0x88) === 0;
}

export function fileOf(square: Square): i32 {
  return square & 7;
}

export function rankOf(square: Square): i32 {
  return square >> 4;
}

export function filesFromEdge(square: Square): i32 {
  return min(fileOf(square), 7 - fileOf(square));
}

/** The real square after this one, a1 to h8; `BOARD_SIZE` after the last. */
export function nextSquare(square: Square): Square {
  return (square + 9) & ~8;
}

/** 0 for a1 to 63 for h8, for tables that need no off-board half. */
export function index64(square: Square): i32 {
  return (square + (square & 7)) >> 1;
}

/** The square as `color` sees it: each side's own back rank is rank 0. */
export function relativeSquare(color: Color, square: Square): Square {
  return square ^ (color * 0x70);
}

export function relativeRank(color: Color, square: Square): i32 {
  return rankOf(relativeSquare(color, square));
}

/** The step that a pawn of this colour takes. */
export function forward(color: Color): i32 {
  return NORTH - (color << 5);
}

export function isLightSquare(square: Square): boolean {
  return ((square + (square >> 4)) & 1) !== 0;
}

/** The difference between h8 and a1. Adding it makes the difference of any two squares a valid index. */
export const LARGEST_DELTA: i32 = 0x77;

const DISTANCES: Ints = makeInts(2 * LARGEST_DELTA + 1);
for (let ranks = -7; ranks <= 7; ranks++) {
  for (let files = -7; files <= 7; files++) {
    DISTANCES[LARGEST_DELTA + ranks * NORTH + files] = max(abs(ranks), abs(files));
  }
}

/** The number of king moves between two squares. */
export function distance(a: Square, b: Square): i32 {
  return DISTANCES[LARGEST_DELTA + a - b];
}
