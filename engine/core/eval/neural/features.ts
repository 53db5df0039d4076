/** What the net sees of a position. The evaluator and the trainer both go by this. */
import { Color, makePiece, PAWN, Piece, WHITE } from "../../board/pieces";

/** Twelve kinds of piece on 64 squares. */
export const FEATURES: i32 = 768;

export const OUTPUT_BUCKETS: i32 = 8;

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

/** Which set of output weights scores a position with this many men, kings included. */
export function bucketOf(men: i32): i32 {
  return (men - 1) >> 2;
}
