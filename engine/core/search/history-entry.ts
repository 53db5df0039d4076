/** What all the tables that learn during a game have in common. */
import { Board } from "../board/board";
import { fromSquare, Move, toSquare } from "../board/move";
import { colorOf, PAWN, Piece, typeOf } from "../board/pieces";
import { index64 } from "../board/squares";
import { abs, setShort, Shorts } from "../platform";

/** An entry stays within plus or minus 2 to this power. */
const LIMIT_BITS: i32 = 13;

/** An arrival is one of twelve pieces on one of 64 targets. */
export const ARRIVALS_PER_SIDE: i32 = 6 * 64;
export const ARRIVALS: i32 = 2 * ARRIVALS_PER_SIDE;

export function arrival(piece: Piece, move: Move): i32 {
  return colorOf(piece) * ARRIVALS_PER_SIDE + (typeOf(piece) - PAWN) * 64 + index64(toSquare(move));
}

/** For a move that is yet to be made. */
export function arrivalOf(board: Board, move: Move): i32 {
  return arrival(board.pieceOn(fromSquare(move)), move);
}

/** The nearer an entry is to the limit, the less it moves that way, so old results fade ("gravity"). */
export function addBonus(table: Shorts, index: i32, bonus: i32): void {
  const value: i32 = table[index];
  setShort(table, index, value + bonus - ((value * abs(bonus)) >> LIMIT_BITS));
}
