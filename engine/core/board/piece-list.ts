import { Bytes, countBits, Ints, makeBytes, makeInts, setByte } from "../platform";
import { MarkedSquares } from "../platform/square-set";
import {
  BISHOP,
  BLACK,
  Color,
  EMPTY,
  KING,
  makePiece,
  OFF_BOARD,
  PAWN,
  Piece,
  PIECE_CODES,
  PieceType,
  QUEEN,
  ROOK,
  WHITE,
} from "./pieces";
import { BOARD_SIZE, index64, isOnBoard, nextSquare, Square } from "./squares";

/** The number of a record in the piece list: 0 to 15 are White's, 16 to 31 Black's, each king first. */
export type Slot = i32;

/** A set of records, one bit each. Visit it with `lowestBit(set)` and `set &= set - 1`. */
export type SlotSet = i32;

export const SLOTS: i32 = 32;
export const SLOTS_PER_SIDE: i32 = 16;

export function sideOf(slot: Slot): Color {
  return slot < SLOTS_PER_SIDE ? WHITE : BLACK;
}

/** Every index that fails the 0x88 test holds a wall, so that one look at a square also makes that test. */
function makeWalledBoard(): Bytes {
  const board = makeBytes(2 * BOARD_SIZE);
  for (let square = 0; square < 2 * BOARD_SIZE; square++)
    if (!isOnBoard(square)) setByte(board, square, OFF_BOARD);
  return board;
}

/**
 * Where the pieces stand, kept both ways round: the 0x88 board says what is on a square, and 32
 * records say where each piece is, so that nobody has to scan 64 squares to find them. A captured
 * piece keeps its record and is only switched off; a promoted pawn changes its record in place.
 */
export class PieceList {
  /** The on/off flags of the 32 records. */
  active: SlotSet = 0;
  /** One bit for each square with a man on it, so that a slider's whole path is tested at once. */
  readonly occupied: MarkedSquares = new MarkedSquares();
  readonly squareBySlot: Bytes = makeBytes(SLOTS);
  readonly pieceBySlot: Bytes = makeBytes(SLOTS);

  private readonly pieceBySquare: Bytes = makeWalledBoard();
  private readonly slotBySquare: Bytes = makeBytes(BOARD_SIZE);
  private readonly slotsByPiece: Ints = makeInts(PIECE_CODES);

  pieceOn(square: Square): Piece {
    return this.pieceBySquare[square];
  }

  isEmpty(square: Square): boolean {
    return this.pieceOn(square) === EMPTY;
  }

  /** Like `pieceOn`, but any step off the board is safe, and finds `OFF_BOARD`. */
  pieceOrWall(square: Square): Piece {
    return this.pieceBySquare[square & 0xff];
  }

  /** Meaningless for an empty square. */
  slotOn(square: Square): Slot {
    return this.slotBySquare[square];
  }

  /** The set of that one man, or the empty set. */
  slotSetOn(square: Square): SlotSet {
    return (this.isEmpty(square) ? 0 : 1) << this.slotOn(square);
  }

  squareOf(slot: Slot): Square {
    return this.squareBySlot[slot];
  }

  pieceIn(slot: Slot): Piece {
    return this.pieceBySlot[slot];
  }

  kingSquare(color: Color): Square {
    return this.squareOf(color * SLOTS_PER_SIDE);
  }

  /** All the men of one side that are on the board, king and pawns included. */
  slotsOfSide(color: Color): SlotSet {
    return this.active & (0xffff << (color * SLOTS_PER_SIDE));
  }

  slotsOf(color: Color, type: PieceType): SlotSet {
    return this.slotsByPiece[makePiece(color, type)];
  }

  slotsOfType(type: PieceType): SlotSet {
    return this.slotsOf(WHITE, type) | this.slotsOf(BLACK, type);
  }

  /** A side's knights, bishops, rooks and queens. */
  nonPawns(color: Color): SlotSet {
    return this.slotsOfSide(color) & ~(this.slotsOf(color, PAWN) | this.slotsOf(color, KING));
  }

  sliders(color: Color): SlotSet {
    return this.slotsOf(color, BISHOP) | this.slotsOf(color, ROOK) | this.slotsOf(color, QUEEN);
  }

  count(color: Color, type: PieceType): i32 {
    return countBits(this.slotsOf(color, type));
  }

  /** Writes the board alone. The list is out of step until `rebuildList`, or until this is undone. */
  place(square: Square, piece: Piece): void {
    setByte(this.pieceBySquare, square, piece);
    this.occupied.mark(index64(square), piece !== EMPTY);
  }

  /** Numbers the pieces in a fixed order, so that move order does not depend on how a position arose. */
  protected rebuildList(): void {
    this.active = 0;
    for (let color = WHITE; color <= BLACK; color++) {
      let slot = color * SLOTS_PER_SIDE;
      for (let type = KING; type >= PAWN; type--) {
        const piece = makePiece(color, type);
        this.slotsByPiece[piece] = 0;
        for (let square = 0; square < BOARD_SIZE; square = nextSquare(square)) {
          if (this.pieceOn(square) === piece) this.switchOn(slot++, piece, square);
        }
      }
    }
  }

  protected switchOn(slot: Slot, piece: Piece, square: Square): void {
    this.active |= 1 << slot;
    this.slotsByPiece[piece] |= 1 << slot;
    setByte(this.pieceBySlot, slot, piece);
    this.settle(slot, piece, square);
  }

  /** Takes the piece off `square` and returns its record. */
  protected switchOff(square: Square): Slot {
    const slot = this.slotOn(square);
    this.active ^= 1 << slot;
    this.slotsByPiece[this.pieceOn(square)] ^= 1 << slot;
    this.place(square, EMPTY);
    return slot;
  }

  /** Moves a piece to an empty square. */
  protected shift(piece: Piece, from: Square, to: Square): void {
    this.place(from, EMPTY);
    this.settle(this.slotOn(from), piece, to);
  }

  private settle(slot: Slot, piece: Piece, square: Square): void {
    this.place(square, piece);
    setByte(this.slotBySquare, square, slot);
    setByte(this.squareBySlot, slot, square);
  }
}
