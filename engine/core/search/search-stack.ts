import { Board } from "../board/board";
import { FIFTY_MOVE_PLIES, isDeadMaterial, isRepetition } from "../board/draws";
import { Move, NO_MOVE, NULL_MOVE } from "../board/move";
import { generateLegalMoves } from "../board/move-generation";
import { MoveList } from "../board/move-list";
import { List, makeList } from "../platform";
import { Frame } from "./frame";
import { History } from "./history";
import { Monitor } from "./monitor";
import { MovePicker } from "./move-picker";
import { Options } from "./options";
import { MAX_PLY } from "./scores";
import { Variation } from "./variation";

/** The way from the root to the node being searched: a frame for each ply, and the moves between them. */
export class SearchStack {
  /** The line that this iteration tries first. */
  readonly previousPv: Variation = new Variation();

  private readonly board: Board;
  private readonly monitor: Monitor;
  private readonly frames: List<Frame> = makeList<Frame>(MAX_PLY + 1);
  private readonly escapes: MoveList = new MoveList();

  constructor(board: Board, options: Options, history: History, monitor: Monitor) {
    this.board = board;
    this.monitor = monitor;
    for (let ply = 0; ply <= MAX_PLY; ply++)
      this.frames[ply] = new Frame(ply, new MovePicker(board, options, history));
  }

  at(ply: i32): Frame {
    return this.frames[ply];
  }

  /** No search may depend on the one before. */
  clearCutoffs(): void {
    for (let ply = 0; ply <= MAX_PLY; ply++) this.frames[ply].cutoffs = 0;
  }

  /** Makes a legal move or the null move, and returns the frame of the position that it leads to. */
  play(frame: Frame, move: Move): Frame {
    if (move === NULL_MOVE) this.board.makeNullMove();
    else this.board.makeMove(move);
    const child = this.frames[frame.ply + 1];
    child.evalOnePlyAgo = frame.staticEval;
    child.evalTwoPliesAgo = frame.evalOnePlyAgo;
    child.pvMove = move === frame.pvMove ? this.previousPv.at(child.ply) : NO_MOVE;
    child.researched = frame.researched;
    child.doubleExtensions = frame.doubleExtensions;
    this.monitor.countNode(child.ply);
    return child;
  }

  /** Mate on the hundredth ply still counts. */
  isDrawn(frame: Frame): boolean {
    const board = this.board;
    if (board.state.halfmoveClock >= FIFTY_MOVE_PLIES) {
      generateLegalMoves(board, this.escapes);
      return this.escapes.count > 0 || !board.inCheck();
    }
    // Material only dies by a capture or a promotion, but the root may be dead already.
    const mayBeDead = board.state.halfmoveClock === 0 || frame.ply === 1;
    return isRepetition(board, frame.ply) || (mayBeDead && isDeadMaterial(board));
  }
}
