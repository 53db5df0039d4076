import { Board } from "../board/board";
import { isPseudoLegal } from "../board/legality";
import { Move, NO_MOVE } from "../board/move";
import { Bound } from "../hash/table";
import { Counter, Counters } from "./counters";
import { Frame } from "./frame";
import { History } from "./history";
import { Option, Options } from "./options";
import { NO_SCORE } from "./scores";
import { SearchStack } from "./search-stack";
import { StaticEvaluation } from "./static-evaluation";

/** This many of a node's first moves are expected to hold. */
const EARLY_MOVES: i32 = 3;

/** When the histories get a bonus or a malus, and the killer and the correction history are updated. */
export class HistoryUpdates {
  private readonly board: Board;

  constructor(
    private readonly options: Options,
    private readonly stack: SearchStack,
    private readonly history: History,
    private readonly evaluation: StaticEvaluation,
    private readonly counters: Counters,
  ) {
    this.board = evaluation.evaluator.board;
  }

  /** The static score says how good the move was that led here. */
  fromStaticEval(frame: Frame): void {
    const gain = frame.gainByLastMove();
    if (gain === NO_SCORE) return;
    const parent = this.stack.at(frame.ply - 1);
    if (parent.moveIsQuiet) this.history.judgeGain(parent.trace, gain);
  }

  fromCutoff(frame: Frame, move: Move, depth: i32): void {
    this.counters.add(Counter.Cutoffs);
    if (frame.moveNumber === 1) this.counters.add(Counter.FirstMoveCutoffs);
    frame.cutoffs++;
    this.history.update(move, frame.failedMoves, depth);
    if (this.options.has(Option.Killers) && this.board.isQuiet(move)) frame.killer = move;
  }

  /** The hashed move has done its job again. The one that led here was known to fail, and should not have come early. */
  fromHashCutoff(frame: Frame, depth: i32): void {
    const parent = this.stack.at(frame.ply - 1);
    if (parent.moveIsQuiet && parent.moveNumber <= EARLY_MOVES)
      this.history.penaliseHashCutoff(parent.trace, depth);
    const move = frame.entry.move;
    if (move !== NO_MOVE && this.board.isQuiet(move) && isPseudoLegal(this.board, move))
      this.history.rewardHashCutoff(move, depth);
  }

  fromScore(frame: Frame, bestMove: Move, score: i32, depth: i32, bound: Bound): void {
    if (bestMove === NO_MOVE && !frame.isRoot()) {
      // A first move is expected to go unanswered.
      const parent = this.stack.at(frame.ply - 1);
      if (parent.moveIsQuiet && parent.moveNumber > 1) this.history.rewardFailLow(parent.trace, depth);
    }
    this.evaluation.updateCorrection(frame, bestMove, score, depth, bound);
  }
}
