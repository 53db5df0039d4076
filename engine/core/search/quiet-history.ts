import { Board } from "../board/board";
import { fromSquare, Move, toSquare } from "../board/move";
import { EMPTY } from "../board/pieces";
import { index64 } from "../board/squares";
import { clamp, clearShorts, makeShorts, prefetchShort, Shorts, tunable } from "../platform";
import { bitAt, NO_SQUARES, SquareSet } from "../platform/square-set";
import { arrival, arrivalOf, ARRIVALS, ARRIVALS_PER_SIDE, nudge } from "./history-entry";
import { MoveQueue } from "./move-queue";
import { Option, Options } from "./options";
import { Threats } from "./threats";

/** In 64ths of the other tables' weight. */
const PAWN_WEIGHT: i32 = tunable("HistoryOfPawns", 30, 0, 96);
const DISTANT_WEIGHT: i32 = tunable("HistoryOfDistantMove", 21, 0, 96);
const WEIGHT_BITS: i32 = 6;

/** A move's rank has 16 bits. */
const MOST_SCORE: i32 = 0x7fff;

const ENTRIES_PER_CACHE_LINE: i32 = 32;

/** By side, the move's two squares, and whether each is threatened. */
const OWN_ENTRIES: i32 = 2 * 64 * 64 * 4;

/** A row for each earlier move's arrival, one for "no move", and these for pawn structures. */
const PAWN_ROWS: i32 = 256;
const CONTINUATION_ENTRIES: i32 = (ARRIVALS + 1 + PAWN_ROWS) * ARRIVALS;

/** Where the tables keep one quiet move, so that it can be judged from the position that it leads to. */
export class Trace {
  own: i32 = 0;
  column: i32 = 0;
  lastRow: i32 = 0;
  earlierRow: i32 = 0;
  distantRow: i32 = 0;
  pawnRow: i32 = 0;
}

/** How well each quiet move has done: by itself, after the moves of one, two and four plies ago, and among these pawns. */
export class QuietHistory {
  private readonly threats: Threats;
  private readonly rows: Trace = new Trace();
  private readonly own: Shorts = makeShorts(OWN_ENTRIES);
  private readonly continuations: Shorts = makeShorts(CONTINUATION_ENTRIES);

  constructor(
    private readonly board: Board,
    private readonly options: Options,
  ) {
    this.threats = new Threats(board);
  }

  clearOwn(): void {
    clearShorts(this.own, OWN_ENTRIES);
  }

  clearContinuations(): void {
    clearShorts(this.continuations, CONTINUATION_ENTRIES);
  }

  /** Starts to fetch most of what `rank` will read. */
  prefetch(): void {
    if (!this.options.has(Option.ContinuationHistory)) return;
    const lastRow = this.rowAfter(0);
    const earlierRow = this.rowAfter(1);
    const continuations = this.continuations;
    const first = this.board.sideToMove * ARRIVALS_PER_SIDE;
    for (let column = first; column < first + ARRIVALS_PER_SIDE; column += ENTRIES_PER_CACHE_LINE) {
      prefetchShort(continuations, lastRow + column);
      prefetchShort(continuations, earlierRow + column);
    }
  }

  /** Gives the moves from `first` on their scores. */
  rank(moves: MoveQueue, first: i32): void {
    const rows = this.rows;
    const threats = this.threatened();
    this.traceRows(rows);
    for (let index = first; index < moves.count; index++) {
      const move = moves.at(index);
      moves.rank(index, this.scoreAt(this.ownIndex(move, threats), arrivalOf(this.board, move), rows));
    }
  }

  trace(move: Move, trace: Trace): void {
    trace.own = this.ownIndex(move, this.threatened());
    trace.column = arrivalOf(this.board, move);
    this.traceRows(trace);
  }

  score(trace: Trace): i32 {
    return this.scoreAt(trace.own, trace.column, trace);
  }

  credit(trace: Trace, bonus: i32): void {
    this.creditOwn(trace, bonus);
    this.creditContinuations(trace, bonus);
  }

  creditOwn(trace: Trace, bonus: i32): void {
    if (this.options.has(Option.History)) nudge(this.own, trace.own, bonus);
  }

  creditContinuations(trace: Trace, bonus: i32): void {
    if (!this.options.has(Option.ContinuationHistory)) return;
    nudge(this.continuations, trace.lastRow + trace.column, bonus);
    nudge(this.continuations, trace.earlierRow + trace.column, bonus);
    nudge(this.continuations, trace.distantRow + trace.column, bonus);
    nudge(this.continuations, trace.pawnRow + trace.column, bonus);
  }

  private scoreAt(ownIndex: i32, column: i32, rows: Trace): i32 {
    const own: i32 = this.own[ownIndex];
    if (!this.options.has(Option.ContinuationHistory)) return own;
    const continuations = this.continuations;
    const afterLast: i32 = continuations[rows.lastRow + column];
    const afterEarlier: i32 = continuations[rows.earlierRow + column];
    const afterDistant: i32 = continuations[rows.distantRow + column];
    const withPawns: i32 = continuations[rows.pawnRow + column];
    const lesser = (DISTANT_WEIGHT * afterDistant + PAWN_WEIGHT * withPawns) >> WEIGHT_BITS;
    return clamp(own + afterLast + afterEarlier + lesser, -MOST_SCORE, MOST_SCORE);
  }

  private traceRows(trace: Trace): void {
    trace.lastRow = this.rowAfter(0);
    trace.earlierRow = this.rowAfter(1);
    trace.distantRow = this.rowAfter(3);
    trace.pawnRow = (ARRIVALS + 1 + (this.board.state.pawnKeyLow & (PAWN_ROWS - 1))) * ARRIVALS;
  }

  /** Where the answers to the move made `pliesAgo` (0 for the last) begin. */
  private rowAfter(pliesAgo: i32): i32 {
    const state = this.board.stateBefore(pliesAgo);
    return (state.moved === EMPTY ? ARRIVALS : arrival(state.moved, state.move)) * ARRIVALS;
  }

  private threatened(): SquareSet {
    return this.options.has(Option.ContinuationHistory) ? this.threats.squares() : NO_SQUARES;
  }

  private ownIndex(move: Move, threats: SquareSet): i32 {
    const from = index64(fromSquare(move));
    const to = index64(toSquare(move));
    return (
      ((this.board.sideToMove * 64 + from) * 64 + to) * 4 + 2 * bitAt(threats, from) + bitAt(threats, to)
    );
  }
}
