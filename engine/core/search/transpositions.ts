import { Board } from "../board/board";
import { Move, NO_MOVE } from "../board/move";
import { Bound, HashTable } from "../hash/table";
import { CAN_PREFETCH_FAR } from "../platform";
import { Counter, Counters } from "./counters";
import { Frame } from "./frame";
import { isDecisive } from "./scores";

/** Past this the fifty-move rule is in sight, and a score from another path may not hold on this one. */
export const MAX_TRUSTED_HALFMOVES: i32 = 90;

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

/** The search's dealings with the hash table, for every kind of node. */
export class Transpositions {
  constructor(
    private readonly board: Board,
    private readonly table: HashTable,
    private readonly counters: Counters,
  ) {}

  /** Main memory takes longer to answer than a move takes to make, so this is best called well before. */
  prefetchAfter(move: Move): void {
    if (CAN_PREFETCH_FAR) this.table.prefetch(this.board.likelyKeyAfter(move));
  }

  /** Fills `frame.entry`, which from then on remembers if the node is on the principal variation. */
  probe(frame: Frame, isPv: boolean): void {
    const state = this.board.state;
    const entry = frame.entry;
    this.table.probe(state.keyLow, state.keyHigh, entry);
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
    const cutsOff =
      needed !== Bound.Exact &&
      (entry.bound & needed) !== 0 &&
      entry.depth >= depth &&
      this.board.state.halfmoveClock <= MAX_TRUSTED_HALFMOVES;
    if (cutsOff) this.counters.add(Counter.HashCutoffs);
    return cutsOff;
  }

  /** A node that found no best move keeps the one that it had. */
  store(frame: Frame, bestMove: Move, score: i32, depth: i32, bound: Bound): void {
    const state = this.board.state;
    const move = bestMove === NO_MOVE ? frame.entry.move : bestMove;
    this.table.store(
      state.keyLow,
      state.keyHigh,
      move,
      shiftWin(score, frame.ply),
      depth,
      bound,
      frame.entry.wasPv,
    );
  }
}
