/** What a score says of how the game will end. Everything here is for the side to move. */
import { Board } from "../core/board/board";
import { isDeadMaterial } from "../core/board/draws";
import { BISHOP, KNIGHT, PAWN, QUEEN, ROOK } from "../core/board/pieces";
import { countBits } from "../core/platform";
import { Score } from "./score";
import { curveAt, Wdl, wdlOnCurve } from "./wdl-curve";
import { FITTED_CURVES } from "./wdl-fitted";

export type { Wdl };

const PAWNS_WORTH = [
  [PAWN, 1],
  [KNIGHT, 3],
  [BISHOP, 3],
  [ROOK, 5],
  [QUEEN, 9],
];

export function wdl({ cp, mate }: Score, board: Board, isCertainDraw = false): Wdl {
  if (mate !== undefined) return { win: Number(mate > 0), draw: 0, loss: Number(mate <= 0) };
  if (isCertainDraw || isDeadMaterial(board)) return { win: 0, draw: 1, loss: 0 };
  return wdlOnCurve(cp, curveAt(FITTED_CURVES, materialOf(board)));
}

/** Whole numbers that add up to 1000, as UCI has them. */
export function wdlInThousandths(score: Score, board: Board, isCertainDraw = false): Wdl {
  const shares = wdl(score, board, isCertainDraw);
  const [win, loss] = [Math.round(1000 * shares.win), Math.round(1000 * shares.loss)];
  return { win, draw: 1000 - win - loss, loss };
}

/** From 0 to 1, with a draw as half. */
export function expectedScore(score: Score, board: Board): number {
  const { win, draw } = wdl(score, board);
  return win + draw / 2;
}

/** Of both sides together, in pawns: 78 at the start. */
export function materialOf(board: Board): number {
  return PAWNS_WORTH.reduce((total, [type, worth]) => total + worth * countBits(board.slotsOfType(type)), 0);
}
