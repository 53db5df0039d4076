import { Board } from "../board/board";
import { Move, toSquare } from "../board/move";
import { MoveList } from "../board/move-list";
import { KING, typeOf } from "../board/pieces";
import { clamp, clearShorts, divide, makeShorts, min, Shorts, tunable } from "../platform";
import { arrivalOf, ARRIVALS, addBonus } from "./history-entry";
import { Option, Options } from "./options";
import { QuietHistory, Trace } from "./quiet-history";
import { plies } from "./scores";

const BONUS_PER_PLY: i32 = 150;
const BONUS_OFFSET: i32 = 100;
const MAX_BONUS: i32 = 1200;

/** With `HistoryPenalties`, a move gets these percentages of that bonus. */
const REWARD: i32 = tunable("HistoryReward", 183, 40, 400);
const MALUS: i32 = tunable("HistoryPenalty", 166, 40, 400);
const FOR_FAIL_LOW: i32 = tunable("HistoryForFailLow", 126, 0, 300);
const FOR_HASHED_MOVE: i32 = tunable("HistoryForHashedMove", 90, 0, 300);
const FOR_RESEARCH: i32 = tunable("HistoryForResearch", 68, 0, 300);
const FOR_HASH_CUTOFF: i32 = tunable("HistoryForHashCutoff", 117, 0, 300);

/** A late move was not expected to do well, so the malus fades. The failed move with this index gets just `MALUS`. */
const PLAIN_MALUS_AT: i32 = 2;
const MALUS_HALVES_AFTER: i32 = 10;

/** For each centipawn by which a quiet move changes the static score, up to a limit. */
const PER_CENTIPAWN_GAINED: i32 = tunable("HistoryPerCentipawn", 7, 0, 24);
const MOST_CENTIPAWNS_GAINED: i32 = 80;
/** What any move costs, since the opponent is then to move. */
const TEMPO: i32 = tunable("HistoryTempo", 21, 0, 60);

const CAPTURE_ENTRIES: i32 = ARRIVALS * KING;

function bonusFor(depth: i32, percent: i32): i32 {
  return divide(min(BONUS_PER_PLY * plies(depth) - BONUS_OFFSET, MAX_BONUS) * percent, 100);
}

/** How well each move has done so far, and what it earns by each kind of success and failure. */
export class History {
  readonly quiets: QuietHistory;

  private readonly captures: Shorts = makeShorts(CAPTURE_ENTRIES);
  private readonly credited: Trace = new Trace();

  constructor(
    private readonly board: Board,
    private readonly options: Options,
  ) {
    this.quiets = new QuietHistory(board, options);
  }

  clear(): void {
    this.quiets.clearButterfly();
    this.quiets.clearContinuations();
    clearShorts(this.captures, CAPTURE_ENTRIES);
  }

  /** A table whose switch is off must score every move zero, though the switch may have been on before. */
  clearUnused(): void {
    if (!this.options.has(Option.History)) this.quiets.clearButterfly();
    if (!this.options.has(Option.CaptureHistory)) clearShorts(this.captures, CAPTURE_ENTRIES);
    if (!this.options.has(Option.PawnHistory)) this.quiets.clearPawnRows();
  }

  captureScore(move: Move): i32 {
    return this.captures[this.captureIndex(move)];
  }

  /** Leaves a quiet move's places in `trace`, which must have this node's rows. */
  scoreOf(move: Move, isQuiet: boolean, trace: Trace): i32 {
    if (!isQuiet) return this.captureScore(move);
    this.quiets.trace(move, trace);
    return this.quiets.score(trace);
  }

  /** Rewards the move that caused a cut-off, and marks down those that were tried before it in vain. */
  update(best: Move, failed: MoveList, depth: i32): void {
    this.quiets.traceRows(this.credited);
    if (!this.options.has(Option.HistoryPenalties)) return this.credit(best, bonusFor(depth, 100));
    this.credit(best, bonusFor(depth, REWARD));
    const malus = -bonusFor(depth, MALUS);
    // A capture that cuts off says nothing against the quiet moves.
    const bestIsQuiet = this.board.isQuiet(best);
    for (let index = 0; index < failed.count; index++) {
      const move = failed.at(index);
      if (!bestIsQuiet && this.board.isQuiet(move)) continue;
      this.options.count(Option.HistoryPenalties);
      this.credit(move, divide(malus * MALUS_HALVES_AFTER, MALUS_HALVES_AFTER + index - PLAIN_MALUS_AT));
    }
  }

  /** For a quiet move to which every answer failed. */
  rewardFailLow(trace: Trace, depth: i32): void {
    if (this.options.use(Option.FailLowHistory)) this.quiets.credit(trace, bonusFor(depth, FOR_FAIL_LOW));
  }

  /** For the quiet move of a hash record that cuts off. */
  rewardHashCutoff(move: Move, depth: i32): void {
    if (!this.options.use(Option.HashCutoffHistory)) return;
    this.quiets.traceRows(this.credited);
    this.credit(move, bonusFor(depth, FOR_HASHED_MOVE));
  }

  /** For a quiet move whose refutation was in the hash table. */
  penaliseHashCutoff(trace: Trace, depth: i32): void {
    if (this.options.use(Option.HashCutoffHistory))
      this.quiets.creditContinuations(trace, -bonusFor(depth, FOR_HASH_CUTOFF));
  }

  /** For a reduced quiet move that was searched again. */
  judgeResearch(trace: Trace, depth: i32, hasHeld: boolean): void {
    if (!this.options.use(Option.ResearchHistory)) return;
    const bonus = bonusFor(depth, FOR_RESEARCH);
    this.quiets.creditContinuations(trace, hasHeld ? bonus : -bonus);
  }

  /** For a quiet move that raised its side's static score by `gain`. */
  judgeGain(trace: Trace, gain: i32): void {
    if (!this.options.use(Option.StaticHistory)) return;
    const counted = clamp(gain + TEMPO, -MOST_CENTIPAWNS_GAINED, MOST_CENTIPAWNS_GAINED);
    this.quiets.creditButterfly(trace, PER_CENTIPAWN_GAINED * counted);
  }

  private credit(move: Move, bonus: i32): void {
    const options = this.options;
    if (!this.board.isQuiet(move)) {
      if (options.use(Option.CaptureHistory)) addBonus(this.captures, this.captureIndex(move), bonus);
      // Otherwise some captures are ranked among the quiet moves, and so must be credited like them.
      if (options.has(Option.CaptureHistory) || options.has(Option.SeeOrdering)) return;
    }
    this.quiets.trace(move, this.credited);
    this.quiets.credit(this.credited, bonus);
  }

  private captureIndex(move: Move): i32 {
    return arrivalOf(this.board, move) * KING + typeOf(this.board.pieceOn(toSquare(move)));
  }
}
