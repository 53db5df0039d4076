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

export function scorePassers(score: TermEvaluator, maps: AttackMaps, us: Color): void {
  const board = score.board;
  const them = opponent(us);
  let hasRunner = false;
  for (let files = score.pawns.passerFiles(us); files !== 0; files &= files - 1) {
    const square = score.pawns.frontPawn(us, lowestBit(files));
    const rank = rankCell(us, square);
    const stop = square + forward(us);
    score.add(us, PasserOwnKingDistance + rank, min(distance(board.kingSquare(us), stop), FAR_AWAY));
    score.add(us, PasserEnemyKingDistance + rank, min(distance(board.kingSquare(them), stop), FAR_AWAY));

    const behind = pieceBehind(board, us, square);
    if (behind === makePiece(us, ROOK)) score.add(us, PasserOwnRookBehind);
    if (behind === makePiece(them, ROOK)) score.add(us, PasserEnemyRookBehind);

    if (!board.isEmpty(stop)) score.add(us, PasserBlocked + rank);
    else if (scorePath(score, maps, us, square) && outrunsKing(board, us, square)) hasRunner = true;
  }
  if (hasRunner) score.add(us, PasserUnstoppable);
}

/** For a pawn that is free to step. Returns true if its whole path is empty and unattacked. */
function scorePath(score: TermEvaluator, maps: AttackMaps, us: Color, square: Square): boolean {
  const board = score.board;
  const them = opponent(us);
  const rank = rankCell(us, square);
  const step = forward(us);
  if (maps.isAttacked(square + step, us)) score.add(us, PasserEscorted + rank);
  if (maps.isAttacked(square + step, them)) return false;
  score.add(us, PasserSafeStep + rank);
  for (let ahead = square + 2 * step; isOnBoard(ahead); ahead += step) {
    if (!board.isEmpty(ahead) || maps.isAttacked(ahead, them)) return false;
  }
  score.add(us, PasserSafePath + rank);
  return true;
}

function pieceBehind(board: Board, us: Color, square: Square): Piece {
  for (let behind = square - forward(us); isOnBoard(behind); behind -= forward(us)) {
    if (!board.isEmpty(behind)) return board.pieceOn(behind);
  }
  return EMPTY;
}
