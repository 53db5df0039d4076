import { Board } from "../board/board";
import { FIFTY_MOVE_PLIES } from "../board/draws";
import { Move, NO_MOVE } from "../board/move";
import { Bound, HashTable } from "../hash/table";
import { CAN_PREFETCH_FAR, max, min, multiply } from "../platform";
import { Counter, Counters } from "./counters";
import { Frame } from "./frame";
import { Option, Options } from "./options";
import { PathDraws } from "./path-draws";
import { isDecisive, plies, pliesToWin } from "./scores";

/** However shallow a node is, the fifty-move rule is in sight from this many plies away. */
const CLOCK_SIGHT_PLIES: i32 = 9;

/** An odd number whose multiples differ in all their bits. */
const CLOCK_SCRAMBLER: i32 = 0x2545f491;

/**
 * The search counts a forced win from the root, but a record may be read at another ply or in another game,
 * so it counts from its own position. This is the one place that converts between the two.
 */
function shiftWin(score: i32, plies: i32): i32 {
  if (!isDecisive(score)) return score;
  return score > 0 ? score + plies : score - plies;
}

export function boundFor(score: i32, alpha: i32, beta: i32): Bound {
  return score >= beta ? Bound.Lower : score > alpha ? Bound.Exact : Bound.Upper;
}

/**
 * The search's dealings with the hash table, for every kind of node. A score that holds only on some paths is
 * filed under a key of its own, where no other path finds it: the key takes in the game's repeated positions while
 * they can come again, and the halfmove clock if the fifty-move rule bore on the score.
 */
export class Transpositions {
  /** Below this, the search has filed nothing under its clock, so nothing is looked for there. */
  private leastFiledClock: i32 = FIFTY_MOVE_PLIES;

  constructor(
    private readonly board: Board,
    private readonly table: HashTable,
    private readonly options: Options,
    private readonly draws: PathDraws,
    private readonly counters: Counters,
  ) {}

  startSearch(): void {
    this.leastFiledClock = FIFTY_MOVE_PLIES;
  }

  /** Main memory takes longer to answer than a move takes to make, so this is best called well before. */
  prefetchAfter(move: Move): void {
    if (CAN_PREFETCH_FAR) this.table.prefetch(this.board.likelyKeyAfter(move));
  }

  /** Fills `frame.entry`, which from then on remembers if the node is on the principal variation. */
  probe(frame: Frame, depth: i32, isPv: boolean): void {
    const clock = this.board.state.halfmoveClock;
    const entry = frame.entry;
    if (clock >= this.leastFiledClock && this.find(frame, this.clockKey())) this.draws.bindToClock(frame.ply);
    else {
      const winPlies = this.find(frame, 0) && isDecisive(entry.score) ? pliesToWin(entry.score) : 0;
      if (clock + max(max(plies(depth), CLOCK_SIGHT_PLIES), winPlies) >= FIFTY_MOVE_PLIES) {
        // The record knows nothing of the limit ahead, so only its move is of use.
        entry.bound = Bound.None;
        this.draws.bindToClock(frame.ply);
      }
    }
    if (isPv) entry.wasPv = true;
    if (this.table.isOn()) this.counters.add(Counter.HashProbes);
    if (entry.bound === Bound.None) return;
    this.counters.add(Counter.HashHits);
    entry.score = shiftWin(entry.score, -frame.ply);
  }

  /**
   * Whether the hashed score makes searching the node unnecessary. A score inside the window never does:
   * the node may join the principal variation, whose line would then end here.
   */
  cutsOff(frame: Frame, depth: i32, alpha: i32, beta: i32): boolean {
    const entry = frame.entry;
    const needed = boundFor(entry.score, alpha, beta);
    const cutsOff = needed !== Bound.Exact && (entry.bound & needed) !== 0 && entry.depth >= depth;
    return cutsOff && this.options.permit(Option.Hash, NO_MOVE, entry.score, entry.depth);
  }

  /** A node that found no best move keeps the one that it had. */
  store(frame: Frame, bestMove: Move, score: i32, depth: i32, bound: Bound): void {
    const state = this.board.state;
    const move = bestMove === NO_MOVE ? frame.entry.move : bestMove;
    let clockKey = 0;
    if (this.draws.isBoundToClock(frame.ply)) {
      clockKey = this.clockKey();
      this.leastFiledClock = min(this.leastFiledClock, state.halfmoveClock);
    }
    this.table.store(
      state.keyLow ^ clockKey,
      state.keyHigh ^ clockKey ^ this.draws.historyKey(frame.ply),
      move,
      shiftWin(score, frame.ply),
      depth,
      bound,
      frame.entry.wasPv,
    );
  }

  private find(frame: Frame, clockKey: i32): boolean {
    const state = this.board.state;
    const keyHigh = state.keyHigh ^ clockKey ^ this.draws.historyKey(frame.ply);
    this.table.probe(state.keyLow ^ clockKey, keyHigh, frame.entry);
    return frame.entry.bound !== Bound.None;
  }

  private clockKey(): i32 {
    return multiply(this.board.state.halfmoveClock + 1, CLOCK_SCRAMBLER);
  }
}
