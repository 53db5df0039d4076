import { Board } from "../board/board";
import { Perft } from "../board/perft";

const board = new Board();

export function place(square: i32, piece: i32): void {
  board.place(square, piece);
}

export function setCastlingRook(right: i32, rook: i32): void {
  board.setCastlingRook(right, rook);
}

export function finishSetUp(gamePly: i32, enPassant: i32, halfmoveClock: i32): void {
  board.finishSetUp(gamePly, enPassant, halfmoveClock);
}

const perftCounter = new Perft(board);

export function perft(depth: i32): f64 {
  return perftCounter.count(depth);
}
