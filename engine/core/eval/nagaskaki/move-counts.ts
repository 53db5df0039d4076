import { Board } from "../../board/board";
import { NO_MOVE, NULL_MOVE } from "../../board/move";
import {
  BLACK,
  Color,
  KING,
  KNIGHT,
  makePiece,
  opponent,
  PAWN,
  PIECE_CODES,
  PieceType,
  WHITE,
} from "../../board/pieces";
import { Ints, lowestBit, makeInts } from "../../platform";
import { ALL_SQUARES, countShared } from "../../platform/square-set";
import { AttackMaps } from "../attack-maps";
import { ahead, eastOf, pawnPushes, westOf } from "../geometry";

/** Counts are kept for this many plies of a line, so that a position's children can share them. */
const KEPT_PLIES: i32 = 16;

/** A ply's record is indexed by piece. The two codes that no piece has hold the position's key. */
const KEY_LOW: i32 = 0;
const KEY_HIGH: i32 = 1;

/** How many moves each kind of man has. Checks are ignored, as are castling and en passant. */
export class MoveCounts {
  private readonly board: Board;
  private readonly maps: AttackMaps;
  private readonly records: Ints = makeInts(KEPT_PLIES * PIECE_CODES);
  private record: i32 = 0;

  constructor(board: Board) {
    this.board = board;
    this.maps = new AttackMaps(board);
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
    this.maps.build();
    for (let us = WHITE; us <= BLACK; us++) {
      this.records[record + makePiece(us, PAWN)] = countPawnMoves(this.maps, us);
      for (let type = KNIGHT; type <= KING; type++) {
        this.records[record + makePiece(us, type)] = countPieceMoves(board, this.maps, us, type);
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

function countPieceMoves(board: Board, maps: AttackMaps, us: Color, type: PieceType): i32 {
  let moves = 0;
  for (let set = board.slotsOf(us, type); set !== 0; set &= set - 1) moves += maps.moves(lowestBit(set));
  return moves;
}

function countPawnMoves(maps: AttackMaps, us: Color): i32 {
  const front = ahead(us, maps.pawnsOf(us));
  const enemies = maps.menOf(opponent(us));
  const captures = countShared(eastOf(front), enemies) + countShared(westOf(front), enemies);
  return captures + countShared(pawnPushes(us, maps.pawnsOf(us), maps.occupied), ALL_SQUARES);
}
