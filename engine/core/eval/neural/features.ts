/** What the net sees of a position. The evaluator and the trainer both go by this. */
import { Color, makePiece, PAWN, Piece, WHITE } from "../../board/pieces";

/** Twelve kinds of piece on 64 squares. */
export const FEATURES: i32 = 768;

export const OUTPUT_BUCKETS: i32 = 8;

export const MAX_KING_BUCKETS: i32 = 4;

/**
 * A side sees the board with its own back rank at the bottom and its king on the files a to d. This is what
 * it XORs squares with to get there. Squares are numbered 0 to 63 in this file.
 */
export function orientationOf(side: Color, king: i32): i32 {
  return (side * 56) | (((king >> 2) & 1) * 7);
}

/** Each side sees its own men as white. */
export function featureOf(side: Color, orientation: i32, piece: Piece, square: i32): i32 {
  return (((piece ^ side) - makePiece(WHITE, PAWN)) << 6) | (square ^ orientation);
}

/**
 * A net may have other weights for each of a few regions in which a side's own king can stand. Each further one is
 * split off an earlier one: 1 is past the second rank, 2 the middle files before that, and 3 the far half.
 */
export function kingBucketOf(kingBuckets: i32, orientedKing: i32): i32 {
  if (orientedKing < 16) return kingBuckets > 2 && (orientedKing & 2) !== 0 ? 2 : 0;
  if (kingBuckets > 3 && orientedKing >= 32) return 3;
  return kingBuckets > 1 ? 1 : 0;
}

/** Which set of output weights scores a position with this many men, kings included. */
export function outputBucketOf(men: i32): i32 {
  return (men - 1) >> 2;
}
