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
import { forward, relativeRank } from "../../board/squares";
import { countBits, Ints, lowestBit, makeInts } from "../../platform";
import { AttackMaps } from "../attack-maps";

/** Counts are kept for this many plies of a line, so that a position's children can share them. */
const KEPT_PLIES: i32 = 16;

/** A ply's record is indexed by piece. The two codes that no piece has hold the position's key. */
const KEY_LOW: i32 = 0;
const KEY_HIGH: i32 = 1;

/** How many moves each kind of man has. Checks are ignored, as are castling and en passant. */
export class MoveCounts {
  private readonly board: Board;
  private readonly maps: AttackMaps = new AttackMaps();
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
    this.maps.build(board);
    for (let us = WHITE; us <= BLACK; us++) {
      this.records[record + makePiece(us, PAWN)] = this.countPawnMoves(us);
      for (let type = KNIGHT; type <= KING; type++) {
        let moves = 0;
        for (let set = board.slotsOf(us, type); set !== 0; set &= set - 1)
          moves += this.maps.moves(lowestBit(set));
        this.records[record + makePiece(us, type)] = moves;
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

  private countPawnMoves(us: Color): i32 {
    const board = this.board;
    const pawns = board.slotsOf(us, PAWN);
    const step = forward(us);
    let moves = 0;
    for (let set = pawns; set !== 0; set &= set - 1) {
      const from = board.squareOf(lowestBit(set));
      const single = board.isEmpty(from + step) ? 1 : 0;
      const isAtHome = relativeRank(us, from) === 1 ? 1 : 0;
      moves += single + (board.isEmpty(from + step + step * isAtHome) ? single & isAtHome : 0);
    }
    for (let set = board.slotsOfSide(opponent(us)); set !== 0; set &= set - 1) {
      moves += countBits(this.maps.attackers(board.squareOf(lowestBit(set))) & pawns);
    }
    return moves;
  }
}
