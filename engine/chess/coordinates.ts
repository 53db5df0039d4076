/** Moves as the protocols write them: `e2e4`, `e7e8q`. */
import { Board } from "../core/board/board";
import { kingTarget } from "../core/board/castling";
import { isLegal, isPseudoLegal } from "../core/board/legality";
import {
  castlingMove,
  enPassantMove,
  fromSquare,
  isCastling,
  isPromotion,
  Move,
  NO_MOVE,
  NULL_MOVE,
  ordinaryMove,
  promotionMove,
  promotionType,
  toSquare,
} from "../core/board/move";
import { legalMoves } from "./legal-moves";
import { parseSquare, parseType, squareName, typeLetter } from "./names";

/** Castling is the king's own two steps, or in Chess960 the king taking its rook. */
export function makeCoordinates(move: Move, chess960 = false): string {
  if (move === NO_MOVE || move === NULL_MOVE) return "0000";
  const from = fromSquare(move);
  const to = isCastling(move) && !chess960 ? kingTarget(from, toSquare(move)) : toSquare(move);
  const promotion = isPromotion(move) ? typeLetter(promotionType(move)).toLowerCase() : "";
  return squareName(from) + squareName(to) + promotion;
}

/**
 * The legal move that `text` names, or `NO_MOVE`. Castling may be written either way, and a plain king
 * move wins where the two look alike. This is the fast, strict reader; `parseMove` says what is wrong.
 */
export function findCoordinates(board: Board, text: string): Move {
  const from = parseSquare(text.slice(0, 2));
  const to = parseSquare(text.slice(2, 4));
  if (from === undefined || to === undefined) return NO_MOVE;
  const isPlayable = (move: Move): boolean => isPseudoLegal(board, move) && isLegal(board, move);
  if (text.length > 4) {
    const type = /^[nbrq]$/i.test(text.slice(4)) ? parseType(text[4]) : undefined;
    return type && isPlayable(promotionMove(from, to, type)) ? promotionMove(from, to, type) : NO_MOVE;
  }
  return (
    [ordinaryMove(from, to), enPassantMove(from, to), castlingMove(from, to)].find(isPlayable) ??
    legalMoves(board).find((move) => isCastling(move) && makeCoordinates(move) === text) ??
    NO_MOVE
  );
}
