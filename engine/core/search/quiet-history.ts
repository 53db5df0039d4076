import { Board } from "../board/board";
import { fromSquare, Move, toSquare } from "../board/move";
import { EMPTY } from "../board/pieces";
import { index64 } from "../board/squares";
import {
  CAN_PREFETCH_FAR,
  clamp,
  clearShorts,
  makeShorts,
  prefetchShort,
  Shorts,
  tunable,
} from "../platform";
import { bitAt, NO_SQUARES, SquareSet } from "../platform/square-set";
import { arrival, arrivalOf, ARRIVALS, ARRIVALS_PER_SIDE, addBonus } from "./history-entry";
import { MoveQueue } from "./move-queue";
import { Option, Options } from "./options";
import { Threats } from "./threats";

/** In 64ths of the other tables' weight. */
const PAWN_WEIGHT: i32 = tunable("HistoryOfPawns", 29, 0, 96);
const DISTANT_WEIGHT: i32 = tunable("HistoryOfDistantMove", 19, 0, 96);
const WEIGHT_BITS: i32 = 6;

/** A move's rank has 16 bits. */
const MOST_SCORE: i32 = 0x7fff;

const ENTRIES_PER_CACHE_LINE: i32 = 32;

const UNTHREATENED_ENTRIES: i32 = 2 * 64 * 64;
/**
 * By whether each of the move's two squares is threatened (threat history), and then by side and by those squares.
 * In that order, a man's moves share cache lines.
 */
const BUTTERFLY_ENTRIES: i32 = 4 * UNTHREATENED_ENTRIES;

/** These rows are the pawn history's. Then come a row for each earlier move's arrival, and one for "no move". */
const PAWN_ROWS: i32 = 256;
const CONTINUATION_ENTRIES: i32 = (ARRIVALS + 1 + PAWN_ROWS) * ARRIVALS;

/** Where the tables keep one quiet move, so that it can be judged from the position that it leads to. */
export class Trace {
  butterfly: i32 = 0;
  column: i32 = 0;
  /** Whether both of its squares are known not to be attacked. */
  isSafe: boolean = false;
  /** These are the same for all of a node's moves. */
  lastRow: i32 = 0;
  earlierRow: i32 = 0;
  distantRow: i32 = 0;
  pawnRow: i32 = 0;
}

/**
 * How well each quiet move has done: by its two squares (the butterfly history), after the moves of one, two and four
 * plies ago (continuation history), and among these pawns (pawn history).
 */
export class QuietHistory {
  private readonly threats: Threats;
  private readonly rows: Trace = new Trace();
  private readonly butterfly: Shorts = makeShorts(BUTTERFLY_ENTRIES);
  private readonly continuations: Shorts = makeShorts(CONTINUATION_ENTRIES);

  constructor(
    private readonly board: Board,
    private readonly options: Options,
  ) {
    this.threats = new Threats(board);
  }

  clearButterfly(): void {
    clearShorts(this.butterfly, BUTTERFLY_ENTRIES);
  }

  clearContinuations(): void {
    clearShorts(this.continuations, CONTINUATION_ENTRIES);
  }

  clearPawnRows(): void {
    clearShorts(this.continuations, PAWN_ROWS * ARRIVALS);
  }

  /** Starts to fetch most of what `rank` will read. */
  prefetch(): void {
    if (!this.options.has(Option.ContinuationHistory)) return;
    const rows = this.rows;
    this.traceRows(rows);
    this.prefetchRow(rows.lastRow);
    this.prefetchRow(rows.earlierRow);
    if (!CAN_PREFETCH_FAR) return;
    this.prefetchRow(rows.distantRow);
    this.prefetchRow(rows.pawnRow);
  }

