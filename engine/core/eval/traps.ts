/** Pieces that are stuck for longer than a search can see. */
import { Board } from "../board/board";
import { castlingRight } from "../board/castling";
import { Color, makePiece, opponent, PAWN } from "../board/pieces";
import { EAST, fileOf, forward, relativeRank, relativeSquare, Square, WEST } from "../board/squares";
import { PawnStructure } from "./pawn-structure";

const A7: Square = 0x60;
const H7: Square = 0x67;

/** A bishop on a7 or h7, with an enemy pawn on b6 or g6 behind it. */
export function isBishopTrapped(board: Board, us: Color, bishop: Square): boolean {
  const square = relativeSquare(us, bishop);
  if (square !== A7 && square !== H7) return false;
  const exit = bishop - forward(us) + (square === A7 ? EAST : WEST);
  return board.pieceOn(exit) === makePiece(opponent(us), PAWN);
}

/** A rook in a home corner, between the edge, its own pawn and a king that cannot castle with it. */
export function isRookShutIn(board: Board, pawns: PawnStructure, us: Color, rook: Square): boolean {
  const king = board.kingSquare(us);
  const file = fileOf(rook);
  const isShort = fileOf(king) >= 4;
  const isInCorner = isShort ? file >= 6 && file > fileOf(king) : file <= 1 && file < fileOf(king);
  if (!isInCorner || relativeRank(us, king) !== 0 || relativeRank(us, rook) > 1) return false;
  return pawns.hasOn(us, file) && board.castlingRook(castlingRight(us, isShort)) !== rook;
}
