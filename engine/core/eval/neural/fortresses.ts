/** Defences that hold however far ahead the net thinks the other side is. Each has exceptions, which the search must find. */
import { Board } from "../../board/board";
import { BISHOP, Color, KNIGHT, opponent, PAWN, PieceType, QUEEN, ROOK } from "../../board/pieces";
import { distance, fileOf, relativeRank, Square } from "../../board/squares";
import { abs, countBits, min } from "../../platform";
import { holdsTheCorner, squareOfFirst } from "../endgame";
import { promotionSquare } from "../pawn-race";

/** No fortress here has more, so most positions cost one count. */
const MOST_MEN: i32 = 7;

const THIRD_RANK: i32 = 2;
const SIXTH_RANK: i32 = 5;
const SEVENTH_RANK: i32 = 6;

/** Files are counted from the nearer edge. */
const ROOKS_FILE: i32 = 0;
const KNIGHTS_FILE: i32 = 1;
const BISHOPS_FILE: i32 = 2;

/** From this far, a king comes too late to help its queen against a pawn on the seventh. */
const KING_TOO_FAR: i32 = 4;

export function isFortress(board: Board, strong: Color): boolean {
  if (countBits(board.active) > MOST_MEN) return false;
  const pawns = board.slotsOf(strong, PAWN);
  if (pawns === 0) return hasOnly(board, strong, QUEEN) && holdsOffQueen(board, strong);
  if (holdsTheCorner(board, strong)) return true;
  return countBits(pawns) === 1 && stopsPawn(board, strong, squareOfFirst(board, pawns));
}

/** Pawns are not looked at. */
function hasOnly(board: Board, side: Color, type: PieceType): boolean {
  return board.count(side, type) === 1 && countBits(board.nonPawns(side)) === 1;
}

function fileFromEdge(square: Square): i32 {
  return min(fileOf(square), 7 - fileOf(square));
}

function stopsPawn(board: Board, strong: Color, pawn: Square): boolean {
  const weak = opponent(strong);
  const king = board.kingSquare(weak);
  const rank = relativeRank(strong, pawn);
  // Philidor's defence: the king stands in the pawn's way, and the rook keeps the other king off.
  if (hasOnly(board, strong, ROOK) && hasOnly(board, weak, ROOK))
    return abs(fileOf(king) - fileOf(pawn)) <= 1 && relativeRank(strong, king) > rank;
  if (distance(king, promotionSquare(strong, fileOf(pawn))) > 1) return false;
  // In these two, whatever would drive the king out of its corner is stalemate.
  if (hasOnly(board, strong, KNIGHT)) return fileFromEdge(pawn) === ROOKS_FILE && rank === SEVENTH_RANK;
  if (!hasOnly(board, strong, BISHOP) || board.count(weak, PAWN) !== 1) return false;
  const blocker = squareOfFirst(board, board.slotsOf(weak, PAWN));
  const isBlocked = fileOf(blocker) === fileOf(pawn) && relativeRank(strong, blocker) === SEVENTH_RANK;
  return isBlocked && fileFromEdge(pawn) === KNIGHTS_FILE && rank === SIXTH_RANK;
}

function holdsOffQueen(board: Board, strong: Color): boolean {
  const weak = opponent(strong);
  if (board.count(weak, PAWN) !== 1) return false;
  const pawn = squareOfFirst(board, board.slotsOf(weak, PAWN));
  const king = board.kingSquare(weak);
  const attacker = board.kingSquare(strong);
  if (distance(king, pawn) > 1) return false;
  if (board.nonPawns(weak) === 0) {
    const offersStalemate = fileFromEdge(pawn) === ROOKS_FILE || fileFromEdge(pawn) === BISHOPS_FILE;
    return (
      offersStalemate && relativeRank(weak, pawn) === SEVENTH_RANK && distance(attacker, pawn) >= KING_TOO_FAR
    );
  }
  if (!hasOnly(board, weak, ROOK)) return false;
  // A rook on the third rank, guarded by the pawn, is a wall that the king cannot cross.
  const rook = squareOfFirst(board, board.slotsOf(weak, ROOK));
  return (
    relativeRank(weak, rook) === THIRD_RANK &&
    relativeRank(weak, pawn) === THIRD_RANK - 1 &&
    abs(fileOf(rook) - fileOf(pawn)) === 1 &&
    relativeRank(weak, king) < THIRD_RANK &&
    relativeRank(weak, attacker) > THIRD_RANK
  );
}
