/** Reading and writing the records that `layout.ts` describes. */
import { SetupTarget } from "../../../engine/chess/setup";
import { Board } from "../../../engine/core/board/board";
import { CASTLING_RIGHTS } from "../../../engine/core/board/castling";
import { SLOTS } from "../../../engine/core/board/piece-list";
import { Color, EMPTY } from "../../../engine/core/board/pieces";
import {
  BOARD_SIZE,
  nextSquare,
  NO_SQUARE,
  relativeSquare,
  squareAt,
} from "../../../engine/core/board/squares";
import { GAME_AT, MOST_CLOCK, PIECES_AT, RECORD_BYTES, RIGHTS_AT, SCORE_AT, TURN_AT } from "./layout";
import { writeRecord } from "./write-record";

const EN_PASSANT_RANK = 5;

/** Indexed by `CastlingRight`. Records hold ordinary chess, not Chess960. */
const CASTLING_ROOKS = [squareAt(7, 0), squareAt(0, 0), squareAt(7, 7), squareAt(0, 7)];

const scratchPieces = new Uint8Array(SLOTS);
const scratchSquares = new Uint8Array(SLOTS);

/** Records side by side in memory, addressed by index. No accessor allocates. */
export class Records {
  readonly count: number;
  private readonly view: DataView;

  constructor(readonly bytes: Uint8Array) {
    this.count = Math.floor(bytes.length / RECORD_BYTES);
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  static allocate(count: number): Records {
    return new Records(new Uint8Array(count * RECORD_BYTES));
  }

  /** Shares its memory with this. */
  slice(start: number, end: number): Records {
    return new Records(this.bytes.subarray(start * RECORD_BYTES, end * RECORD_BYTES));
  }

  /** In the teacher's centipawns, for the side to move. */
  score(index: number): number {
    return this.view.getInt16(index * RECORD_BYTES + SCORE_AT, true);
  }

  sideToMove(index: number): Color {
    return this.bytes[index * RECORD_BYTES + TURN_AT] >> 7;
  }

  halfmoveClock(index: number): number {
    return this.bytes[index * RECORD_BYTES + TURN_AT] & MOST_CLOCK;
  }

  game(index: number): number {
    return this.view.getUint32(index * RECORD_BYTES + GAME_AT, true);
  }

  /** Fills two arrays of 32 with each man's `Piece` and square (0 for a1 to 63 for h8), and counts the men. */
  readMen(index: number, pieces: Uint8Array | Int32Array, squares: Uint8Array | Int32Array): number {
    const { bytes, view } = this;
    const start = index * RECORD_BYTES;
    let men = 0;
    for (let half = 0; half < 2; half++) {
      for (let set = view.getInt32(start + 4 * half, true); set !== 0; set &= set - 1) {
        squares[men] = 32 * half + 31 - Math.clz32(set & -set);
        pieces[men] = (bytes[start + PIECES_AT + (men >> 1)] >> ((men & 1) << 2)) & 15;
        men++;
      }
    }
    return men;
  }

  /** Sets the position up on a `Board`, or on the board inside a back end. The move number becomes 1. */
  load(index: number, board: SetupTarget): void {
    for (let square = 0; square < BOARD_SIZE; square = nextSquare(square)) board.place(square, EMPTY);
    const men = this.readMen(index, scratchPieces, scratchSquares);
    for (let man = 0; man < men; man++) {
      board.place(squareAt(scratchSquares[man] & 7, scratchSquares[man] >> 3), scratchPieces[man]);
    }
    const rights = this.bytes[index * RECORD_BYTES + RIGHTS_AT];
    for (let right = 0; right < CASTLING_RIGHTS; right++) {
      board.setCastlingRook(right, (rights >> right) & 1 ? CASTLING_ROOKS[right] : NO_SQUARE);
    }
    const side = this.sideToMove(index);
    const file = (rights >> 4) - 1;
    const enPassant = file < 0 ? NO_SQUARE : relativeSquare(side, squareAt(file, EN_PASSANT_RANK));
    board.finishSetUp(side, enPassant, this.halfmoveClock(index));
  }

  write(index: number, board: Board, score: number, game: number): void {
    writeRecord(this.bytes, index * RECORD_BYTES, board, score, game);
  }
}
