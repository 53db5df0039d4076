import { Board } from "../board/board";

/** No static score reaches this, so none can be mistaken for a mate. */
export const MAX_EVALUATION: i32 = 20000;

/**
 * What the search needs from an evaluator. Scores are for the side to move, in centipawns on one scale
 * for all evaluators. The board calls nobody: an evaluator that updates reads the board's states when it is
 * asked.
 */
export abstract class Evaluator {
  readonly board: Board;

  constructor(board: Board) {
    this.board = board;
  }

  abstract evaluate(): i32;

  /** A hint that a position with this low half of its key is about to be evaluated. */
  prefetch(_keyLow: i32): void {}

  /** The balance of material alone, which lazy evaluation takes in place of the whole score. */
  abstract material(): i32;

  /**
   * Called with the board at the root, before each search. If scores depend on the root, this tells the
   * kinds of root apart, and the hash table keeps their records apart.
   */
  startSearch(): i32 {
    return 0;
  }

  /** Whether the moves at the root should first be tried in the order of this evaluator's scores. */
  ordersRootMoves(): boolean {
    return false;
  }

  /** How wide the search's pruning margins should be for this evaluator's scores, in percent. */
  marginPercent(): i32 {
    return 100;
  }
}
