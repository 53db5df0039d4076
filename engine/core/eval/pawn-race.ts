/** A passed pawn's run for the last rank. */
import { Board } from "../board/board";
import { Color, opponent } from "../board/pieces";
import {
  distance,
  fileOf,
  LAST_RANK,
  relativeRank,
  relativeSquare,
  Square,
  squareAt,
} from "../board/squares";
import { min } from "../platform";

/** The double step makes the second rank as good as the third. */
const LONGEST_RUN: i32 = 5;

export function promotionSquare(us: Color, file: i32): Square {
  return relativeSquare(us, squareAt(file, LAST_RANK));
}

export function movesToPromote(us: Color, pawn: Square): i32 {
  return min(LAST_RANK - relativeRank(us, pawn), LONGEST_RUN);
}

/** The rule of the square, against a side with no piece to stop the pawn. The path must be clear. */
export function outrunsKing(board: Board, us: Color, pawn: Square): boolean {
  const them = opponent(us);
  if (board.nonPawns(them) !== 0) return false;
  const kingMoves = distance(board.kingSquare(them), promotionSquare(us, fileOf(pawn)));
  return movesToPromote(us, pawn) < kingMoves - (board.sideToMove === them ? 1 : 0);
}
