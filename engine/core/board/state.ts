import { Move, NO_MOVE } from "./move";
import { Slot, SlotSet } from "./piece-list";
import { BISHOP, colorOf, EMPTY, KING, KNIGHT, PAWN, Piece, typeOf, WHITE } from "./pieces";
import { NO_SQUARE, Square } from "./squares";
import { Fact, highKey, lowKey, pieceFact } from "./zobrist";

const MINORS_AND_KING: i32 = (1 << KNIGHT) | (1 << BISHOP) | (1 << KING);

/** All of a position that taking a move back cannot work out again, and the move that led to it. */
export class State {
  /** These three say which pieces left and entered which squares, for evaluators that update. */
  move: Move = NO_MOVE;
  moved: Piece = EMPTY;
  captured: Piece = EMPTY;
  capturedSlot: Slot = 0;

  /** Bit `CastlingRight` is set while that right remains. */
  castling: i32 = 0;
  /** Set only if the capture is legal, so that equal positions have equal keys. */
  enPassant: Square = NO_SQUARE;
  halfmoveClock: i32 = 0;
  /** How far back a repetition could lie: like the clock, but restarted by a set-up or a null move. */
  reversiblePlies: i32 = 0;
  /** The men that give check to the side to move. */
  checkers: SlotSet = 0;
  /** The men of the side to move that alone shield their king from a slider. */
  pinned: SlotSet = 0;

  keyLow: i32 = 0;
  keyHigh: i32 = 0;
  pawnKeyLow: i32 = 0;
  pawnKeyHigh: i32 = 0;
  /** Short keys of each side's men other than pawns. */
  whitePiecesKey: i32 = 0;
  blackPiecesKey: i32 = 0;
  /** A short key of the knights, bishops and kings. */
  minorsKey: i32 = 0;

  /** Starts as the position one ply after `previous`, with nothing moved yet. */
  follow(previous: State, move: Move, moved: Piece): void {
    this.move = move;
    this.moved = moved;
    this.captured = EMPTY;
    this.castling = previous.castling;
    this.enPassant = NO_SQUARE;
    this.halfmoveClock = previous.halfmoveClock + 1;
    this.reversiblePlies = previous.reversiblePlies + 1;
    this.keyLow = previous.keyLow;
    this.keyHigh = previous.keyHigh;
    this.pawnKeyLow = previous.pawnKeyLow;
    this.pawnKeyHigh = previous.pawnKeyHigh;
    this.whitePiecesKey = previous.whitePiecesKey;
    this.blackPiecesKey = previous.blackPiecesKey;
    this.minorsKey = previous.minorsKey;
  }

  toggle(fact: Fact): void {
    this.keyLow ^= lowKey(fact);
    this.keyHigh ^= highKey(fact);
  }

  togglePiece(piece: Piece, square: Square): void {
    const fact = pieceFact(piece, square);
    const low = lowKey(fact);
    const high = highKey(fact);
    this.keyLow ^= low;
    this.keyHigh ^= high;
    if (typeOf(piece) === PAWN) {
      this.pawnKeyLow ^= low;
      this.pawnKeyHigh ^= high;
    } else if (colorOf(piece) === WHITE) this.whitePiecesKey ^= low;
    else this.blackPiecesKey ^= low;
    this.minorsKey ^= low & -((MINORS_AND_KING >> typeOf(piece)) & 1);
  }

  hasSameKey(other: State): boolean {
    return this.keyLow === other.keyLow && this.keyHigh === other.keyHigh;
  }
}
