import { Board } from "../board/board";
import { fromSquare, Move, toSquare } from "../board/move";
import { MoveList } from "../board/move-list";
import { colorOf, EMPTY, KING, PAWN, Piece, typeOf } from "../board/pieces";
import { index64 } from "../board/squares";
import { abs, clearShorts, makeShorts, min, prefetchShort, setShort, Shorts } from "../platform";
import { Option, Options } from "./options";
import { plies } from "./scores";

/** An entry stays within plus or minus 2 to this power, so that three add up inside 16 bits. */
const LIMIT_BITS: i32 = 13;

const BONUS_PER_PLY: i32 = 150;
const BONUS_OFFSET: i32 = 100;
const MAX_BONUS: i32 = 1200;

const ENTRIES_PER_CACHE_LINE: i32 = 32;

/** Twelve pieces by 64 targets, and one more row for "no move". */
const ARRIVALS_PER_SIDE: i32 = 6 * 64;
const ARRIVALS: i32 = 2 * ARRIVALS_PER_SIDE;
const QUIET_ENTRIES: i32 = 2 * 64 * 64;
const CAPTURE_ENTRIES: i32 = ARRIVALS * KING;
const CONTINUATION_ENTRIES: i32 = (ARRIVALS + 1) * ARRIVALS;

function arrival(piece: Piece, move: Move): i32 {
  return colorOf(piece) * ARRIVALS_PER_SIDE + (typeOf(piece) - PAWN) * 64 + index64(toSquare(move));
}

/** The nearer an entry is to the limit, the less it moves that way, so old lessons fade. */
export function nudge(table: Shorts, index: i32, bonus: i32): void {
  const value: i32 = table[index];
  setShort(table, index, value + bonus - ((value * abs(bonus)) >> LIMIT_BITS));
}

/** How well each move has done so far: by itself, as a capture, and as an answer to the moves before it. */
export class History {
  private readonly board: Board;
  private readonly options: Options;
  private readonly quiets: Shorts = makeShorts(QUIET_ENTRIES);
  private readonly captures: Shorts = makeShorts(CAPTURE_ENTRIES);
  private readonly continuations: Shorts = makeShorts(CONTINUATION_ENTRIES);

  constructor(board: Board, options: Options) {
    this.board = board;
    this.options = options;
  }

  clear(): void {
    clearShorts(this.quiets, QUIET_ENTRIES);
    clearShorts(this.captures, CAPTURE_ENTRIES);
    clearShorts(this.continuations, CONTINUATION_ENTRIES);
  }

  /** A table whose switch is off must score every move zero, though the switch may have been on before. */
  clearUnused(): void {
    if (!this.options.has(Option.History)) clearShorts(this.quiets, QUIET_ENTRIES);
    if (!this.options.has(Option.CaptureHistory)) clearShorts(this.captures, CAPTURE_ENTRIES);
  }

  /** Where the answers to the move made `pliesAgo` (0 for the last) begin in the continuation table. */
  continuationRow(pliesAgo: i32): i32 {
    const state = this.board.stateBefore(pliesAgo);
    return (state.moved === EMPTY ? ARRIVALS : arrival(state.moved, state.move)) * ARRIVALS;
  }

  /** Starts to fetch what `quietScore` will read for the side to move. */
  prefetchQuiets(): void {
    if (!this.options.has(Option.ContinuationHistory)) return;
    const lastRow = this.continuationRow(0);
    const earlierRow = this.continuationRow(1);
    const continuations = this.continuations;
    const first = this.board.sideToMove * ARRIVALS_PER_SIDE;
    for (let column = first; column < first + ARRIVALS_PER_SIDE; column += ENTRIES_PER_CACHE_LINE) {
      prefetchShort(continuations, lastRow + column);
      prefetchShort(continuations, earlierRow + column);
    }
  }

  /** The rows are `continuationRow` 0 and 1, which a caller works out once for many moves. */
  quietScore(move: Move, lastRow: i32, earlierRow: i32): i32 {
    const own: i32 = this.quiets[this.quietIndex(move)];
    if (!this.options.has(Option.ContinuationHistory)) return own;
    const column = this.arrivalOf(move);
    const afterLast: i32 = this.continuations[lastRow + column];
    const afterEarlier: i32 = this.continuations[earlierRow + column];
    return own + afterLast + afterEarlier;
  }

  captureScore(move: Move): i32 {
    return this.captures[this.captureIndex(move)];
  }

  scoreOf(move: Move, isQuiet: boolean): i32 {
    return isQuiet
      ? this.quietScore(move, this.continuationRow(0), this.continuationRow(1))
      : this.captureScore(move);
  }

  /** Rewards the move that caused a cut-off, and marks down those that were tried before it in vain. */
  update(best: Move, failed: MoveList, depth: i32): void {
    const bonus = min(BONUS_PER_PLY * plies(depth) - BONUS_OFFSET, MAX_BONUS);
    this.credit(best, bonus);
    if (!this.options.has(Option.HistoryPenalties)) return;
    // A capture that cuts off says nothing against the quiet moves.
    const bestIsQuiet = this.board.isQuiet(best);
    for (let index = 0; index < failed.count; index++) {
      const move = failed.at(index);
      if (bestIsQuiet || !this.board.isQuiet(move)) this.credit(move, -bonus);
    }
  }

  private credit(move: Move, bonus: i32): void {
    const options = this.options;
    if (!this.board.isQuiet(move)) {
      if (options.has(Option.CaptureHistory)) nudge(this.captures, this.captureIndex(move), bonus);
      // Otherwise some captures are ranked among the quiet moves, and so must be credited like them.
      if (options.has(Option.CaptureHistory) || options.has(Option.SeeOrdering)) return;
    }
    if (options.has(Option.History)) nudge(this.quiets, this.quietIndex(move), bonus);
    if (options.has(Option.ContinuationHistory)) {
      nudge(this.continuations, this.continuationRow(0) + this.arrivalOf(move), bonus);
      nudge(this.continuations, this.continuationRow(1) + this.arrivalOf(move), bonus);
    }
  }

  private arrivalOf(move: Move): i32 {
    return arrival(this.board.pieceOn(fromSquare(move)), move);
  }

  private quietIndex(move: Move): i32 {
    return (this.board.sideToMove * 64 + index64(fromSquare(move))) * 64 + index64(toSquare(move));
  }

  private captureIndex(move: Move): i32 {
    return this.arrivalOf(move) * KING + typeOf(this.board.pieceOn(toSquare(move)));
  }
}
