import { pawnAttackers } from "../../core/board/attacks";
import { Board } from "../../core/board/board";
import { CASTLING_RIGHTS } from "../../core/board/castling";
import { fromSquare, NO_MOVE, toSquare } from "../../core/board/move";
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
import { Setup } from "../setup";
import { POLYGLOT_NUMBERS } from "./polyglot-numbers";

const FIRST_CASTLING = 768;
const FIRST_EN_PASSANT = 772;
const WHITE_TO_MOVE = 780;

let numbers: bigint[] | undefined;

/** The key under which a Polyglot book files this position. `start` is what the board was set up from. */
export function polyglotKey(board: Board, start?: Setup): bigint {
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
  // Unlike our board, the format counts an en-passant capture even when it is illegal.
  const skipped = skippedSquare(board, start);
  const isAttacked = skipped !== NO_SQUARE && pawnAttackers(board, skipped, board.sideToMove) !== 0;
  return isAttacked ? key ^ numbers[FIRST_EN_PASSANT + fileOf(skipped)] : key;
}

/** The square behind a pawn that has just made a double step, or `NO_SQUARE`. */
function skippedSquare(board: Board, start?: Setup): Square {
  const { move, moved, enPassant } = board.state;
  if (move === NO_MOVE) return start?.enPassant ?? enPassant;
  const isDoubleStep = typeOf(moved) === PAWN && distance(fromSquare(move), toSquare(move)) === 2;
  return isDoubleStep ? (fromSquare(move) + toSquare(move)) >> 1 : NO_SQUARE;
}
