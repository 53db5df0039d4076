/**
 * A move is 16 bits: its origin in the low byte and its target in the high one. A 0x88 square leaves
 * two bits of its byte free, and those four hold the kind of move:
 *
 *     0x0000 ordinary     0x8000 promotion to a knight   0x8080 to a rook
 *     0x0008 en passant   0x8008 to a bishop             0x8088 to a queen
 *     0x0080 castling, written as the king taking its own rook, so that Chess960 is no special case
 */
import { KNIGHT, PieceType } from "./pieces";
import { Square } from "./squares";

export type Move = i32;

export const NO_MOVE: Move = 0;

/** Passing the turn: b1 to b1. */
export const NULL_MOVE: Move = 0x0101;

const KIND_BITS: i32 = 0x8888;
const EN_PASSANT: i32 = 0x0008;
const CASTLING: i32 = 0x0080;
const PROMOTION: i32 = 0x8000;

export function ordinaryMove(from: Square, to: Square): Move {
  return from | (to << 8);
}

export function enPassantMove(from: Square, to: Square): Move {
  return ordinaryMove(from, to) | EN_PASSANT;
}

export function castlingMove(king: Square, rook: Square): Move {
  return ordinaryMove(king, rook) | CASTLING;
}

export function promotionMove(from: Square, to: Square, type: PieceType): Move {
  const choice = type - KNIGHT;
  return ordinaryMove(from, to) | PROMOTION | ((choice & 1) << 3) | ((choice & 2) << 6);
}

export function fromSquare(move: Move): Square {
  return move & 0x77;
}

export function toSquare(move: Move): Square {
  return (move >> 8) & 0x77;
}

export function isOrdinary(move: Move): boolean {
  return (move & KIND_BITS) === 0;
}

export function isEnPassant(move: Move): boolean {
  return (move & KIND_BITS) === EN_PASSANT;
}

export function isCastling(move: Move): boolean {
  return (move & KIND_BITS) === CASTLING;
}

export function isPromotion(move: Move): boolean {
  return (move & PROMOTION) !== 0;
}

export function promotionType(move: Move): PieceType {
  return KNIGHT + ((move >> 3) & 1) + ((move >> 6) & 2);
}
