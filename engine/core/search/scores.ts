import { abs, divide } from "../platform";

/** Per-ply arrays have this many entries, so no line is longer. */
export const MAX_PLY: i32 = 128;

/** Depth is counted in quarter-plies, so that a move can be extended or reduced by a fraction. */
export const ONE_PLY: i32 = 4;

export const DRAW: i32 = 0;
/** Mate on the board. Mate in n plies from the root scores `MATE - n`. */
export const MATE: i32 = 31000;
export const INFINITE: i32 = 32000;
export const NO_SCORE: i32 = -32001;

/** Scores from the hash table may promise a mate further off than any one line. */
export const LONGEST_MATE: i32 = MATE - 1000;

/** A win by the tablebases, n plies from the root, scores `TABLE_WIN - n`: below any mate, above any evaluation. */
export const TABLE_WIN: i32 = LONGEST_MATE - 1;
export const LONGEST_WIN: i32 = TABLE_WIN - 1000;

export function plies(depth: i32): i32 {
  return depth >> 2;
}

export function matedIn(ply: i32): i32 {
  return ply - MATE;
}

export function isMateScore(score: i32): boolean {
  return abs(score) >= LONGEST_MATE;
}

/** A mate or a tablebase win, for either side. It counts plies from the root, and no margin applies to it. */
export function isDecisive(score: i32): boolean {
  return abs(score) >= LONGEST_WIN;
}

/** For a decisive score: the plies until the mate, or until the table is reached. */
export function pliesToWin(score: i32): i32 {
  return (isMateScore(score) ? MATE : TABLE_WIN) - abs(score);
}

/** For a mate score: the number of moves to mate, below zero when the side to move is mated. */
export function movesToMate(score: i32): i32 {
  return score > 0 ? divide(MATE - score + 1, 2) : divide(-MATE - score, 2);
}
