/** What the kings and the pieces do to a passed pawn's chances. */
import { Board } from "../../board/board";
import { Color, EMPTY, makePiece, opponent, Piece, ROOK } from "../../board/pieces";
import { distance, forward, isOnBoard, Square } from "../../board/squares";
import { lowestBit, min } from "../../platform";
import { AttackMaps } from "../attack-maps";
import { outrunsKing } from "../pawn-race";
import { TermEvaluator } from "../term-evaluator";
import { rankCell } from "./pawns";
import {
  PasserBlocked,
  PasserEnemyKingDistance,
  PasserEnemyRookBehind,
  PasserEscorted,
  PasserOwnKingDistance,
  PasserOwnRookBehind,
  PasserSafePath,
  PasserSafeStep,
  PasserUnstoppable,
} from "./terms";

/** A king further off than this is no more absent. */
const FAR_AWAY: i32 = 5;

export function scorePassers(evaluator: TermEvaluator, maps: AttackMaps, us: Color): void {
  const board = evaluator.board;
  const them = opponent(us);
  let hasRunner = false;
  for (let files = evaluator.pawns.passerFiles(us); files !== 0; files &= files - 1) {
    const square = evaluator.pawns.frontPawn(us, lowestBit(files));
    const rank = rankCell(us, square);
    const stop = square + forward(us);
    evaluator.add(us, PasserOwnKingDistance + rank, min(distance(board.kingSquare(us), stop), FAR_AWAY));
    evaluator.add(us, PasserEnemyKingDistance + rank, min(distance(board.kingSquare(them), stop), FAR_AWAY));

    const behind = pieceBehind(board, us, square);
    if (behind === makePiece(us, ROOK)) evaluator.add(us, PasserOwnRookBehind);
    if (behind === makePiece(them, ROOK)) evaluator.add(us, PasserEnemyRookBehind);

    if (!board.isEmpty(stop)) evaluator.add(us, PasserBlocked + rank);
    else if (scorePath(evaluator, maps, us, square) && outrunsKing(board, us, square)) hasRunner = true;
  }
  if (hasRunner) evaluator.add(us, PasserUnstoppable);
}

/** For a pawn that is free to step. Returns true if its whole path is empty and unattacked. */
function scorePath(evaluator: TermEvaluator, maps: AttackMaps, us: Color, square: Square): boolean {
  const board = evaluator.board;
  const them = opponent(us);
  const rank = rankCell(us, square);
  const step = forward(us);
  if (maps.isAttacked(square + step, us)) evaluator.add(us, PasserEscorted + rank);
  if (maps.isAttacked(square + step, them)) return false;
  evaluator.add(us, PasserSafeStep + rank);
  for (let ahead = square + 2 * step; isOnBoard(ahead); ahead += step) {
    if (!board.isEmpty(ahead) || maps.isAttacked(ahead, them)) return false;
  }
  evaluator.add(us, PasserSafePath + rank);
  return true;
}

function pieceBehind(board: Board, us: Color, square: Square): Piece {
  for (let behind = square - forward(us); isOnBoard(behind); behind -= forward(us)) {
    if (!board.isEmpty(behind)) return board.pieceOn(behind);
  }
  return EMPTY;
}
