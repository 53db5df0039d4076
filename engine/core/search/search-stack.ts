import { Board } from "../board/board";
import { Move, NO_MOVE, NULL_MOVE } from "../board/move";
import { Evaluator } from "../eval/evaluator";
import { CAN_PREFETCH_FAR, List, makeList } from "../platform";
import { Frame } from "./frame";
import { History } from "./history";
import { Monitor } from "./monitor";
import { MovePicker } from "./move-picker";
import { Options } from "./options";
import { PathDraws } from "./path-draws";
import { MAX_PLY } from "./scores";
import { Variation } from "./variation";

/** The way from the root to the node being searched: a frame for each ply, and the moves between them. */
export class SearchStack {
  /** The line that this iteration tries first. */
  readonly previousPv: Variation = new Variation();
  readonly draws: PathDraws;

  private readonly board: Board;
  private readonly frames: List<Frame> = makeList<Frame>(MAX_PLY + 1);

  constructor(
    private readonly evaluator: Evaluator,
    options: Options,
    history: History,
    private readonly monitor: Monitor,
  ) {
    const board = evaluator.board;
    this.board = board;
    this.draws = new PathDraws(board);
    for (let ply = 0; ply <= MAX_PLY; ply++)
      this.frames[ply] = new Frame(ply, new MovePicker(board, options, history));
  }

  at(ply: i32): Frame {
    return this.frames[ply];
  }

  /** No search may depend on the one before. */
  startSearch(): void {
    this.draws.startSearch();
    for (let ply = 0; ply <= MAX_PLY; ply++) this.frames[ply].cutoffs = 0;
  }

  /** Makes a legal move or the null move, and returns the frame of the position that it leads to. */
  play(frame: Frame, move: Move): Frame {
    if (CAN_PREFETCH_FAR) this.evaluator.prefetch(this.board.likelyKeyAfter(move));
    if (move === NULL_MOVE) this.board.makeNullMove();
    else this.board.makeMove(move);
    const child = this.frames[frame.ply + 1];
    child.evalOnePlyAgo = frame.staticEval;
    child.evalTwoPliesAgo = frame.evalOnePlyAgo;
    child.pvMove = move === frame.pvMove ? this.previousPv.at(child.ply) : NO_MOVE;
    child.researched = frame.researched;
    child.doubleExtensions = frame.doubleExtensions;
    this.draws.descendFrom(frame.ply);
    this.monitor.countNode(child.ply);
    return child;
  }
}
