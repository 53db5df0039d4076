import { Board } from "../board/board";
import { isLegal } from "../board/legality";
import { NO_MOVE } from "../board/move";
import { MoveList } from "../board/move-list";
import { Evaluator } from "../eval/evaluator";
import { HashTable } from "../hash/table";
import { abs, max, min, negate, truncate, tunable } from "../platform";
import { Control } from "./control";
import { Counter } from "./counters";
import { searchRoot } from "./fastest";
import { MateSolver } from "./mate-solver";
import { Monitor } from "./monitor";
import { NegaScout } from "./negascout";
import { Option, Options } from "./options";
import { Root } from "./root";
import { DRAW, INFINITE, isDecisive, LONGEST_MATE, MATE, movesToMate } from "./scores";
import { TimeManager } from "./time-manager";

const ASPIRATION_MIN_DEPTH: i32 = 4;
/** Half the first window's width, in centipawns. It grows by half each time the score falls outside. */
const ASPIRATION_MARGIN: i32 = tunable("AspirationMargin", 16, 4, 35);
/** After each fail-high the search is repeated a ply shallower, down to this many. */
const MAX_FAIL_HIGH_REDUCTION: i32 = 2;

/**
 * A mate ends the search once iterations this much deeper than it have found none shorter. With no clock
 * to save, its own length is added again, since reductions can hide a shorter mate for a long time.
 */
const MATE_CONFIRMATION_PLIES: i32 = 4;

/** The mate solver's turn is this many nodes, and as many again as have been searched so far. */
const SOLVER_FIRST_NODES: f64 = 10000;
/** It evaluates nothing, so this many of its nodes take about as long as one of the search's. */
const SOLVER_NODES_PER_NODE: f64 = 10;

export interface LineListener {
  /** The first `count` moves of the root have new lines. */
  onLines(count: i32): void;
}

/** Iterative deepening: one thread's whole search of a position, from its first iteration to its last. */
export class Deepening {
  readonly tree: NegaScout;
  readonly root: Root;
  /** If `restricts` is set, only these moves are tried at the root. */
  readonly allowedMoves: MoveList = new MoveList();
  restricts: boolean = false;

  private readonly board: Board;
  private readonly timeManager: TimeManager;
  private readonly solver: MateSolver;
  private depth: i32 = 0;
  /** The length in moves of a mate that is asked for, and neither proved nor disproved yet; or else zero. */
  private problem: i32 = 0;
  private solverNodes: f64 = 0;
  private wasWeakened: i32 = 0;

  constructor(
    evaluator: Evaluator,
    private readonly table: HashTable,
    private readonly options: Options,
    private readonly monitor: Monitor,
    private readonly listener: LineListener,
  ) {
    const tree = new NegaScout(evaluator, table, options, monitor);
    this.board = evaluator.board;
    this.tree = tree;
    this.root = tree.root;
    this.timeManager = new TimeManager(options, monitor, tree.root);
    this.solver = new MateSolver(evaluator.board, tree.stack, table, monitor, tree.root);
  }

  /** Forgets all but the hash table, which belongs to every thread. */
  forget(): void {
    this.tree.history.clear();
    this.tree.evaluation.clear();
    this.timeManager.forget();
  }

  /** Begins a search of the board, which `deepen` then carries out. */
  start(): void {
    this.board.renumberPieces();
    const kindOfRoot = this.tree.evaluation.evaluator.startSearch();
    // What an analysis has learnt must not help a level.
    const weakened = this.options.value(Option.Weakened);
    if (weakened !== this.wasWeakened) this.forget();
    this.wasWeakened = weakened;
    this.table.startSearch(
      truncate(this.monitor.read(Control.SearchNumber)),
      kindOfRoot ^ (weakened << 16) ^ (this.tree.tablebases.reach() << 26),
    );
    this.tree.history.clearUnused();
    this.tree.stack.startSearch();
    this.tree.transpositions.startSearch();
    this.monitor.start();
    this.timeManager.start(this.board.gamePly);
    this.listRootMoves();
    this.tree.counters.clear();
    this.options.clearCounts();
    this.monitor.publish(Control.RootMoveCount, this.root.count);
    this.depth = this.firstDepth();
    this.problem = this.monitor.isLeader() ? truncate(this.monitor.read(Control.MateLimit)) : 0;
    this.solverNodes = 0;
    this.solver.start();
  }

  /** Searches one ply deeper, and says whether to go on. The best move is first in `root`, however soon it stops. */
  deepen(): boolean {
    if (this.root.count > 0 && (this.problem > 0 ? this.workOnProblem() : this.iterate())) return true;
    for (let counter = 0; counter < Counter.Count; counter++)
      this.monitor.publish(Control.Counters + counter, this.tree.counters.read(counter));
    for (let rule = 0; rule < Option.Count; rule++)
      this.monitor.publish(Control.Counters + Counter.Count + rule, this.options.timesActed(rule));
    this.monitor.finish();
    return false;
  }

