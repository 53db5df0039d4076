/** Moves for the plies at which the teacher is not asked. They need only be varied, and keep the men safe. */
import { Board } from "../../engine/core/board/board";
import { isLegal } from "../../engine/core/board/legality";
import { Move, NO_MOVE } from "../../engine/core/board/move";
import { generateCaptures } from "../../engine/core/board/move-generation";
import { MoveList } from "../../engine/core/board/move-list";
import { immediateGain, staticExchange } from "../../engine/core/board/static-exchange";
import { legalMoves } from "../../engine/chess/legal-moves";
import { Random } from "../shared/random";

/** In centipawns, and under a pawn, so that material comes first. */
const ADVICE_BONUS = 60;
const ADVICE_BONUS_LOST_BY_RANK = 4;
const WHIM = 30;

const captures = new MoveList();

/** The most that the side to move wins by static exchange with a legal capture or promotion, or 0. */
export function bestCaptureGain(board: Board): number {
  captures.clear();
  generateCaptures(board, captures);
  let best = 0;
  for (let index = 0; index < captures.count; index++) {
    const move = captures.at(index);
    if (immediateGain(board, move) > best && isLegal(board, move)) {
      best = Math.max(best, staticExchange(board, move));
    }
  }
  return best;
}

/**
 * The move that does best in material after the opponent's best capture. Among equals it prefers `advice`, the
 * teacher's last choices for this side, best first: a good move mostly stays good for a few plies.
 */
export function cheapMove(board: Board, advice: readonly Move[], random: Random): Move {
  let chosen = NO_MOVE;
  let best = -Infinity;
  for (const move of legalMoves(board)) {
    const rank = advice.indexOf(move);
    const bonus = rank < 0 ? 0 : Math.max(ADVICE_BONUS - rank * ADVICE_BONUS_LOST_BY_RANK, 0);
    const hope = immediateGain(board, move) + bonus + random.below(WHIM);
    if (hope <= best) continue;
    board.makeMove(move);
    const worth = hope - bestCaptureGain(board);
    board.unmakeMove();
    if (worth <= best) continue;
    chosen = move;
    best = worth;
  }
  return chosen;
}
