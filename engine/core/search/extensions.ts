/** The rules by which forcing and promising moves are searched more deeply. */
import { Board } from "../board/board";
import { Move, NO_MOVE, toSquare } from "../board/move";
import { generateLegalMoves } from "../board/move-generation";
import { MoveList } from "../board/move-list";
import { EMPTY } from "../board/pieces";
import { hasBareKing, isAnyKingBare } from "../eval/endgame";
import { tunable } from "../platform";
import { Frame, NodeKind } from "./frame";
import { Option, Options } from "./options";
import { isDecisive, ONE_PLY, plies } from "./scores";

const QUARTER_PLY: i32 = 1;

/** A later move that beats the best so far by this many centipawns is exceptionally good. */
const RESEARCH_MARGIN: i32 = 100;

const SINGULAR_MIN_PLIES: i32 = tunable("SingularPlies", 6, 4, 10);
/** The hashed search may be this much shallower than the node. */
const SINGULAR_DEPTH_SLACK: i32 = 3 * ONE_PLY;
/** A line stops growing at this many times the depth of the iteration. */
const SINGULAR_MAX_STRETCH: i32 = 2;
/** In sixteenths of a centipawn. */
const SINGULAR_MARGIN_PER_PLY: i32 = tunable("SingularMarginPerPly", 13, 4, 40);
const DOUBLE_EXTENSION_MARGIN: i32 = tunable("DoubleExtensionMargin", 10, 0, 50);
const MAX_DOUBLE_EXTENSIONS: i32 = tunable("MostDoubleExtensions", 5, 2, 12);
/** From this depth on, a whole node is too dear to extend. */
const NODE_EXTENSION_PLIES: i32 = tunable("NodeExtensionPlies", 12, 6, 20);

export class Extensions {
  /** The depth of the iteration, in plies. */
  rootPlies: i32 = 0;

  private readonly replies: MoveList = new MoveList();

  constructor(
    private readonly board: Board,
    private readonly options: Options,
  ) {}

  /** For the move just made. */
  forMove(frame: Frame): i32 {
    if (frame.move === frame.firstMove && frame.firstExtension !== 0) return frame.firstExtension;
    if (this.leavesBareKingOneMove(frame))
      return this.extend(Option.SingleReplyExtension, frame.move, ONE_PLY);
    if (this.board.inCheck() && this.options.has(Option.CheckExtension))
      return this.extend(Option.CheckExtension, frame.move, ONE_PLY);
    const followsPv = frame.move === frame.pvMove && this.options.has(Option.PvExtension);
    return followsPv ? this.extend(Option.PvExtension, frame.move, QUARTER_PLY) : 0;
  }

  /** A bare king's only move is singular with no test, and short mates are made of such moves. */
  private leavesBareKingOneMove(frame: Frame): boolean {
    const board = this.board;
    if (!hasBareKing(board, board.sideToMove) || !this.options.has(Option.SingleReplyExtension)) return false;
    generateLegalMoves(board, this.replies);
    return this.replies.count === 1 && frame.ply < this.rootPlies;
  }

  /** A surprise inside the window is worth a closer look, but only once on any line. */
  deservesResearch(frame: Frame, score: i32, alpha: i32, beta: i32): boolean {
    const isSurprise = score >= alpha + RESEARCH_MARGIN && score < beta && !isDecisive(score);
    return isSurprise && !frame.researched && this.options.has(Option.DeepResearch);
  }

  /**
   * Whether the hash move is backed by a search deep enough to ask if it is the only good move. In the hunt for a
   * bare king the question costs the depth that the mate needs.
   */
  mayBeSingular(frame: Frame, depth: i32): boolean {
    const entry = frame.entry;
    return (
      plies(depth) >= SINGULAR_MIN_PLIES &&
      this.options.has(Option.SingularExtensions) &&
      !frame.isRoot() &&
      frame.ply < SINGULAR_MAX_STRETCH * this.rootPlies &&
      frame.excludedMove === NO_MOVE &&
      entry.move !== NO_MOVE &&
      entry.isLowerBound() &&
      entry.depth >= depth - SINGULAR_DEPTH_SLACK &&
      !isDecisive(entry.score) &&
      !isAnyKingBare(this.board)
    );
  }

  /** The hash move is singular if no other move reaches this. */
  singularBeta(frame: Frame, depth: i32): i32 {
    return frame.entry.score - ((SINGULAR_MARGIN_PER_PLY * plies(depth)) >> 4);
  }

  /** Multi-cut: with a second move above beta even at half depth, the full search would cut off too. */
  isMultiCut(rivalScore: i32, singularBeta: i32, beta: i32): boolean {
    if (rivalScore < singularBeta || singularBeta < beta || !this.options.has(Option.MultiCut)) return false;
    return this.options.permit(Option.MultiCut, NO_MOVE, rivalScore, beta);
  }

  /** The singular, double or negative extension of the hash move, given the best score of its rivals. */
  forHashMove(frame: Frame, kind: NodeKind, rivalScore: i32, singularBeta: i32, beta: i32): i32 {
    const options = this.options;
    const move = frame.entry.move;
    const lead = singularBeta - rivalScore;
    if (lead <= 0) {
      // Where a cut-off is expected, a rival will do as well.
      const loses =
        (frame.entry.score >= beta || kind === NodeKind.Cut) && options.has(Option.NegativeExtensions);
      return loses && options.permit(Option.NegativeExtensions, move, ONE_PLY) ? -ONE_PLY : 0;
    }
    // In a pawn ending no move is pruned and many a king's step is singular, so the tree would explode.
    const hasPieces = this.board.nonPawns(this.board.sideToMove) !== 0;
    const mayDouble = kind !== NodeKind.Pv && hasPieces && frame.doubleExtensions < MAX_DOUBLE_EXTENSIONS;
    if (!mayDouble || lead <= DOUBLE_EXTENSION_MARGIN || !options.has(Option.DoubleExtensions))
      return this.extend(Option.SingularExtensions, move, ONE_PLY);
    return this.extend(Option.DoubleExtensions, move, 2 * ONE_PLY);
  }

  /** For a first move on the principal variation that had no singular test. Taking back is nearly always singular. */
  forRecapture(frame: Frame, move: Move): i32 {
    const last = this.board.state;
    if (frame.isRoot() || move === NO_MOVE || !this.options.has(Option.RecaptureExtension)) return 0;
    const takesBack = last.captured !== EMPTY && toSquare(move) === toSquare(last.move);
    return takesBack ? this.extend(Option.RecaptureExtension, move, ONE_PLY) : 0;
  }

  /** A node that hangs on one move by a wide margin gains a ply itself. */
  forSingularNode(depth: i32, singularExtension: i32): i32 {
    return singularExtension > ONE_PLY && plies(depth) < NODE_EXTENSION_PLIES ? ONE_PLY : 0;
  }

  private extend(rule: Option, move: Move, extension: i32): i32 {
    return this.options.permit(rule, move, extension) ? extension : 0;
  }
}
