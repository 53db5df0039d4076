import { Board } from "../board/board";
import { isLegal } from "../board/legality";
import { Move, NO_MOVE } from "../board/move";
import { Evaluator } from "../eval/evaluator";
import { Bound, HashTable } from "../hash/table";
import { max, min, negate } from "../platform";
import { Counter, Counters } from "./counters";
import { Extensions } from "./extensions";
import { Frame, NodeKind, replyKind } from "./frame";
import { History } from "./history";
import { HistoryUpdates } from "./history-updates";
import { Margins } from "./margins";
import { Monitor } from "./monitor";
import { MovePruning } from "./move-pruning";
import { Option, Options } from "./options";
import { failMiddle, Pruning } from "./pruning";
import { Quiescence } from "./quiescence";
import { Reductions } from "./reductions";
import { Root } from "./root";
import { DRAW, INFINITE, isDecisive, matedIn, NO_SCORE, ONE_PLY } from "./scores";
import { SearchStack } from "./search-stack";
import { StaticEvaluation } from "./static-evaluation";
import { Tablebases } from "./tablebases";
import { boundFor, Transpositions } from "./transpositions";
import { ShallowSearches } from "./shallow-searches";

/**
 * The full-width search: fail-soft NegaScout. One node function serves every preset, the root, and the
 * searches that a node runs on itself. Once `monitor.stopped` is set, returned scores mean nothing.
 */
export class NegaScout {
  readonly board: Board;
  readonly history: History;
  readonly evaluation: StaticEvaluation;
  readonly stack: SearchStack;
  readonly root: Root;
  readonly counters: Counters;
  readonly tablebases: Tablebases;
  readonly transpositions: Transpositions;
  readonly quiescence: Quiescence;

  private readonly pruning: Pruning;
  private readonly movePruning: MovePruning;
  private readonly reductions: Reductions;
  private readonly extensions: Extensions;
  private readonly updates: HistoryUpdates;
  private readonly shallow!: ShallowSearches;

  constructor(
    evaluator: Evaluator,
    table: HashTable,
    readonly options: Options,
    readonly monitor: Monitor,
  ) {
    const board = evaluator.board;
    const counters = new Counters();
    const history = new History(board, options);
    const evaluation = new StaticEvaluation(evaluator, options);
    const stack = new SearchStack(evaluator, options, history, monitor);
    const transpositions = new Transpositions(board, table, options, stack.draws, counters);
    const reductions = new Reductions(board, options);
    const margins = new Margins(evaluator.marginPercent());
    const pruning = new Pruning(board, options, margins);
    this.board = board;
    this.counters = counters;
    this.history = history;
    this.evaluation = evaluation;
    this.stack = stack;
    this.transpositions = transpositions;
    this.tablebases = new Tablebases(board, options, monitor);
    this.root = new Root(monitor);
    this.quiescence = new Quiescence(options, monitor, stack, transpositions, evaluation, margins);
    this.pruning = pruning;
    this.movePruning = new MovePruning(board, options, reductions, margins);
    this.reductions = reductions;
    this.extensions = new Extensions(board, options);
    this.updates = new HistoryUpdates(options, stack, history, evaluation, counters);
    this.shallow = new ShallowSearches(
      this,
      board,
      options,
      monitor,
      stack,
      transpositions,
      pruning,
      counters,
    );
  }

  /** Searches the root's moves from `root.first` on, and leaves the best one there. */
  searchRoot(depthInPlies: i32, alpha: i32, beta: i32): i32 {
    const frame = this.stack.at(0);
    frame.pvMove = this.stack.previousPv.at(0);
    this.root.depth = depthInPlies;
    this.extensions.rootPlies = depthInPlies;
    return this.search(frame, depthInPlies * ONE_PLY, alpha, beta, NodeKind.Pv);
  }

