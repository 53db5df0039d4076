import { Board } from "../../board/board";
import { endStep, firstStep, stepAt } from "../../board/deltas";
import { NO_MOVE, NULL_MOVE } from "../../board/move";
import {
  belongsTo,
  BLACK,
  isSlider,
  Color,
  EMPTY,
  KING,
  KNIGHT,
  makePiece,
  mayEnter,
  opponent,
  PAWN,
  PIECE_CODES,
  PieceType,
  WHITE,
} from "../../board/pieces";
import { EAST, fileOf, forward, relativeRank, WEST } from "../../board/squares";
import { Ints, lowestBit, makeInts } from "../../platform";

/** Counts are kept for this many plies of a line, so that a position's children can share them. */
const KEPT_PLIES: i32 = 16;

/** A ply's record is indexed by piece. The two codes that no piece has hold the position's key. */
const KEY_LOW: i32 = 0;
const KEY_HIGH: i32 = 1;

/** How many moves each kind of man has. Checks are ignored, as are castling and en passant. */
export class MoveCounts {
  private readonly board: Board;
  private readonly records: Ints = makeInts(KEPT_PLIES * PIECE_CODES);
  private record: i32 = 0;

  constructor(board: Board) {
    this.board = board;
  }

  /** In the position last counted. */
  of(color: Color, type: PieceType): i32 {
    return this.records[this.record + makePiece(color, type)];
  }

  countPresent(): void {
    const board = this.board;
    const record = this.recordOf(board.gamePly);
    this.record = record;
    this.records[record + KEY_LOW] = board.state.keyLow;
    this.records[record + KEY_HIGH] = board.state.keyHigh;
    for (let us = WHITE; us <= BLACK; us++) {
      this.records[record + makePiece(us, PAWN)] = countPawnMoves(board, us);
      for (let type = KNIGHT; type <= KING; type++) {
        this.records[record + makePiece(us, type)] = countPieceMoves(board, us, type);
      }
    }
  }

  /**
   * Counts the position one ply back, which must not lie before the root. The search never has a whole
   * count to lend, so the first child to ask takes its move back and makes the count for all of them.
   */
  countPrevious(): void {
    const board = this.board;
    const move = board.state.move;
    if (move === NO_MOVE || move === NULL_MOVE) {
      this.countPresent();
      return;
    }
    const parent = board.stateAt(board.gamePly - 1);
    const record = this.recordOf(board.gamePly - 1);
    this.record = record;
    if (
      this.records[record + KEY_LOW] === parent.keyLow &&
      this.records[record + KEY_HIGH] === parent.keyHigh
    )
      return;
    board.unmakeMove();
    this.countPresent();
    board.makeMove(move);
  }

  private recordOf(gamePly: i32): i32 {
    return (gamePly & (KEPT_PLIES - 1)) * PIECE_CODES;
  }
}

/** Counting alone is much quicker than building the attack maps, which nothing else here needs. */
function countPieceMoves(board: Board, us: Color, type: PieceType): i32 {
  const slides = isSlider(type);
  const first = firstStep(type);
  const end = endStep(type);
  let moves = 0;
  for (let set = board.slotsOf(us, type); set !== 0; set &= set - 1) {
    const from = board.squareOf(lowestBit(set));
    for (let index = first; index < end; index++) {
      const step = stepAt(index);
      let to = from + step;
      for (; slides && board.pieceAt(to) === EMPTY; to += step) moves++;
      moves += mayEnter(board.pieceAt(to), us) ? 1 : 0;
    }
  }
  return moves;
}

function countPawnMoves(board: Board, us: Color): i32 {
  const them = opponent(us);
  const step = forward(us);
  let moves = 0;
  for (let set = board.slotsOf(us, PAWN); set !== 0; set &= set - 1) {
    const ahead = board.squareOf(lowestBit(set)) + step;
    if (board.isEmpty(ahead)) moves += relativeRank(us, ahead) === 2 && board.isEmpty(ahead + step) ? 2 : 1;
    if (fileOf(ahead) > 0) moves += belongsTo(board.pieceOn(ahead + WEST), them) ? 1 : 0;
    if (fileOf(ahead) < 7) moves += belongsTo(board.pieceOn(ahead + EAST), them) ? 1 : 0;
  }
  return moves;
}
