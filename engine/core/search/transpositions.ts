import { Board } from "../board/board";
import { Move, NO_MOVE } from "../board/move";
import { Bound, HashTable } from "../hash/table";
import { Frame } from "./frame";
import { isMateScore } from "./scores";

/** Past this the fifty-move rule is in sight, and a score from another path may not hold on this one. */
const MAX_TRUSTED_HALFMOVES: i32 = 90;

/**
 * The search counts a mate from the root, but a record may be read at another ply or in another game,
 * so it counts from its own position. This is the one place that converts between the two.
 */
function shiftMate(score: i32, plies: i32): i32 {
  if (!isMateScore(score)) return score;
  return score > 0 ? score + plies : score - plies;
}

export function boundFor(score: i32, alpha: i32, beta: i32): Bound {
  return score >= beta ? Bound.Lower : score > alpha ? Bound.Exact : Bound.Upper;
}

/** The search's dealings with the hash table, for every kind of node. */
export class Transpositions {
  private readonly board: Board;
  private readonly table: HashTable;

  constructor(board: Board, table: HashTable) {
    this.board = board;
    this.table = table;
  }

  /** For the position just reached, whose probe would else wait for main memory. */
  prefetch(): void {
    this.table.prefetch(this.board.state.keyLow);
  }

  /** Fills `frame.entry`. */
  probe(frame: Frame): void {
    const state = this.board.state;
    const entry = frame.entry;
    this.table.probe(state.keyLow, state.keyHigh, entry);
    if (entry.bound !== Bound.None) entry.score = shiftMate(entry.score, -frame.ply);
  }

  /**
   * Whether the hashed score makes searching the node unnecessary. A score inside the window never does:
   * the node may join the principal variation, whose line would then end here.
   */
  cutsOff(frame: Frame, depth: i32, alpha: i32, beta: i32): boolean {
    const entry = frame.entry;
    const needed = boundFor(entry.score, alpha, beta);
    return (
      needed !== Bound.Exact &&
      (entry.bound & needed) !== 0 &&
      entry.depth >= depth &&
      this.board.state.halfmoveClock <= MAX_TRUSTED_HALFMOVES
    );
  }

  /** A node that found no best move keeps the one that it had. */
  store(frame: Frame, bestMove: Move, score: i32, depth: i32, bound: Bound): void {
    const state = this.board.state;
    const move = bestMove === NO_MOVE ? frame.entry.move : bestMove;
    this.table.store(state.keyLow, state.keyHigh, move, shiftMate(score, frame.ply), depth, bound);
  }
}
