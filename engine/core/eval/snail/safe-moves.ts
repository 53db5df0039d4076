import { attackersOf } from "../../board/attacks";
import { Board } from "../../board/board";
import { endStep, firstStep, stepAt } from "../../board/deltas";
import {
  belongsTo,
  BISHOP,
  Color,
  EMPTY,
  KNIGHT,
  opponent,
  PAWN,
  PieceType,
  ROOK,
  typeOf,
} from "../../board/pieces";
import { isOnBoard, Square } from "../../board/squares";

/** Whether the knight or rook on `from` can go anywhere without being lost for less than it is worth. */
export function hasSafeMove(board: Board, us: Color, type: PieceType, from: Square): boolean {
  const first = firstStep(type);
  const steps = endStep(type) - first;
  for (let index = 0; index < steps; index++) {
    // Turned round for White, the first steps of either side are retreats, which are most often safe.
    const step = stepAt(first + index) * (2 * us - 1);
    for (let to = from + step; isOnBoard(to); to += step) {
      const piece = board.pieceOn(to);
      if (belongsTo(piece, us)) break;
      if (typeOf(piece) >= type || isSafe(board, us, type, from, to)) return true;
      if (piece !== EMPTY || type === KNIGHT) break;
    }
  }
  return false;
}

function isSafe(board: Board, us: Color, type: PieceType, from: Square, to: Square): boolean {
  const them = opponent(us);
  const attackers = attackersOf(board, to, them);
  if (attackers === 0) return true;
  const minors = board.slotsOf(them, KNIGHT) | board.slotsOf(them, BISHOP);
  const cheaper = board.slotsOf(them, PAWN) | (type === ROOK ? minors : 0);
  return (attackers & cheaper) === 0 && (attackersOf(board, to, us) & ~(1 << board.slotOn(from))) !== 0;
}