  /** Gives the moves from `first` on their scores. */
  rank(moves: MoveQueue, first: i32): void {
    const rows = this.rows;
    const threats = this.threatened();
    this.options.use(Option.ThreatHistory);
    this.traceRows(rows);
    for (let index = first; index < moves.count; index++) {
      const move = moves.at(index);
      moves.rank(index, this.scoreAt(this.butterflyIndex(move, threats), arrivalOf(this.board, move), rows));
    }
  }

  /** Comes after `traceRows`. */
  trace(move: Move, trace: Trace): void {
    const butterfly = this.butterflyIndex(move, this.threatened());
    trace.butterfly = butterfly;
    trace.column = arrivalOf(this.board, move);
    trace.isSafe = butterfly < UNTHREATENED_ENTRIES && this.options.has(Option.ThreatHistory);
  }

  score(trace: Trace): i32 {
    return this.scoreAt(trace.butterfly, trace.column, trace);
  }

  credit(trace: Trace, bonus: i32): void {
    this.creditButterfly(trace, bonus);
    this.creditContinuations(trace, bonus);
  }

  creditButterfly(trace: Trace, bonus: i32): void {
    if (this.options.use(Option.History)) addBonus(this.butterfly, trace.butterfly, bonus);
  }

  creditContinuations(trace: Trace, bonus: i32): void {
    if (!this.options.use(Option.ContinuationHistory)) return;
    addBonus(this.continuations, trace.lastRow + trace.column, bonus);
    addBonus(this.continuations, trace.earlierRow + trace.column, bonus);
    addBonus(this.continuations, trace.distantRow + trace.column, bonus);
    if (this.options.use(Option.PawnHistory))
      addBonus(this.continuations, trace.pawnRow + trace.column, bonus);
  }

  private prefetchRow(row: i32): void {
    const continuations = this.continuations;
    const first = row + this.board.sideToMove * ARRIVALS_PER_SIDE;
    for (let at = first; at < first + ARRIVALS_PER_SIDE; at += ENTRIES_PER_CACHE_LINE)
      prefetchShort(continuations, at);
  }

  private scoreAt(butterflyIndex: i32, column: i32, rows: Trace): i32 {
    const butterfly: i32 = this.butterfly[butterflyIndex];
    if (!this.options.has(Option.ContinuationHistory)) return butterfly;
    const continuations = this.continuations;
    const afterLast: i32 = continuations[rows.lastRow + column];
    const afterEarlier: i32 = continuations[rows.earlierRow + column];
    const afterDistant: i32 = continuations[rows.distantRow + column];
    const withPawns: i32 = continuations[rows.pawnRow + column];
    const lesser = (DISTANT_WEIGHT * afterDistant + PAWN_WEIGHT * withPawns) >> WEIGHT_BITS;
    return clamp(butterfly + afterLast + afterEarlier + lesser, -MOST_SCORE, MOST_SCORE);
  }

  traceRows(trace: Trace): void {
    trace.lastRow = this.rowAfter(0);
    trace.earlierRow = this.rowAfter(1);
    trace.distantRow = this.rowAfter(3);
    trace.pawnRow = (this.board.state.pawnKeyLow & (PAWN_ROWS - 1)) * ARRIVALS;
  }

  /** Where the answers to the move made `pliesAgo` (0 for the last) begin. */
  private rowAfter(pliesAgo: i32): i32 {
    const state = this.board.stateBefore(pliesAgo);
    return (PAWN_ROWS + (state.moved === EMPTY ? ARRIVALS : arrival(state.moved, state.move))) * ARRIVALS;
  }

  private threatened(): SquareSet {
    return this.options.has(Option.ThreatHistory) ? this.threats.squares() : NO_SQUARES;
  }

  private butterflyIndex(move: Move, threats: SquareSet): i32 {
    const from = index64(fromSquare(move));
    const to = index64(toSquare(move));
    const threat = 2 * bitAt(threats, from) + bitAt(threats, to);
    return threat * UNTHREATENED_ENTRIES + (this.board.sideToMove * 64 + from) * 64 + to;
  }
}
