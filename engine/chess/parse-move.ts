/** Reading a move as people and programs write it, and saying what is wrong with one that cannot be played. */
import { Board } from "../core/board/board";
import { castlingRight } from "../core/board/castling";
import { isCastlingPathClear, isLegal } from "../core/board/legality";
import {
  castlingMove,
  fromSquare,
  isCastling,
  isPromotion,
  Move,
  NO_MOVE,
  promotionType,
  toSquare,
} from "../core/board/move";
import { belongsTo, KING, PAWN, PieceType, typeOf } from "../core/board/pieces";
import { fileOf, NO_SQUARE, rankOf, Square, squareAt } from "../core/board/squares";
import { InputError } from "../errors/input-error";
import { findCoordinates } from "./coordinates";
import { pseudoLegalMoves } from "./legal-moves";
import { colorName, parseFile, parseSquare, parseType, squareName, typeName } from "./names";
import { makeSan } from "./san";

/** What the text says about the move; a missing part fits anything. */
interface Description {
  type?: PieceType;
  file?: number;
  rank?: number;
  to: Square;
  promotion?: PieceType;
}

const FIGURINES = "♔♕♖♗♘♙♚♛♜♝♞♟";
const CASTLING = /^[o0]-?[o0](-?[o0])?$/i;
const PAWN_MOVE = /^()([a-h])?([1-8])?[-x:]?([a-h][1-8])[=/(]?([nbrq])?\)?$/i;
const PIECE_MOVE = /^([pnbrqk])([a-h])?([1-8])?[-x:]?([a-h][1-8])[=/(]?([nbrq])?\)?$/i;

/**
 * Reads SAN, long algebraic or coordinates, in either letter case, with or without marks for captures,
 * checks and comments. A leading `b` is first tried as a file, and a leading `B` as a bishop.
 *
 * @throws InputError with the reason, if the text is no move or no legal one.
 */
export function parseMove(board: Board, text: string): Move {
  const bare = text
    .replace(/[♔-♟]/g, (figurine) => "KQRBNP"[FIGURINES.indexOf(figurine) % 6])
    .replace(/[–—]/g, "-")
    .replace(/\s|e\.?p\.?(?=[+#!?]*$)|(?<![+#!?])[+#!?]+$/g, "");
  const castling = CASTLING.exec(bare);
  if (castling) return resolveCastling(board, castling[1] === undefined);

  const patterns = bare.startsWith("B") ? [PIECE_MOVE, PAWN_MOVE] : [PAWN_MOVE, PIECE_MOVE];
  let firstFault: string | undefined;
  for (const pattern of patterns) {
    const match = pattern.exec(bare);
    const outcome = match ? resolve(board, describe(match)) : undefined;
    if (typeof outcome === "number") return outcome;
    firstFault ??= outcome;
  }
  throw new InputError(firstFault ?? "it is not a move in algebraic or coordinate notation");
}

function describe([, piece, file, rank, to, promotion]: RegExpExecArray): Description {
  return {
    type: piece ? parseType(piece) : file && rank ? undefined : PAWN,
    file: file ? parseFile(file.toLowerCase()) : undefined,
    rank: rank ? Number(rank) - 1 : undefined,
    to: parseSquare(to.toLowerCase()) ?? NO_SQUARE,
    promotion: promotion ? parseType(promotion) : undefined,
  };
}

/** The one legal move that fits, or the reason that there is none. */
function resolve(board: Board, wanted: Description): Move | string {
  const from =
    wanted.file === undefined || wanted.rank === undefined ? undefined : squareAt(wanted.file, wanted.rank);
  const candidates = pseudoLegalMoves(board).filter((move) => fits(board, move, wanted));
  if (
    candidates.length === 0 &&
    from === board.kingSquare(board.sideToMove) &&
    (wanted.type ?? KING) === KING
  ) {
    const castling = findCoordinates(board, squareName(from) + squareName(wanted.to));
    if (castling !== NO_MOVE && wanted.promotion === undefined) return castling;
    const isTwoSteps = Math.abs(wanted.to - from) === 2;
    if (isTwoSteps) return castlingFault(board, wanted.to > from) ?? explainAbsence(board, wanted, from);
  }
  if (candidates.length === 0) return explainAbsence(board, wanted, from);

  const legal = candidates.filter((move) => isLegal(board, move));
  if (legal.length === 1) return legal[0];
  if (legal.length === 0)
    return board.inCheck() ? "the king would still be in check" : "it would put the king in check";
  const choices = legal.map((move) => makeSan(board, move)).join(" or ");
  return `${legal.every(isPromotion) ? "say what the pawn becomes" : "it is ambiguous"}: ${choices}`;
}

function fits(board: Board, move: Move, { type, file, rank, to, promotion }: Description): boolean {
  if (toSquare(move) !== to || isCastling(move)) return false;
  const from = fromSquare(move);
  return (
    (type === undefined || typeOf(board.pieceOn(from)) === type) &&
    (file === undefined || fileOf(from) === file) &&
    (rank === undefined || rankOf(from) === rank) &&
    (promotion === undefined || (isPromotion(move) && promotionType(move) === promotion))
  );
}

function explainAbsence(board: Board, wanted: Description, from: Square | undefined): string {
  const us = colorName(board.sideToMove);
  const target = squareName(wanted.to);
  if (from !== undefined && !belongsTo(board.pieceOn(from), board.sideToMove)) {
    return `${us} has no piece on ${squareName(from)}`;
  }
  if (belongsTo(board.pieceOn(wanted.to), board.sideToMove)) {
    return `${us}'s own ${typeName(typeOf(board.pieceOn(wanted.to)))} stands on ${target}`;
  }
  const goal = wanted.promotion === undefined ? `go to ${target}` : `promote on ${target}`;
  if (from === undefined) return `no ${us.toLowerCase()} ${typeName(wanted.type ?? PAWN)} can ${goal}`;
  const type = typeOf(board.pieceOn(from));
  if (wanted.type !== undefined && wanted.type !== type)
    return `the piece on ${squareName(from)} is a ${typeName(type)}`;
  return `the ${typeName(type)} on ${squareName(from)} cannot ${goal}`;
}

function resolveCastling(board: Board, isShort: boolean): Move {
  const fault = castlingFault(board, isShort);
  if (fault !== undefined) throw new InputError(fault);
  const us = board.sideToMove;
  return castlingMove(board.kingSquare(us), board.castlingRook(castlingRight(us, isShort)));
}

function castlingFault(board: Board, isShort: boolean): string | undefined {
  const us = board.sideToMove;
  const king = board.kingSquare(us);
  const rook = board.castlingRook(castlingRight(us, isShort));
  if (rook === NO_SQUARE) return `${colorName(us)} has no right to castle ${isShort ? "short" : "long"}`;
  if (!isCastlingPathClear(board, king, rook)) return "a piece stands in the way of castling";
  if (!isLegal(board, castlingMove(king, rook)))
    return "the king may not castle out of, through or into check";
  return undefined;
}
