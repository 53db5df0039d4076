import { Board } from "../board/board";
import { index64, NO_SQUARE } from "../board/squares";
import { abs, countBits, Ints, lowestBit, makeInts, probeTablebases } from "../platform";
import { Frame } from "./frame";
import { Monitor } from "./monitor";
import { Option, Options } from "./options";
import { DRAW, NO_SCORE, plies, TABLE_WIN } from "./scores";

/**
 * The host is sent a position as three words of three fields each. The first seven fields are men, as
 * `piece * 64 + square`, or 0. Then come the side to move, and the en passant square or 0.
 */
export const FIELD_BITS: i32 = 10;
export const SIDE_FIELD: i32 = 7;
export const EN_PASSANT_FIELD: i32 = 8;

/** The host answers from -2 to 2 for the side to move, where 1 is a win that the fifty-move rule spoils. */
const WIN: i32 = 2;
export const NOT_IN_TABLES: i32 = 3;

/** The search's dealings with the endgame tables. `SyzygyProbeLimit` is 0 here when there are none. */
export class Tablebases {
  private readonly fields: Ints = makeInts(EN_PASSANT_FIELD + 1);

  constructor(
    private readonly board: Board,
    private readonly options: Options,
    private readonly monitor: Monitor,
  ) {}

  /** Differs between two searches whose hashed scores must not be mixed. */
  reach(): i32 {
    const men = this.options.value(Option.SyzygyProbeLimit);
    return men === 0 ? 0 : men * 2 + this.options.value(Option.Syzygy50MoveRule);
  }

  /** The tables know neither castling nor the clock, so they hold only just after a capture or a pawn's move. */
  covers(frame: Frame, depth: i32): boolean {
    const board = this.board;
    const spare = this.options.value(Option.SyzygyProbeLimit) - countBits(board.active);
    if (spare < 0 || board.state.halfmoveClock !== 0 || board.state.castling !== 0) return false;
    const isWorthTheDisk = spare > 0 || plies(depth) >= this.options.value(Option.SyzygyProbeDepth);
    return isWorthTheDisk && !frame.isRoot() && !frame.hasProbedTables;
  }

  /** Or `NO_SCORE`. A spoilt win is a shade better than a draw, since the opponent may yet go wrong. */
  probe(frame: Frame): i32 {
    this.describePosition();
    const wdl = probeTablebases(this.word(0), this.word(3), this.word(6));
    this.monitor.countProbe(wdl !== NOT_IN_TABLES);
    if (wdl === NOT_IN_TABLES) return NO_SCORE;
    if (abs(wdl) < (this.options.has(Option.Syzygy50MoveRule) ? WIN : 1)) return DRAW + wdl;
    return wdl > 0 ? TABLE_WIN - frame.ply : frame.ply - TABLE_WIN;
  }

  private describePosition(): void {
    const board = this.board;
    let field = 0;
    for (let men = board.active; men !== 0; men &= men - 1)
      this.fields[field++] = board.pieceIn(lowestBit(men)) * 64 + index64(board.squareOf(lowestBit(men)));
    while (field < SIDE_FIELD) this.fields[field++] = 0;
    this.fields[SIDE_FIELD] = board.sideToMove;
    this.fields[EN_PASSANT_FIELD] = board.state.enPassant === NO_SQUARE ? 0 : board.state.enPassant;
  }

  private word(first: i32): i32 {
    const fields = this.fields;
    return fields[first] | (fields[first + 1] << FIELD_BITS) | (fields[first + 2] << (2 * FIELD_BITS));
  }
}
