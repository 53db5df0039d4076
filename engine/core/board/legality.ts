import { lowestBit, max, min } from "../platform";
import { attacks, isAttacked, isEnPassantSafe } from "./attacks";
import { Board } from "./board";
import { castlingRight, kingTarget, rookTarget } from "./castling";
import { mayAttack, stepToward } from "./deltas";
import {
  fromSquare,
  isCastling,
  isEnPassant,
  isOrdinary,
  Move,
  promotionMove,
  promotionType,
  toSquare,
} from "./move";
import { belongsTo, EMPTY, opponent, PAWN, Piece, typeOf } from "./pieces";
import { distance, forward, LAST_RANK, relativeRank, SECOND_RANK, Square } from "./squares";

/** Whether a pseudo-legal move leaves its own king safe, found without making it. */
export function isLegal(board: Board, move: Move): boolean {
  const us = board.sideToMove;
  const king = board.kingSquare(us);
  const from = fromSquare(move);
  const to = toSquare(move);
  if (from === king)
    return isCastling(move) ? isCastlingSafe(board, king, to) : isSafeWithout(board, to, king);
  if (isEnPassant(move)) return isEnPassantSafe(board, us, from, to);
  if (board.inCheck() && !meetsCheck(board, king, to)) return false;
  const isPinned = ((board.state.pinned >> board.slotOn(from)) & 1) !== 0;
  return !isPinned || stepToward(king, from) === stepToward(king, to);
}

/** Whether any 16 bits, from the hash table or another branch, are a move that would be generated here. */
export function isPseudoLegal(board: Board, move: Move): boolean {
  const us = board.sideToMove;
  const from = fromSquare(move);
  const to = toSquare(move);
  const piece = board.pieceOn(from);
  if (!belongsTo(piece, us)) return false;
  if (isCastling(move)) {
    const hasRight = from === board.kingSquare(us) && to === board.castlingRook(castlingRight(us, to > from));
    return hasRight && isCastlingPathClear(board, from, to);
  }
  if (belongsTo(board.pieceOn(to), us)) return false;
  if (typeOf(piece) === PAWN) return isPawnMove(board, move, piece);
  return isOrdinary(move) && attacks(board, piece, from, to);
}

/** Whether nothing but the two of them stands on the way of king or rook. */
export function isCastlingPathClear(board: Board, king: Square, rook: Square): boolean {
  const kingTo = kingTarget(king, rook);
  const rookTo = rookTarget(king, rook);
  const last = max(max(king, kingTo), max(rook, rookTo));
  for (let square = min(min(king, kingTo), min(rook, rookTo)); square <= last; square++) {
    if (square !== king && square !== rook && !board.isEmpty(square)) return false;
  }
  return true;
}

function isPawnMove(board: Board, move: Move, pawn: Piece): boolean {
  const us = board.sideToMove;
  const from = fromSquare(move);
  const to = toSquare(move);
  if (isEnPassant(move)) return to === board.state.enPassant && mayAttack(pawn, from, to);
  const isRightKind =
    relativeRank(us, to) === LAST_RANK
      ? move === promotionMove(from, to, promotionType(move))
      : isOrdinary(move);
  if (!isRightKind) return false;
  if (!board.isEmpty(to)) return mayAttack(pawn, from, to);
  const ahead = from + forward(us);
  return (
    to === ahead ||
    (to === ahead + forward(us) && relativeRank(us, from) === SECOND_RANK && board.isEmpty(ahead))
  );
}

/** A single check is met by taking the checker or by stepping between; a double check by neither. */
function meetsCheck(board: Board, king: Square, to: Square): boolean {
  const checkers = board.state.checkers;
  if ((checkers & (checkers - 1)) !== 0) return false;
  const checker = board.squareOf(lowestBit(checkers));
  return stepToward(king, to) === stepToward(king, checker) && distance(king, to) <= distance(king, checker);
}

/** Whether `square` is unattacked once our piece on `leaving`, which may be shielding it, has gone. */
function isSafeWithout(board: Board, square: Square, leaving: Square): boolean {
  const piece = board.pieceOn(leaving);
  board.place(leaving, EMPTY);
  const attacked = isAttacked(board, square, opponent(board.sideToMove));
  board.place(leaving, piece);
  return !attacked;
}

function isCastlingSafe(board: Board, king: Square, rook: Square): boolean {
  if (board.inCheck()) return false;
  const target = kingTarget(king, rook);
  const last = max(king, target);
  for (let square = min(king, target); square <= last; square++) {
    if (!isSafeWithout(board, square, rook)) return false;
  }
  return true;
}

/** Whether the man that moves will attack the king. Discovered checks, castling and promotion are not seen. */
export function checksDirectly(board: Board, move: Move): boolean {
  const king = board.kingSquare(opponent(board.sideToMove));
  return attacks(board, board.pieceOn(fromSquare(move)), toSquare(move), king);
}
