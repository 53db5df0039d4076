/** Moves for the plies at which the teacher is not asked. A net learns most from games that look like chess. */
import { legalMoves } from "../../engine/chess/legal-moves";
import { Board } from "../../engine/core/board/board";
import { isLegal } from "../../engine/core/board/legality";
import { Move } from "../../engine/core/board/move";
import { generateCaptures } from "../../engine/core/board/move-generation";
import { MoveList } from "../../engine/core/board/move-list";
import { immediateGain, staticExchange } from "../../engine/core/board/static-exchange";
import { NeuralEvaluator } from "../../engine/core/eval/neural/neural-evaluator";
import { Random } from "../shared/random";

/** In centipawns, by static exchange. */
export const LEAST_WINNING_CAPTURE = 50;

/** Scores this close in centipawns count as equal, so that games which meet part again. */
export const JITTER = 16;

/** Besides captures and the teacher's advice, about this many moves are drawn to be looked at. */
const SAMPLED_MOVES = 7;

/** A side that is to give back its lead should not do it by leaving a man to be taken. */
const BLUNDER_PENALTY = 100;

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
 * The move after which the net's score is nearest `lead`. `advice` holds the teacher's last choices for this side,
 * since a good move mostly stays good for a few plies.
 */
export function cheapMove(net: NeuralEvaluator, advice: readonly Move[], lead: number, random: Random): Move {
  const { board } = net;
  const before = net.netScore();
  const moves = legalMoves(board);
  let chosen = moves[0];
  let nearest = Infinity;
  for (const move of moves) {
    const gain = immediateGain(board, move);
    if (gain === 0 && !advice.includes(move) && random.below(moves.length) >= SAMPLED_MOVES) continue;
    board.makeMove(move);
    const loss = bestCaptureGain(board);
    const isQuiet = loss < LEAST_WINNING_CAPTURE;
    const score = isQuiet ? -net.netScore() : before + gain - loss;
    board.unmakeMove();
    const miss =
      Math.abs(score - lead) + random.below(JITTER) + (!isQuiet && loss > gain ? BLUNDER_PENALTY : 0);
    if (miss >= nearest) continue;
    chosen = move;
    nearest = miss;
  }
  return chosen;
}
