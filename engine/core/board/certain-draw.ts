import { List, makeList } from "../platform";
import { Board } from "./board";
import { FIFTY_MOVE_PLIES, isDrawnByRule } from "./draws";
import { Move } from "./move";
import { generateLegalMoves } from "./move-generation";
import { MoveList } from "./move-list";

/** A proof looks this far ahead, or as far as the fifty-move limit if that is within `MOST_PLIES`. */
const USUAL_PLIES: i32 = 3;
const MOST_PLIES: i32 = 8;
/** About a millisecond's work. */
const MOST_POSITIONS: i32 = 10000;

/** Tells a draw that the rules make certain from a position that is only level. */
export class CertainDraw {
  private readonly lists: List<MoveList> = makeList<MoveList>(MOST_PLIES + 1);
  private positionsLeft: i32 = 0;

  constructor(private readonly board: Board) {
    for (let plies = 0; plies <= MOST_PLIES; plies++) this.lists[plies] = new MoveList();
  }

  /** Whether after this move each side can force a draw by rule, whatever the other does. */
  follows(move: Move): boolean {
    this.board.makeMove(move);
    const toLimit = FIFTY_MOVE_PLIES - this.board.state.halfmoveClock;
    const plies = toLimit > 0 && toLimit <= MOST_PLIES ? toLimit : USUAL_PLIES;
    this.positionsLeft = MOST_POSITIONS;
    const isCertain = this.canForceDraw(false, plies) && this.canForceDraw(true, plies);
    this.board.unmakeMove();
    return isCertain;
  }

  /** For the side to move or for its opponent: one needs a single move that draws, the other needs all to. */
  private canForceDraw(isToMove: boolean, plies: i32): boolean {
    const board = this.board;
    const moves = this.lists[plies];
    if (--this.positionsLeft < 0) return false;
    if (isDrawnByRule(board, moves)) return true;
    generateLegalMoves(board, moves);
    if (moves.count === 0) return !board.inCheck() || !isToMove;
    if (plies === 0) return false;
    for (let index = 0; index < moves.count; index++) {
      board.makeMove(moves.at(index));
      const draws = this.canForceDraw(!isToMove, plies - 1);
      board.unmakeMove();
      if (draws === isToMove) return draws;
    }
    return !isToMove;
  }
}
