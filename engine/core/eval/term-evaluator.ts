import { Board } from "../board/board";
import { BISHOP, BLACK, Color, KNIGHT, QUEEN, ROOK, WHITE } from "../board/pieces";
import { CAN_TRACE, clamp, countBits, divide, Ints, makeInts, min, multiply, ratio } from "../platform";
import { Evaluator, MAX_EVALUATION } from "./evaluator";
import { PawnStructure } from "./pawn-structure";
import { NOT_CACHED, ScoreCache } from "./score-cache";
import { endgameOf, makePair, openingOf, ScorePair } from "./score-pair";
import { Term, TermTable } from "./term-table";
import { Trace } from "./trace";

const CACHED_SCORES: i32 = 1 << 15;

/** The phase with all the pieces on the board; it is 0 with none. */
export const FULL_PHASE: i32 = 24;

/** The scale that leaves a score as it is. */
export const FULL_SCALE: i32 = 128;

/** A queen counts 4, a rook 2 and a minor piece 1. */
export function materialPhase(board: Board): i32 {
  const minors = countBits(board.slotsOfType(KNIGHT) | board.slotsOfType(BISHOP));
  const majors = 2 * countBits(board.slotsOfType(ROOK)) + 4 * countBits(board.slotsOfType(QUEEN));
  return min(minors + majors, FULL_PHASE);
}

/** Negates a score if `color` is Black: it turns White's view into that side's, and back. */
export function forSide(color: Color, score: i32): i32 {
  return ((score ^ -color) + color) | 0;
}

/** An evaluator whose score is a sum of declared terms, each counted for one side by `add`. */
export abstract class TermEvaluator extends Evaluator {
  readonly terms: TermTable;
  /** Describes the position once `addPawnStructure` has been called. */
  readonly pawns: PawnStructure = new PawnStructure();

  /** `scoreTerms` may set these two. Each evaluation starts with both full. */
  protected phase: i32 = FULL_PHASE;
  protected scale: i32 = FULL_SCALE;
  /** While this is set, nothing may come from a cache of scores, since it would not be counted. */
  protected isTracing: boolean = false;

  /** Whole scores are cached unless an evaluator clears this. */
  protected dependsOnPositionAlone: boolean = true;

  private readonly scores: ScoreCache = new ScoreCache(CACHED_SCORES);
  private readonly cells: Ints;
  private readonly lastTrace: Trace;
  /** White's terms less Black's. */
  private total: ScorePair = 0;

  constructor(board: Board, terms: TermTable) {
    super(board);
    this.terms = terms;
    this.cells = makeInts(terms.cellCount);
    this.lastTrace = new Trace(terms);
    for (let index = 0; index < terms.weightCount; index++) this.store(index, terms.defaultWeight(index));
  }

  /** Adds every term of the position. */
  protected abstract scoreTerms(): void;

  /** Adds the terms of one side that depend on nothing but the pawns, so that their sum can be cached. */
  protected scorePawns(_us: Color): void {}

  evaluate(): i32 {
    if (!this.dependsOnPositionAlone) return this.evaluateAfresh();
    const state = this.board.state;
    let score = this.scores.probe(state);
    if (score === NOT_CACHED) {
      score = this.evaluateAfresh();
      this.scores.store(state, score);
    }
    return score;
  }

  private evaluateAfresh(): i32 {
    this.total = 0;
    this.phase = FULL_PHASE;
    this.scale = FULL_SCALE;
    this.scoreTerms();
    const score = divide(this.balance() * this.scale, FULL_SCALE);
    return forSide(this.board.sideToMove, clamp(score, 1 - MAX_EVALUATION, MAX_EVALUATION - 1));
  }

  /** Evaluates the position and tells what was counted. The next call overwrites the result. */
  trace(): Trace {
    const trace = this.lastTrace;
    trace.clear();
    this.isTracing = true;
    trace.score = forSide(this.board.sideToMove, this.evaluateAfresh());
    this.isTracing = false;
    trace.phase = ratio(this.phase, FULL_PHASE);
    trace.scale = ratio(this.scale, FULL_SCALE);
    return trace;
  }

  /** By its index in the flat list of `terms`. */
  weight(index: i32): i32 {
    const term = this.terms.ownerOf(index);
    const pair = this.cells[term.cellOf(index)];
    return term.countsInOpening(index) ? openingOf(pair) : endgameOf(pair);
  }

  setWeight(index: i32, value: i32): void {
    this.store(index, value);
    this.pawns.empty();
    this.scores.clear();
  }

  add(us: Color, term: Term, count: i32 = 1): void {
    const points = multiply(this.cells[term], count);
    this.total = (this.total + forSide(us, points)) | 0;
    if (CAN_TRACE && this.isTracing) this.lastTrace.record(us, term, count, points);
  }

  /** Adds a term `numerator` / `denominator` times, rounded toward zero. */
  addFraction(us: Color, term: Term, numerator: i32, denominator: i32): void {
    const pair = this.cells[term];
    const points = makePair(
      divide(openingOf(pair) * numerator, denominator),
      divide(endgameOf(pair) * numerator, denominator),
    );
    this.total = (this.total + forSide(us, points)) | 0;
    if (CAN_TRACE && this.isTracing) this.lastTrace.record(us, term, ratio(numerator, denominator), points);
  }

  /** The weights of one cell. For a term that is not paired, both halves are the same. */
  protected valueOfCell(term: Term): ScorePair {
    return this.cells[term];
  }

  /** The terms added so far, blended by the phase, from White's side. */
  protected balance(): i32 {
    const blended = openingOf(this.total) * this.phase + endgameOf(this.total) * (FULL_PHASE - this.phase);
    return divide(blended, FULL_PHASE);
  }

  /** Brings `pawns` up to date and adds both sides' `scorePawns`, from the cache if it can. */
  protected addPawnStructure(): void {
    const pawns = this.pawns;
    if (pawns.load(this.board) && !(CAN_TRACE && this.isTracing)) {
      this.total = (this.total + pawns.cachedScore()) | 0;
      return;
    }
    const before = this.total;
    this.scorePawns(WHITE);
    this.scorePawns(BLACK);
    pawns.cacheScore((this.total - before) | 0);
  }

  private store(index: i32, value: i32): void {
    const term = this.terms.ownerOf(index);
    const cell = term.cellOf(index);
    this.cells[cell] = makePair(
      term.countsInOpening(index) ? value : openingOf(this.cells[cell]),
      term.countsInEndgame(index) ? value : endgameOf(this.cells[cell]),
    );
  }
}