  search(frame: Frame, depth: i32, alpha: i32, beta: i32, kind: NodeKind): i32 {
    const isPv = kind === NodeKind.Pv;
    if (this.stack.draws.mayHaveDrawingMove() && !frame.isRoot() && !frame.hasDrawInHand) {
      const drawingMove = this.stack.draws.findDrawingMove(frame.ply);
      if (drawingMove !== NO_MOVE) return this.searchBeyondDraw(frame, drawingMove, depth, alpha, beta, kind);
    }
    if (depth < ONE_PLY) return this.quiescence.search(frame, alpha, beta, isPv);
    frame.pv.clear();

    if (!frame.isRoot()) {
      if (this.monitor.stopped || this.stack.draws.isDrawn(frame.ply)) return DRAW;
      if (frame.ply >= this.options.value(Option.MaxPly)) return this.evaluation.evaluate(alpha, beta);
      if (this.pruning.canDrawByRepeating(frame, beta)) return DRAW;
      const mateBound = this.pruning.mateDistanceBound(frame, alpha, beta);
      if (mateBound !== NO_SCORE) return mateBound;
    }

    // The principal variation is searched even when hashed, so that its line comes out whole.
    if (frame.excludedMove === NO_MOVE) {
      this.evaluation.prefetch();
      this.transpositions.probe(frame, depth, isPv);
      if (!isPv && this.transpositions.cutsOff(frame, depth, alpha, beta)) {
        if (frame.entry.score >= beta) this.updates.fromHashCutoff(frame, depth);
        return frame.entry.score;
      }
      const known = this.tablebases.covers(frame, depth) ? this.tablebases.probe(frame) : NO_SCORE;
      if (known !== NO_SCORE) return this.searchKnownEnding(frame, known, depth, alpha, beta, kind);
      if (this.board.inCheck()) this.evaluation.clearStaticEval(frame);
      else this.evaluation.setStaticEval(frame, this.evaluation.evaluate(alpha, beta));
      this.updates.fromStaticEval(frame);
      depth -= this.reductions.inHindsight(frame, depth);
      frame.reduction = 0;
    }

    if (!isPv && this.pruning.mayPruneNode(frame, beta)) {
      if (this.pruning.standsFarAboveBeta(frame, depth, beta))
        return failMiddle(this.options, frame.estimate, beta);
      if (this.pruning.standsFarBelowAlpha(frame, depth, alpha)) {
        const score = this.shallow.razor(frame, depth, alpha, beta);
        if (score !== NO_SCORE) return score;
      }
      if (this.pruning.allowsNullMove(frame, depth, beta, kind)) {
        const score = this.shallow.nullMove(frame, depth, beta, kind);
        if (score >= beta) return score;
      }
      if (this.pruning.allowsProbCut(frame, depth, beta)) {
        const score = this.shallow.probCut(frame, depth, beta, kind);
        if (score >= beta) return score;
      }
    }

    if (!isPv && this.pruning.isHashedFarAboveBeta(frame, depth, beta))
      return this.pruning.hashedCutBeta(beta);

    let firstMove = frame.entry.move !== NO_MOVE ? frame.entry.move : frame.pvMove;
    if (firstMove === NO_MOVE && isPv) firstMove = this.shallow.deepenInternally(frame, depth, alpha, beta);
    depth -= this.reductions.forNode(frame, firstMove, depth, kind);

    let firstExtension = 0;
    if (firstMove === frame.entry.move && this.extensions.mayBeSingular(frame, depth)) {
      const singularBeta = this.extensions.singularBeta(frame, depth);
      const rivalScore = this.shallow.singularSearch(frame, firstMove, depth, singularBeta, kind);
      if (this.extensions.isMultiCut(rivalScore, singularBeta, beta)) return singularBeta;
      firstExtension = this.extensions.forHashMove(frame, kind, rivalScore, singularBeta, beta);
      depth += this.extensions.forSingularNode(depth, firstExtension);
    } else if (isPv) firstExtension = this.extensions.forRecapture(frame, firstMove);

    if (this.monitor.stopped) return DRAW;
    frame.startMoves(firstMove, firstExtension);
    if (frame.isRoot()) this.root.offerMoves(frame.picker);
    else frame.picker.start(firstMove, frame.killer);
    this.movePruning.skipFutileQuiets(frame, depth, alpha);
    return this.searchMoves(frame, depth, alpha, beta, kind);
  }

  private searchMoves(frame: Frame, depth: i32, alpha: i32, beta: i32, kind: NodeKind): i32 {
    const board = this.board;
    const child = this.stack.at(frame.ply + 1);
    let bestMove = NO_MOVE;
    child.killer = NO_MOVE;
    this.stack.at(frame.ply + 2).cutoffs = 0;
    this.history.quiets.traceRows(frame.trace);

    for (let move = frame.picker.next(); move !== NO_MOVE; move = frame.picker.next()) {
      this.transpositions.prefetchAfter(move);
      if (move === frame.excludedMove || !isLegal(board, move)) continue;
      const isQuiet = board.isQuiet(move);
      frame.consider(move, isQuiet, this.history.scoreOf(move, isQuiet, frame.trace));
      const toBeat = max(alpha, frame.bestScore);
      if (this.movePruning.mayPruneMoves(frame) && this.movePruning.skipsMove(frame, depth, toBeat)) continue;

      if (frame.isRoot()) this.root.beginMove(move);
      this.stack.play(frame, move);
      const score = this.searchMove(frame, child, depth, toBeat, beta, kind);
      board.unmakeMove();
      if (this.monitor.stopped) return DRAW;

      if (score > toBeat) {
        bestMove = move;
        frame.pv.join(move, child.pv);
      }
      if (frame.isRoot()) this.root.endMove(frame.pv, score, score > toBeat);
      frame.bestScore = max(frame.bestScore, score);
      if (score >= beta) break;
      if (score > toBeat) depth -= this.reductions.afterNewBest(frame, depth);
      frame.failedMoves.add(move);
    }

    if (frame.bestScore === -INFINITE) {
      if (frame.excludedMove !== NO_MOVE) return alpha;
      return board.inCheck() ? matedIn(frame.ply) : DRAW;
    }
    this.recordResult(frame, bestMove, frame.bestScore, depth, alpha, beta);
    return frame.bestScore;
  }

