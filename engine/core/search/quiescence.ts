import { Board } from "../board/board";
import { checksDirectly, isLegal } from "../board/legality";
import { isPromotion, Move, NO_MOVE, toSquare } from "../board/move";
import { exchangeReaches } from "../board/static-exchange";
import { max, negate, tunable } from "../platform";
import { Frame } from "./frame";
import { Margins } from "./margins";
import { Monitor } from "./monitor";
import { Option, Options } from "./options";
import { failMiddle } from "./pruning";
import { DRAW, LONGEST_WIN, matedIn, NO_SCORE } from "./scores";
import { SearchStack } from "./search-stack";
import { StaticEvaluation } from "./static-evaluation";
import { boundFor, Transpositions } from "./transpositions";

const MOST_CAPTURES: i32 = tunable("QuiescenceCaptures", 2, 1, 6);

/** Plays out captures and promotions, so that no position is judged in the middle of an exchange. */
export class Quiescence {
  private readonly board: Board;

  constructor(
    private readonly options: Options,
    private readonly monitor: Monitor,
    private readonly stack: SearchStack,
    private readonly transpositions: Transpositions,
    private readonly evaluation: StaticEvaluation,
    private readonly margins: Margins,
  ) {
    this.board = evaluation.evaluator.board;
  }

  search(frame: Frame, alpha: i32, beta: i32, isPv: boolean): i32 {
    const board = this.board;
    const options = this.options;
    frame.pv.clear();
    if (this.monitor.stopped || this.stack.draws.isDrawn(frame.ply)) return DRAW;
    if (!options.has(Option.Quiescence) || frame.ply >= options.value(Option.MaxPly)) {
      return this.evaluation.evaluate(alpha, beta);
    }

    // The side to move may decline every capture and "stand pat", unless it has a check to answer. That
    // settles most nodes, and is tried first because the hash table is seldom in the processor's cache.
    const evades = board.inCheck() && options.has(Option.QuiescenceEvasions);
    const staticEval = evades ? NO_SCORE : this.evaluation.evaluate(alpha, beta);
    if (!evades && staticEval >= beta) return failMiddle(options, staticEval, beta);

    this.transpositions.probe(frame, 0, false);
    if (!isPv && this.transpositions.cutsOff(frame, 0, alpha, beta)) return frame.entry.score;

    let bestScore = matedIn(frame.ply);
    if (evades) {
      options.count(Option.QuiescenceEvasions);
      this.evaluation.clearStaticEval(frame);
      frame.picker.start(frame.entry.move, NO_MOVE);
    } else {
      this.evaluation.setStaticEval(frame, staticEval);
      bestScore = frame.estimate;
      if (bestScore >= beta) return bestScore;
      frame.picker.startQuiescence(frame.entry.move);
    }

    let bestMove = NO_MOVE;
    let tried = 0;
    for (let move = frame.picker.next(); move !== NO_MOVE; move = frame.picker.next()) {
      const floor = max(alpha, bestScore);
      if (!evades && this.isFutile(frame, move, floor)) {
        bestScore = max(bestScore, frame.staticEval + this.margins.evenExchange);
        continue;
      }
      if (!isLegal(board, move)) continue;
      if (!evades && this.comesTooLate(move, ++tried)) continue;
      this.transpositions.prefetchAfter(move);
      options.count(Option.Quiescence);
      const child = this.stack.play(frame, move);
      const score = negate(this.search(child, -beta, -floor, isPv));
      board.unmakeMove();
      if (this.monitor.stopped) return DRAW;
      if (score > floor) {
        bestMove = move;
        frame.pv.join(move, child.pv);
      }
      bestScore = max(bestScore, score);
      if (bestScore >= beta) break;
      // One way out of check shows that this is no forced loss; the other quiet ones rarely differ much.
      if (bestScore > -LONGEST_WIN) frame.picker.skipQuiets();
    }
    if (bestScore > beta) bestScore = failMiddle(options, bestScore, beta);
    this.transpositions.store(frame, bestMove, bestScore, 0, boundFor(bestScore, alpha, beta));
    return bestScore;
  }

  /** After the first few captures, only taking back is worth a try. */
  private comesTooLate(move: Move, number: i32): boolean {
    if (number <= MOST_CAPTURES || !this.options.has(Option.QuiescenceMoveCount) || isPromotion(move))
      return false;
    return (
      !this.takesBack(move) && this.options.permit(Option.QuiescenceMoveCount, move, number, MOST_CAPTURES)
    );
  }

  private takesBack(move: Move): boolean {
    return toSquare(move) === toSquare(this.board.state.move);
  }

  /** Delta pruning, by static exchange. */
  private isFutile(frame: Frame, move: Move, alpha: i32): boolean {
    if (!this.options.has(Option.DeltaPruning) || isPromotion(move)) return false;
    const deficit = alpha - frame.staticEval;
    const margin = this.margins.evenExchange;
    return (
      deficit >= margin &&
      !this.takesBack(move) &&
      !checksDirectly(this.board, move) &&
      !exchangeReaches(this.board, move, 1) &&
      this.options.permit(Option.DeltaPruning, move, deficit, margin)
    );
  }
}