  /**
   * Only the solver can disprove a mate, or list every key, but the usual search finds a long mate far sooner, and
   * has a good move ready if there is none. So they take turns.
   */
  private workOnProblem(): boolean {
    const before = this.monitor.nodes();
    const canDeepen = this.depth <= this.options.value(Option.MaxDepth);
    if (canDeepen && (before - this.solverNodes) * SOLVER_NODES_PER_NODE <= this.solverNodes)
      return this.iterate();
    const isSettled = this.solver.solve(
      this.problem,
      this.options.value(Option.MultiPV),
      SOLVER_FIRST_NODES + before,
    );
    this.solverNodes += this.monitor.nodes() - before;
    if (this.solver.keys > 0) this.announce(this.solver.keys);
    if (isSettled) this.problem = 0;
    return this.solver.keys === 0 && !this.monitor.stopped;
  }

  private announce(lines: i32): void {
    this.monitor.publishNodes();
    this.listener.onLines(lines);
  }

  private iterate(): boolean {
    if (this.depth > this.options.value(Option.MaxDepth)) return false;
    const depth = this.depth++;
    const lines = min(this.options.value(Option.MultiPV), this.root.count);
    this.monitor.selectiveDepth = 0;
    this.monitor.publish(Control.Depth, depth);
    for (let line = 0; line < lines && !this.monitor.stopped; line++) this.searchLine(line, depth);
    if (this.monitor.stopped) return false;
    this.root.sort(lines);
    if (!this.monitor.isLeader()) return true;
    this.announce(lines);
    return !this.hasReachedGoal(depth, lines) && !this.timeManager.isTimeToMove();
  }

  /** Until its first search, a move is ranked by the usual ordering, or by the evaluator if it asks. */
  private listRootMoves(): void {
    const board = this.board;
    const root = this.root;
    const evaluator = this.tree.evaluation.evaluator;
    const frame = this.tree.stack.at(0);
    const standing = evaluator.evaluate();
    root.count = 0;
    root.isRestricted = this.restricts;
    this.tree.transpositions.probe(frame, 0, true);
    frame.picker.start(frame.entry.move, NO_MOVE);
    for (let move = frame.picker.next(); move !== NO_MOVE; move = frame.picker.next()) {
      if (!isLegal(board, move) || (this.restricts && this.allowedMoves.indexOf(move) < 0)) continue;
      board.makeMove(move);
      root.add(
        move,
        this.allowingForDraws(evaluator.ordersRootMoves() ? negate(evaluator.evaluate()) : standing),
      );
      board.unmakeMove();
    }
    root.sort(root.count);
  }

  /** A search that is stopped at once reports its guess at the move just made, so even that must know of a draw. */
  private allowingForDraws(guess: i32): i32 {
    const draws = this.tree.stack.draws;
    if (draws.isDrawn(1)) return DRAW;
    return draws.findDrawingMove(1) === NO_MOVE ? guess : min(guess, DRAW);
  }

  private firstDepth(): i32 {
    const limit = this.monitor.read(Control.DepthLimit);
    if (this.options.has(Option.IterativeDeepening) || limit === Infinity) return 1;
    return min(truncate(limit), this.options.value(Option.MaxDepth));
  }

  /** Finds the best of the moves that have no line yet at this depth. */
  private searchLine(line: i32, depth: i32): void {
    const expected = this.root.at(line);
    this.root.first = line;
    if (this.options.use(Option.IterativeDeepening)) this.tree.stack.previousPv.copy(expected.pv);
    else this.tree.stack.previousPv.clear();

    const aspires =
      depth >= ASPIRATION_MIN_DEPTH &&
      !isDecisive(expected.score) &&
      this.options.use(Option.AspirationWindows);
    let margin = aspires ? ASPIRATION_MARGIN : 2 * INFINITE;
    let alpha = max(expected.score - margin, -INFINITE);
    let beta = min(expected.score + margin, INFINITE);
    let failHighs = 0;
    while (true) {
      const score = searchRoot(this.tree, depth - min(failHighs, MAX_FAIL_HIGH_REDUCTION), alpha, beta);
      if (this.monitor.stopped || (score > alpha && score < beta)) break;
      margin += margin >> 1;
      if (score <= alpha) {
        this.root.failLow();
        beta = (alpha + beta) >> 1;
        alpha = max(score - margin, -INFINITE);
        failHighs = 0;
      } else {
        beta = min(score + margin, INFINITE);
        if (!isDecisive(score) && this.options.use(Option.FailHighReductions)) failHighs++;
      }
    }
    if (!this.monitor.stopped) this.root.endLine(depth);
  }

  private hasReachedGoal(depth: i32, lines: i32): boolean {
    const score = this.root.at(0).score;
    if (depth >= this.monitor.read(Control.DepthLimit)) return true;
    if (this.problem > 0) return lines === 1 && score >= LONGEST_MATE && movesToMate(score) <= this.problem;
    // A mate that was asked for has been disproved, and the best move is wanted as far ahead as that.
    const mateLimit = this.monitor.read(Control.MateLimit);
    if (mateLimit > 0 && depth >= 2 * mateLimit) return true;
    const pliesToMate = MATE - min(abs(score), abs(this.root.at(lines - 1).score));
    const isOnTheClock = this.monitor.read(Control.SoftTime) !== Infinity;
    return depth >= pliesToMate + MATE_CONFIRMATION_PLIES + (isOnTheClock ? 0 : pliesToMate);
  }
}