  /**
   * Scores the move just made. The first gets the whole window. A later one is expected to fail, so that is
   * checked cheaply, reduced and with a null window, and each surprise earns it a fuller search.
   */
  private searchMove(frame: Frame, child: Frame, depth: i32, alpha: i32, beta: i32, kind: NodeKind): i32 {
    const extension = this.extensions.forMove(frame);
    if (extension > ONE_PLY) child.doubleExtensions++;
    const fullDepth = depth - ONE_PLY + extension;
    if (frame.moveNumber === 1) return this.reply(child, fullDepth, alpha, beta, replyKind(kind));

    const reduction = this.reductions.forMove(frame, child, depth, kind);
    const scoutBeta = this.options.has(Option.NegaScout) ? alpha + 1 : beta;
    if (scoutBeta < beta) this.options.count(Option.NegaScout);
    const scoutKind = kind === NodeKind.Cut ? NodeKind.All : NodeKind.Cut;
    const reducedDepth = fullDepth - reduction;
    child.reduction = reduction;
    let score = this.reply(child, reducedDepth, alpha, scoutBeta, reduction > 0 ? NodeKind.Cut : scoutKind);
    child.reduction = 0;
    if (reduction > 0 && score > alpha) {
      score = this.reply(child, fullDepth, alpha, scoutBeta, scoutKind);
      if (frame.moveIsQuiet && !this.monitor.stopped)
        this.history.judgeResearch(frame.trace, fullDepth, score > alpha);
    }
    if (score >= scoutBeta && score < beta) {
      this.counters.add(Counter.Researches);
      score = this.reply(child, fullDepth, alpha, beta, NodeKind.Pv);
    }
    if (this.extensions.deservesResearch(child, score, alpha, beta)) {
      this.options.count(Option.DeepResearch);
      child.researched = true;
      score = this.reply(child, fullDepth + ONE_PLY, alpha, beta, NodeKind.Pv);
    }
    return score;
  }

  /** Searches the opponent's reply. The window and the result are from our side. */
  reply(child: Frame, depth: i32, alpha: i32, beta: i32, kind: NodeKind): i32 {
    return negate(this.search(child, depth, -beta, -alpha, kind));
  }

  /** Pruning and quiescence would overlook the quiet move that draws, so it is counted first, and the search must beat it. */
  private searchBeyondDraw(frame: Frame, move: Move, depth: i32, alpha: i32, beta: i32, kind: NodeKind): i32 {
    frame.hasDrawInHand = true;
    const score = beta > DRAW ? this.search(frame, depth, max(alpha, DRAW), beta, kind) : DRAW;
    frame.hasDrawInHand = false;
    if (score <= DRAW) frame.pv.setSingle(move);
    return max(score, DRAW);
  }

  /** A draw by the tables is exact. A win is only a bound, as a mate is better: it is looked for if that matters. */
  private searchKnownEnding(
    frame: Frame,
    known: i32,
    depth: i32,
    alpha: i32,
    beta: i32,
    kind: NodeKind,
  ): i32 {
    const bound = !isDecisive(known) ? Bound.Exact : known > DRAW ? Bound.Lower : Bound.Upper;
    let score = known;
    frame.hasProbedTables = true;
    if (bound === Bound.Lower && known < beta)
      score = max(known, this.search(frame, depth, max(alpha, known), beta, kind));
    if (bound === Bound.Upper && known > alpha)
      score = min(known, this.search(frame, depth, alpha, min(beta, known), kind));
    frame.hasProbedTables = false;
    if (score === known) this.transpositions.store(frame, NO_MOVE, known, depth, bound);
    return score;
  }

  private recordResult(frame: Frame, bestMove: Move, score: i32, depth: i32, alpha: i32, beta: i32): void {
    if (score >= beta) this.updates.fromCutoff(frame, bestMove, depth);
    // A score that leaves moves out is not the position's own.
    if (frame.excludedMove !== NO_MOVE || (frame.isRoot() && this.root.leavesMovesOut())) return;
    const bound = boundFor(score, alpha, beta);
    this.updates.fromScore(frame, bestMove, score, depth, bound);
    this.transpositions.store(frame, bestMove, score, depth, bound);
  }
}
