/**
 * Each feature is one of a group of alternatives, and names a row of weights. A change here needs a new version of
 * the model's file, and a new fit.
 */
import { PAWN, Piece, typeOf } from "../../../core/board/pieces";
import { Finding } from "../../../core/search/move-scorer";

export type See = (feature: number) => void;

let rows = 0;
/** Sets aside a row for each combination, and gives the first. */
function group(...sizes: number[]): number {
  const first = rows;
  rows += sizes.reduce((product, size) => product * size);
  return first;
}

export const TYPES = 6;
/** The values of `size`, of `signedSize`, and of `safety`. */
export const [SIZES, SIGNED, SAFETIES] = [16, 17, 21];
export const SCORES = [Finding.AtAGlance, Finding.Depth1, Finding.Depth2, Finding.Depth3];
export const RANKINGS = 8;

// Of the position.
export const MAN = group(2, TYPES, 64);
export const MEN = group(16);
export const MATERIAL = group(SIGNED);
export const BEST_SCORE = group(SIGNED);
export const IN_CHECK = group(1);
export const MAY_CASTLE = group(1);
export const LAST_MAN = group(TYPES, 2);
export const OWN_LAST_MAN = group(TYPES, 2, 2);
export const HANGING = group(2, 10);

// Of a move's scores.
export const LOSS = group(SCORES.length, SIZES + 1);
export const RANKING = group(SCORES.length, RANKINGS);
export const SCORE = group(SIGNED);
export const MATE = group(3, 2);
export const THREAT = group(SIZES);
export const HIDDEN_GAIN = group(SIGNED);
export const REPLY = group(TYPES, 4, 2);
export const REPLY_LENGTH = group(7, 2);

// Of the move itself.
export const FROM = group(TYPES, 64);
export const TO = group(TYPES, 64);
export const ADVANCE = group(TYPES, 9);
export const LENGTH = group(TYPES, 7);
export const VICTIM = group(TYPES, TYPES);
export const CAPTURE_LENGTH = group(7, 3);
export const EXCHANGE = group(SIGNED);
export const CASTLES = group(2);
export const PROMOTES = group(2);
export const SAFETY_BEFORE = group(TYPES, SAFETIES);
export const NEAR_KING = group(2, TYPES, 7);
export const TOWARD_KING = group(TYPES, 3);
export const TOWARD_PAWN = group(2, 2, 3);
export const PAWNS_AHEAD = group(TYPES, 8);
export const MOBILITY = group(2, 4, 8);
/** A man within two steps of either square: the ranks and files to it, and what it is. */
export const AROUND = group(2, 5, 3, 2, TYPES);

// Of the position that it leads to.
export const CHECKS = group(TYPES, 2);
export const REPEATS = group(1);
export const SAFETY_AFTER = group(TYPES, SAFETIES);
export const TAKER = group(7, 2, 2);
export const LEFT_HANGING = group(2, 10);
export const HANGING_CHANGE = group(2, 3);
export const ATTACKS = group(TYPES, TYPES, 2);
export const PINS = group(3, 3, 2);
export const KING_PRESSURE = group(TYPES, 4);
export const DEFENDS = group(TYPES, 2);
export const ABANDONS = group(TYPES);

// Of the move and the ones before it.
export const NEAR_LAST = group(2, 8);
export const NEAR_OWN_LAST = group(2, 8);
export const RECAPTURES = group(TYPES);
export const FLEES_LAST = group(TYPES);
export const ATTACKS_LAST = group(TYPES);
export const MEETS_LAST = group(2, TYPES);
export const MOVED_BEFORE = group(3, 2);
export const WAY_OPENED = group(3, TYPES, 2);
export const TARGET_COVERED = group(3, TYPES, 2);

export const FEATURES = rows;

/** Centipawns on a scale that is fine near zero. */
export function size(centipawns: number): number {
  return Math.min(Math.floor(2.4 * Math.log2(1 + Math.max(centipawns, 0) / 12)), SIZES - 1);
}

export function signedSize(centipawns: number): number {
  return (SIGNED >> 1) + Math.sign(centipawns) * ((size(Math.abs(centipawns)) + 1) >> 1);
}

export function kindOf(piece: Piece): number {
  return typeOf(piece) - PAWN;
}
