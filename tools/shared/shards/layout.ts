/**
 * A labelled position in 32 bytes, little-endian. A change here needs a new version in `shard.ts`.
 *
 *      0  8 bytes   occupancy: bit 0 is a1, bit 63 is h8
 *      8  16 bytes  the `Piece` on each occupied square in that order, four bits each, low half first
 *     24  int16     score in centipawns, for the side to move
 *     26  uint8     bit 7: Black is to move; bits 0 to 6: the halfmove clock
 *     27  uint8     bits 0 to 3: castling rights KQkq; bits 4 to 7: the en-passant file plus one, or 0
 *     28  uint32    game number, so that whole games can be held out
 *
 * The tools' kernels use it too, so this file is portable.
 */
export const RECORD_BYTES: i32 = 32;

export const PIECES_AT: i32 = 8;
export const SCORE_AT: i32 = 24;
export const TURN_AT: i32 = 26;
export const RIGHTS_AT: i32 = 27;
export const GAME_AT: i32 = 28;

export const MOST_CLOCK: i32 = 127;
