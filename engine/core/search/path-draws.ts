import { Board } from "../board/board";
import { FIFTY_MOVE_PLIES, isDeadMaterial, isDrawnByRule, isRepetition, isStalemate } from "../board/draws";
import { Move, NO_MOVE } from "../board/move";
import { generateLegalMoves } from "../board/move-generation";
import { MoveList } from "../board/move-list";
import { WHITE } from "../board/pieces";
import { State } from "../board/state";
import { Ints, makeInts, min } from "../platform";

/**
 * The draws by rule, as a search meets them. Repetition and the fifty-move rule depend on the way to a position,
 * which its hash key does not show, so this also says which scores hold only on this path. None of it has a switch.
 */
export class PathDraws {
  /** The positions that the game has seen twice, by their `gamePly`. To reach one again is a draw. */
  private readonly seenTwice: Ints = makeInts(FIFTY_MOVE_PLIES);
  private seenTwiceCount: i32 = 0;
  private seenTwiceKey: i32 = 0;
  /** The nodes on the path down to this ply have scores that depend on the halfmove clock. */
  private clockBoundPly: i32 = -1;

  private readonly moves: MoveList = new MoveList();
  private readonly replies: MoveList = new MoveList();

  constructor(private readonly board: Board) {}

  /** Reads the game that led to the root. */
  startSearch(): void {
    const board = this.board;
    const furthest = min(board.state.reversiblePlies, FIFTY_MOVE_PLIES);
    this.seenTwiceCount = 0;
    this.seenTwiceKey = 0;
    this.clockBoundPly = -1;
    for (let later = 0; later < furthest; later++) {
      const state = board.stateBefore(later);
      let times = 1;
      for (let earlier = later + 4; earlier <= furthest; earlier += 2)
        if (state.hasSameKey(board.stateBefore(earlier))) times++;
      if (times !== 2) continue;
      this.seenTwice[this.seenTwiceCount++] = board.gamePly - later;
      this.seenTwiceKey ^= state.keyHigh;
    }
  }

  /** A move is made from the node at `ply`, to a node that has met no draw yet. */
  descendFrom(ply: i32): void {
    this.clockBoundPly = min(this.clockBoundPly, ply);
  }

  /** Mate on the hundredth ply still counts. */
  isDrawn(ply: i32): boolean {
    const board = this.board;
    if (board.state.halfmoveClock >= FIFTY_MOVE_PLIES) {
      this.bindToClock(ply);
      return isDrawnByRule(board, this.moves);
    }
    // The root may be dead already, and quiescence, which is all that a shallow search has left, sees no stalemate.
    if (ply === 1 && (isDeadMaterial(board) || isStalemate(board, this.moves))) return true;
    return isRepetition(board, ply) || (board.state.halfmoveClock === 0 && isDeadMaterial(board));
  }

  /** False at nearly every node, which then saves the call below. */
  mayHaveDrawingMove(): boolean {
    return this.seenTwiceCount !== 0 || this.board.state.halfmoveClock === FIFTY_MOVE_PLIES - 1;
  }

  /** A move that completes a threefold repetition or the fifty moves, or else `NO_MOVE`. */
  findDrawingMove(ply: i32): Move {
    const board = this.board;
    if (board.state.halfmoveClock === FIFTY_MOVE_PLIES - 1) this.bindToClock(ply);
    else if (this.historyKey(ply) === 0 || !this.isNearPositionSeenTwice()) return NO_MOVE;
    if (this.isDrawn(ply)) return NO_MOVE;
    generateLegalMoves(board, this.moves);
    for (let index = 0; index < this.moves.count; index++) {
      board.makeMove(this.moves.at(index));
      const draws = isDrawnByRule(board, this.replies);
      board.unmakeMove();
      if (draws) return this.moves.at(index);
    }
    return NO_MOVE;
  }

  /** By the fifty-move rule, or by the game's own repetitions, whatever the path since. A mate is not looked for. */
  isClaimable(): boolean {
    const board = this.board;
    for (let index = 0; index < this.seenTwiceCount; index++)
      if (board.state.hasSameKey(board.stateAt(this.seenTwice[index]))) return true;
    return board.state.halfmoveClock >= FIFTY_MOVE_PLIES;
  }

  /** Stands for the positions seen twice that can still come again; zero if there are none. */
  historyKey(ply: i32): i32 {
    return this.board.state.reversiblePlies >= ply ? this.seenTwiceKey : 0;
  }

  /** The score of the node at `ply` holds only at its halfmove clock, and so do those of the nodes above it. */
  bindToClock(ply: i32): void {
    this.clockBoundPly = ply;
  }

  isBoundToClock(ply: i32): boolean {
    return ply <= this.clockBoundPly;
  }

  /** One move can only lead to a position in which the opponent's pieces stand as they do now. */
  private isNearPositionSeenTwice(): boolean {
    const board = this.board;
    for (let index = 0; index < this.seenTwiceCount; index++) {
      const gamePly = this.seenTwice[index];
      if (((gamePly ^ board.gamePly) & 1) === 0) continue;
      if (this.opponentsKey(board.stateAt(gamePly)) === this.opponentsKey(board.state)) return true;
    }
    return false;
  }

  private opponentsKey(state: State): i32 {
    return this.board.sideToMove === WHITE ? state.blackPiecesKey : state.whitePiecesKey;
  }
}
