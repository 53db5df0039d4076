/**
 * A shade of the board has 32 squares, so any set of them fits one integer. Pawns, knights and bishops
 * each attack squares of one shade only, and one `&` finds what they hit.
 */
import { mayAttack } from "../board/deltas";
import { BISHOP, KNIGHT, makePiece, PieceType, WHITE } from "../board/pieces";
import { BOARD_SIZE, isLightSquare, nextSquare, Square } from "../board/squares";
import { Ints, lowestBit, makeInts } from "../platform";

export const DARK: i32 = 0;
export const LIGHT: i32 = 1;

/** Squares of one shade, four bits to a rank. */
export type ShadeSet = i32;

export function shadeOf(square: Square): i32 {
  return isLightSquare(square) ? LIGHT : DARK;
}

export function bitOf(square: Square): ShadeSet {
  return 1 << (((square >> 2) & 0b11100) | ((square >> 1) & 0b11));
}

export function lowestSquare(set: ShadeSet, shade: i32): Square {
  const bit = lowestBit(set);
  const rank = bit >> 2;
  return (rank << 4) | ((bit & 0b11) << 1) | ((rank + shade) & 1);
}

/** By square: what the piece would attack on an empty board. */
function makeReach(type: PieceType): Ints {
  const reach = makeInts(BOARD_SIZE);
  for (let from = 0; from < BOARD_SIZE; from = nextSquare(from)) {
    for (let to = 0; to < BOARD_SIZE; to = nextSquare(to)) {
      if (mayAttack(makePiece(WHITE, type), from, to)) reach[from] |= bitOf(to);
    }
  }
  return reach;
}

export const KNIGHT_SHADE_REACH: Ints = makeReach(KNIGHT);
export const BISHOP_SHADE_REACH: Ints = makeReach(BISHOP);
