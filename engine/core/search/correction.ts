import { Board } from "../board/board";
import { clamp, clearShorts, makeShorts, Shorts, tunable } from "../platform";
import { nudge } from "./history";
import { plies } from "./scores";

const KEY_BITS: i32 = 14;

/** One table each for the pawns, White's other men and Black's, for either side to move. */
const TABLES: i32 = 3;
const ENTRIES: i32 = (TABLES * 2) << KEY_BITS;

/** The three entries' sum is shifted down by this to give centipawns. */
const SCALE_BITS: i32 = 7;
const MAX_LESSON: i32 = tunable("CorrectionLimit", 2048, 500, 4000);

/** Learns during a game by how much the evaluator misjudges positions that share pawns or pieces. */
export class CorrectionHistory {
  private readonly board: Board;
  private readonly errors: Shorts = makeShorts(ENTRIES);

  constructor(board: Board) {
    this.board = board;
  }

  clear(): void {
    clearShorts(this.errors, ENTRIES);
  }

  correction(): i32 {
    const state = this.board.state;
    const pawns: i32 = this.errors[this.indexOf(0, state.pawnKeyLow)];
    const white: i32 = this.errors[this.indexOf(1, state.whitePiecesKey)];
    const black: i32 = this.errors[this.indexOf(2, state.blackPiecesKey)];
    return (pawns + white + black) >> SCALE_BITS;
  }

  /** `error` is the search's score less the static evaluation. A deeper search is believed more. */
  update(error: i32, depth: i32): void {
    const state = this.board.state;
    const lesson = clamp(error * plies(depth), -MAX_LESSON, MAX_LESSON);
    nudge(this.errors, this.indexOf(0, state.pawnKeyLow), lesson);
    nudge(this.errors, this.indexOf(1, state.whitePiecesKey), lesson);
    nudge(this.errors, this.indexOf(2, state.blackPiecesKey), lesson);
  }

  private indexOf(table: i32, key: i32): i32 {
    return (((table << KEY_BITS) | (key & ((1 << KEY_BITS) - 1))) << 1) | this.board.sideToMove;
  }
}
