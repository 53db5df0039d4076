import { Board } from "../board/board";
import { BLACK, WHITE } from "../board/pieces";
import { hasBareKing, isOverwhelming } from "../eval/endgame";
import { multiply } from "../platform";

/** An odd number whose bits are well mixed. */
const SCRAMBLER: i32 = 0x2c1b3c6d;

/**
 * A weak level's error in judging a position: at most `size` either way, and more often small than large.
 * It depends only on the position and the seed, so the search can hash it like any other opinion. In an
 * overwhelming ending there is none: it would drown the small steps toward mate, and the game would never end.
 */
export function misjudgement(board: Board, size: i32, seed: i32): i32 {
  for (let side = WHITE; side <= BLACK; side++)
    if (hasBareKing(board, side) || isOverwhelming(board, side)) return 0;
  const bits = multiply(board.state.keyHigh ^ seed, SCRAMBLER);
  return ((((bits >> 24) & 255) - ((bits >> 16) & 255)) * size) >> 8;
}
