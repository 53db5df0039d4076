import { pawnAttackers } from "../../core/board/attacks";
import { Board } from "../../core/board/board";
import { CASTLING_RIGHTS } from "../../core/board/castling";
import { fromSquare, toSquare } from "../../core/board/move";
import { colorOf, EMPTY, PAWN, typeOf, WHITE } from "../../core/board/pieces";
import {
  BOARD_SIZE,
  distance,
  fileOf,
  index64,
  nextSquare,
  NO_SQUARE,
  Square,
} from "../../core/board/squares";
import { POLYGLOT_NUMBERS } from "./polyglot-numbers";

const FIRST_CASTLING = 768;
const FIRST_EN_PASSANT = 772;
const WHITE_TO_MOVE = 780;

let numbers: bigint[] | undefined;

/** The key under which a Polyglot book files this position. */
export function polyglotKey(board: Board): bigint {
  numbers ??= POLYGLOT_NUMBERS.trim()
    .split(/\s+/)
    .map((digits) => BigInt(`0x${digits}`));
  let key = board.sideToMove === WHITE ? numbers[WHITE_TO_MOVE] : 0n;
  for (let square = 0; square < BOARD_SIZE; square = nextSquare(square)) {
    const piece = board.pieceOn(square);
    if (piece === EMPTY) continue;
    const kind = (typeOf(piece) - PAWN) * 2 + (colorOf(piece) === WHITE ? 1 : 0);
    key ^= numbers[kind * 64 + index64(square)];
  }
  for (let right = 0; right < CASTLING_RIGHTS; right++)
    if (board.castlingRook(right) !== NO_SQUARE) key ^= numbers[FIRST_CASTLING + right];
  const enPassant = enPassantTarget(board);
  return enPassant === NO_SQUARE ? key : key ^ numbers[FIRST_EN_PASSANT + fileOf(enPassant)];
}

/** Unlike our board, the format counts an en-passant capture even when it is illegal. */
function enPassantTarget(board: Board): Square {
  const { move, moved, enPassant } = board.state;
  if (typeOf(moved) !== PAWN || distance(fromSquare(move), toSquare(move)) !== 2) return enPassant;
  const skipped = (fromSquare(move) + toSquare(move)) >> 1;
  return pawnAttackers(board, skipped, board.sideToMove) === 0 ? NO_SQUARE : skipped;
}
