import { countBits, lowestBit, min } from "../platform";
import { Board } from "./board";
import { isPseudoLegal } from "./legality";
import { fromSquare, ordinaryMove, toSquare } from "./move";
import { generateLegalMoves } from "./move-generation";
import { MoveList } from "./move-list";
import { BISHOP, KING, KNIGHT } from "./pieces";
import { isLightSquare } from "./squares";

export const FIFTY_MOVE_PLIES: i32 = 100;

/**
 * Whether the position stands for the third time, or for the second within the last `recentPlies`.
 * A search passes its own ply there: whoever could repeat once inside it could do so again.
 */
export function isRepetition(board: Board, recentPlies: i32): boolean {
  const state = board.state;
  const furthest = min(state.reversiblePlies, FIFTY_MOVE_PLIES);
  let seenBefore = false;
  for (let back = 4; back <= furthest; back += 2) {
    if (!state.hasSameKey(board.stateAt(board.gamePly - back))) continue;
    if (seenBefore || back < recentPlies) return true;
    seenBefore = true;
  }
  return false;
}

/** Whether the side to move can take back its last move, and so bring about the position of three plies ago, if that is recent. */
export function canRepeat(board: Board, recentPlies: i32): boolean {
  if (board.state.reversiblePlies < 3 || recentPlies <= 3) return false;
  const last = board.stateBefore(1).move;
  const back = ordinaryMove(toSquare(last), fromSquare(last));
  return board.likelyKeyAfter(back) === board.stateBefore(3).keyLow && isPseudoLegal(board, back);
}

/** By threefold repetition, dead material or the fifty-move rule, to which a mate is preferred. It overwrites `scratch`. */
export function isDrawnByRule(board: Board, scratch: MoveList): boolean {
  if (board.state.halfmoveClock < FIFTY_MOVE_PLIES) return isRepetition(board, 0) || isDeadMaterial(board);
  return !board.inCheck() || hasLegalMove(board, scratch);
}

export function isStalemate(board: Board, scratch: MoveList): boolean {
  return !board.inCheck() && !hasLegalMove(board, scratch);
}

function hasLegalMove(board: Board, scratch: MoveList): boolean {
  generateLegalMoves(board, scratch);
  return scratch.count > 0;
}

/** No series of moves can mate: bare kings, a lone knight, or only bishops on one colour of square. */
export function isDeadMaterial(board: Board): boolean {
  const men = board.active & ~board.slotsOfType(KING);
  if (men === board.slotsOfType(KNIGHT)) return countBits(men) <= 1;
  if (men !== board.slotsOfType(BISHOP)) return false;
  let onLight = 0;
  for (let set = men; set !== 0; set &= set - 1) if (isLightSquare(board.squareOf(lowestBit(set)))) onLight++;
  return onLight === 0 || onLight === countBits(men);
}
