/** Writes a record of `layout.ts`. Both compilers read this file. */
import { Board } from "../../../engine/core/board/board";
import { EMPTY } from "../../../engine/core/board/pieces";
import { fileOf, NO_SQUARE, squareAt } from "../../../engine/core/board/squares";
import { Bytes, clamp, min, setByte } from "../../../engine/core/platform";
import { GAME_AT, MOST_CLOCK, PIECES_AT, RIGHTS_AT, SCORE_AT, TURN_AT } from "./layout";

const MOST_SCORE: i32 = 32_767;

function writeNumber(bytes: Bytes, at: i32, length: i32, value: i32): void {
  for (let byte = 0; byte < length; byte++) setByte(bytes, at + byte, value >> (8 * byte));
}

/** A score or a clock too large for its field is stored as the largest that fits. */
export function writeRecord(bytes: Bytes, start: i32, board: Board, score: i32, game: i32): void {
  for (let at = PIECES_AT; at < SCORE_AT; at++) setByte(bytes, start + at, 0);
  let men = 0;
  for (let rank = 0; rank < 8; rank++) {
    let occupied = 0;
    for (let file = 0; file < 8; file++) {
      const piece = board.pieceOn(squareAt(file, rank));
      if (piece === EMPTY) continue;
      occupied |= 1 << file;
      const at = start + PIECES_AT + (men >> 1);
      const pair: i32 = bytes[at];
      setByte(bytes, at, pair | (piece << ((men & 1) << 2)));
      men++;
    }
    setByte(bytes, start + rank, occupied);
  }
  const state = board.state;
  const enPassant = state.enPassant === NO_SQUARE ? 0 : fileOf(state.enPassant) + 1;
  writeNumber(bytes, start + SCORE_AT, 2, clamp(score, -MOST_SCORE, MOST_SCORE));
  setByte(bytes, start + TURN_AT, (board.sideToMove << 7) | min(state.halfmoveClock, MOST_CLOCK));
  setByte(bytes, start + RIGHTS_AT, state.castling | (enPassant << 4));
  writeNumber(bytes, start + GAME_AT, 4, game);
}
