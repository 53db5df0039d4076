/** Writing standard algebraic notation. `parse-move.ts` reads it. */
import { Board } from "../core/board/board";
import {
  fromSquare,
  isCastling,
  isPromotion,
  Move,
  NULL_MOVE,
  promotionType,
  toSquare,
} from "../core/board/move";
import { EMPTY, PAWN, typeOf, WHITE } from "../core/board/pieces";
import { fileOf, rankOf } from "../core/board/squares";
import { legalMoves } from "./legal-moves";
import { fileLetter, squareName, typeLetter } from "./names";

export function makeSan(board: Board, move: Move): string {
  return makeSanLine(board, [move])[0];
}

/** The moves of a legal line from this position. The board ends as it began. */
export function makeSanLine(board: Board, moves: readonly Move[]): string[] {
  const line = moves.map((move) => playAsSan(board, move));
  for (const move of moves.toReversed()) {
    if (move === NULL_MOVE) board.unmakeNullMove();
    else board.unmakeMove();
  }
  return line;
}

/** Makes the move and returns its name. */
export function playAsSan(board: Board, move: Move): string {
  if (move === NULL_MOVE) {
    board.makeNullMove();
    return "--";
  }
  const name = isCastling(move) ? castlingSan(move) : pieceMoveSan(board, move);
  board.makeMove(move);
  if (!board.inCheck()) return name;
  return name + (legalMoves(board).length === 0 ? "#" : "+");
}

export function castlingSan(move: Move): string {
  return toSquare(move) > fromSquare(move) ? "O-O" : "O-O-O";
}

function pieceMoveSan(board: Board, move: Move): string {
  const type = typeOf(board.pieceOn(fromSquare(move)));
  const capture = board.victimOf(move) === EMPTY ? "" : "x";
  const target = capture + squareName(toSquare(move));
  if (type !== PAWN) return typeLetter(type) + disambiguation(board, move) + target;
  const promotion = isPromotion(move) ? `=${typeLetter(promotionType(move))}` : "";
  return (capture && fileLetter(fromSquare(move))) + target + promotion;
}

function disambiguation(board: Board, move: Move): string {
  const from = fromSquare(move);
  const rivals = legalMoves(board)
    .filter((other) => other !== move && toSquare(other) === toSquare(move))
    .map(fromSquare)
    .filter((square) => board.pieceOn(square) === board.pieceOn(from));
  if (rivals.length === 0) return "";
  if (rivals.every((square) => fileOf(square) !== fileOf(from))) return fileLetter(from);
  if (rivals.every((square) => rankOf(square) !== rankOf(from))) return String(rankOf(from) + 1);
  return squareName(from);
}

/** What goes before the next move: `12.` or `12...`. */
export function numbering(board: Board): string {
  return `${board.moveNumber()}${board.sideToMove === WHITE ? "." : "..."}`;
}

/** A line of moves from this position, as in `12... Nf6 13. e5`. */
export function numberedLine(board: Board, sans: readonly string[]): string {
  const numberAt = (ply: number): string => (ply % 2 === 0 ? `${ply / 2 + 1}. ` : "");
  return sans
    .map((san, index) => (index === 0 ? `${numbering(board)} ` : numberAt(board.gamePly + index)) + san)
    .join(" ");
}
