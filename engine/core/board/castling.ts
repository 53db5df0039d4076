import { Color } from "./pieces";
import { rankOf, Square, squareAt } from "./squares";

/** One of the four rights: White's short and long, then Black's. */
export type CastlingRight = i32;

export const CASTLING_RIGHTS: i32 = 4;

export function castlingRight(color: Color, isShort: boolean): CastlingRight {
  return color * 2 + (isShort ? 0 : 1);
}

export function ownerOf(right: CastlingRight): Color {
  return right >> 1;
}

/** Bit `CastlingRight` is set for both rights of `color`. */
export function bothRights(color: Color): i32 {
  return 0b11 << castlingRight(color, true);
}

/** Wherever they start, king and rook end on the squares of ordinary chess. */
export function kingTarget(king: Square, rook: Square): Square {
  return squareAt(rook > king ? 6 : 2, rankOf(king));
}

export function rookTarget(king: Square, rook: Square): Square {
  return squareAt(rook > king ? 5 : 3, rankOf(king));
}
