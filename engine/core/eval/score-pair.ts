/**
 * An opening and an endgame value in one integer, `endgame * 65536 + opening`, so that one addition
 * or multiplication works on both. Each half, and each sum of them, must fit in 16 signed bits.
 */
export type ScorePair = i32;

export function makePair(opening: i32, endgame: i32): ScorePair {
  return ((endgame << 16) + opening) | 0;
}

export function openingOf(pair: ScorePair): i32 {
  return (pair << 16) >> 16;
}

/** A negative opening value has borrowed one from the high half, which the rounding gives back. */
export function endgameOf(pair: ScorePair): i32 {
  return (pair + 0x8000) >> 16;
}
