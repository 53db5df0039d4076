import { Board } from "../board/board";
import { Move, NO_MOVE } from "../board/move";
import { Evaluator, MAX_EVALUATION } from "../eval/evaluator";
import { Bound } from "../hash/table";
import { abs, clamp, max } from "../platform";
import { CorrectionHistory } from "./correction";
import { Frame } from "./frame";
import { Option, Options } from "./options";
import { isDecisive, NO_SCORE } from "./scores";

/** Lazy evaluation assumes that the positional terms never add up to more than three pawns. */
const LAZY_MARGIN: i32 = 300;

/** What the search believes of a position before it tries any move. */
export class StaticEvaluation {
  readonly evaluator: Evaluator;

  private readonly board: Board;
  private readonly options: Options;
  private readonly corrections: CorrectionHistory;
  private lastCorrection: i32 = 0;

  constructor(evaluator: Evaluator, options: Options) {
    this.evaluator = evaluator;
    this.board = evaluator.board;
    this.options = options;
    this.corrections = new CorrectionHistory(evaluator.board, options);
  }

  clear(): void {
    this.corrections.clear();
  }

  /** Even where a prefetch waits, it is free just before a probe of the hash table, which waits longer. */
  prefetch(): void {
    if (this.options.has(Option.CorrectionHistory)) this.corrections.prefetch();
  }

  evaluate(alpha: i32, beta: i32): i32 {
    this.lastCorrection = 0;
    if (this.options.has(Option.LazyEval)) {
      const material = this.evaluator.material();
      const distance = max(material - beta, alpha - material);
      if (distance >= LAZY_MARGIN && this.options.permit(Option.LazyEval, NO_MOVE, distance, LAZY_MARGIN))
        return material;
    }
    if (this.options.has(Option.CorrectionHistory)) this.lastCorrection = this.corrections.correction();
    return clamp(this.evaluator.evaluate() + this.lastCorrection, -MAX_EVALUATION, MAX_EVALUATION);
  }

  /** Sets the frame's `staticEval`, `estimate` and `improving`, after its hash entry is probed. */
  setStaticEval(frame: Frame, staticEval: i32): void {
    const entry = frame.entry;
    const hashKnowsBetter = entry.score > staticEval ? entry.isLowerBound() : entry.isUpperBound();
    frame.staticEval = staticEval;
    frame.correction = abs(this.lastCorrection);
    const trustsHash = hashKnowsBetter && !isDecisive(entry.score) && this.options.use(Option.HashEvaluation);
    frame.estimate = trustsHash ? entry.score : staticEval;
    frame.improving = staticEval > frame.evalTwoPliesAgo && this.options.use(Option.Improving);
  }

  /** In check a static score means nothing. */
  clearStaticEval(frame: Frame): void {
    frame.staticEval = NO_SCORE;
    frame.estimate = NO_SCORE;
    frame.correction = 0;
    frame.improving = false;
  }

  /** Only a quiet result that really contradicts the static score says anything about the evaluator. */
  updateCorrection(frame: Frame, bestMove: Move, score: i32, depth: i32, bound: Bound): void {
    if (!this.options.has(Option.CorrectionHistory) || frame.staticEval === NO_SCORE) return;
    if (bestMove !== NO_MOVE && !this.board.isQuiet(bestMove)) return;
    const error = score - frame.staticEval;
    if ((bound & (error > 0 ? Bound.Lower : Bound.Upper)) === 0) return;
    // A fail-low rests on several moves, and counts half as much again.
    this.corrections.update(bestMove === NO_MOVE ? error + (error >> 1) : error, depth);
  }
}
