import { Board } from "../board/board";
import { isLegal } from "../board/legality";
import { Move, NO_MOVE, NULL_MOVE } from "../board/move";
import { exchangeReaches } from "../board/static-exchange";
import { Bound } from "../hash/table";
import { min } from "../platform";
import { Counter, Counters } from "./counters";
import { Frame, NodeKind, replyKind } from "./frame";
import { Monitor } from "./monitor";
import { NegaScout } from "./negascout";
import { Option, Options } from "./options";
import { Pruning } from "./pruning";
import { INFINITE, isDecisive, NO_SCORE, ONE_PLY, plies } from "./scores";
import { SearchStack } from "./search-stack";
import { Transpositions } from "./transpositions";

const PROBCUT_REDUCTION: i32 = 4 * ONE_PLY;

/** The shallow searches that a node runs on itself before its move loop, to cut off early or to learn what to try first. */
export class ShallowSearches {
  constructor(
    private readonly tree: NegaScout,
    private readonly board: Board,
    private readonly options: Options,
    private readonly monitor: Monitor,
    private readonly stack: SearchStack,
    private readonly transpositions: Transpositions,
    private readonly pruning: Pruning,
    private readonly counters: Counters,
  ) {}

  /** Razoring: whether quiescence confirms that the node fails low. Gives its score if so, or else `NO_SCORE`. */
  razor(frame: Frame, depth: i32, alpha: i32, beta: i32): i32 {
    const deficit = alpha - frame.estimate;
    const score = this.tree.quiescence.search(frame, alpha, beta, false);
    const failsLow =
      score <= alpha &&
      this.options.permit(Option.Razoring, NO_MOVE, deficit, this.pruning.razorMargin(depth));
    return failsLow ? score : NO_SCORE;
  }

  /** If the position reaches beta even after passing, a real move should too, unless this is zugzwang. */
  nullMove(frame: Frame, depth: i32, beta: i32, kind: NodeKind): i32 {
    this.transpositions.prefetchAfter(NULL_MOVE);
    this.counters.add(Counter.NullMoves);
    const reducedDepth = this.pruning.nullMoveDepth(frame, depth, beta);
    frame.moveIsQuiet = false;
    const child = this.stack.play(frame, NULL_MOVE);
    const score = this.tree.reply(child, reducedDepth, beta - 1, beta, replyKind(kind));
    this.board.unmakeNullMove();
    if (score < beta) return score;
    // A mate that needs an illegal move is no mate.
    let bound = isDecisive(score) ? beta : score;
    if (this.pruning.verifiesNullMove(depth)) {
      frame.forbidsNullMove = true;
      bound = min(bound, this.tree.search(frame, reducedDepth, beta - 1, beta, kind));
      frame.forbidsNullMove = false;
    }
    if (bound >= beta)
      return this.options.permit(Option.NullMove, NO_MOVE, score, reducedDepth) ? bound : -INFINITE;
    this.options.count(Option.NullVerification);
    return bound;
  }

  /** ProbCut: a capture that is far above beta in a shallow search would hardly fall below it in a deep one. */
  probCut(frame: Frame, depth: i32, beta: i32, kind: NodeKind): i32 {
    const board = this.board;
    const raised = this.pruning.probCutBeta(beta);
    const reducedDepth = depth - PROBCUT_REDUCTION;
    frame.moveIsQuiet = false;
    frame.picker.startQuiescence(frame.entry.move);
    for (
      let move = frame.picker.next();
      move !== NO_MOVE && !this.monitor.stopped;
      move = frame.picker.next()
    ) {
      if (!isLegal(board, move) || !exchangeReaches(board, move, raised - frame.staticEval)) continue;
      const child = this.stack.play(frame, move);
      let score = this.tree.reply(child, 0, raised - 1, raised, replyKind(kind));
      if (score >= raised) score = this.tree.reply(child, reducedDepth, raised - 1, raised, replyKind(kind));
      board.unmakeMove();
      if (score < raised || this.monitor.stopped) continue;
      if (!this.options.permit(Option.ProbCut, move, score - beta, raised - beta)) break;
      this.transpositions.store(frame, move, score, reducedDepth + ONE_PLY, Bound.Lower);
      return score;
    }
    return -INFINITE;
  }

  /** Internal iterative deepening: finds a move to try first by searching one ply shallower. */
  deepenInternally(frame: Frame, depth: i32, alpha: i32, beta: i32): Move {
    const applies = this.options.has(Option.IID) && plies(depth) >= this.options.value(Option.IIDDepth);
    if (!applies || frame.isRoot()) return NO_MOVE;
    this.options.count(Option.IID);
    this.tree.search(frame, depth - ONE_PLY, alpha, beta, NodeKind.Pv);
    return frame.pv.at(0);
  }

  /** The singular search: whether, at half depth, any move but `move` reaches `beta`. */
  singularSearch(frame: Frame, move: Move, depth: i32, beta: i32, kind: NodeKind): i32 {
    frame.excludedMove = move;
    const halfDepth = ((plies(depth) - 1) >> 1) * ONE_PLY;
    const score = this.tree.search(
      frame,
      halfDepth,
      beta - 1,
      beta,
      kind === NodeKind.Cut ? kind : NodeKind.All,
    );
    frame.excludedMove = NO_MOVE;
    return score;
  }
}
