import { Ints, List, lowestBit, makeInts, makeList } from "../platform";
import { isEnPassantSafe, menBetween, pawnAttackers } from "./attacks";
import { CASTLING_RIGHTS, CastlingRight, kingTarget, ownerOf, rookTarget } from "./castling";
import { menAimedAt } from "./deltas";
import {
  fromSquare,
  isCastling,
  isEnPassant,
  isOrdinary,
  isPromotion,
  Move,
  NO_MOVE,
  NULL_MOVE,
  promotionType,
  toSquare,
} from "./move";
import { PieceList } from "./piece-list";
import { BLACK, Color, EMPTY, KING, makePiece, opponent, PAWN, Piece, ROOK, typeOf, WHITE } from "./pieces";
import { BOARD_SIZE, forward, NO_SQUARE, Square } from "./squares";
import { State } from "./state";
import { BLACK_TO_MOVE, castlingFact, enPassantFact, lowKey, pieceFact } from "./zobrist";

/**
 * States are kept in a ring, so a game may be any length, but only this many plies can be taken back
 * or looked back over: enough for the fifty-move rule's 100 and the deepest search together.
 */
export const REMEMBERED_PLIES: i32 = 256;

const BLANK_STATE: State = new State();

function makeStates(): List<State> {
  const states = makeList<State>(REMEMBERED_PLIES);
  for (let index = 0; index < REMEMBERED_PLIES; index++) states[index] = new State();
  return states;
}

/** A position, and the making and unmaking of moves on it. It trusts that they are legal. */
export class Board extends PieceList {
  sideToMove: Color = WHITE;
  /** Plies since White's first move of the game. */
  gamePly: i32 = 0;
  state: State = BLANK_STATE;

  private setUpPly: i32 = 0;
  private readonly states: List<State> = makeStates();
  private readonly castlingRooks: Ints = makeInts(CASTLING_RIGHTS);
  /** The castling rights that are lost when a move starts or ends on each square. */
  private readonly rightsLostAt: Ints = makeInts(BOARD_SIZE);

  /** Part of a set-up: the rook of one right, or `NO_SQUARE` if the right is gone. */
  setCastlingRook(right: CastlingRight, rook: Square): void {
    this.castlingRooks[right] = rook;
  }

  /**
   * Ends a set-up, after `place` for every square and `setCastlingRook` for every right.
   * `enPassant` must lie behind a pawn that could just have made a double step.
   */
  finishSetUp(gamePly: i32, enPassant: Square, halfmoveClock: i32): void {
    this.gamePly = gamePly;
    this.setUpPly = gamePly;
    this.sideToMove = gamePly & 1;
    const state = this.stateAt(gamePly);
    this.state = state;
    state.follow(BLANK_STATE, NO_MOVE, EMPTY);
    state.halfmoveClock = halfmoveClock;
    state.reversiblePlies = 0;
    this.renumberPieces();
    for (let set = this.active; set !== 0; set &= set - 1) {
      state.togglePiece(this.pieceIn(lowestBit(set)), this.squareOf(lowestBit(set)));
    }
    if (this.sideToMove === BLACK) state.toggle(BLACK_TO_MOVE);
    this.grantCastlingRights();
    if (enPassant !== NO_SQUARE) this.offerEnPassant(enPassant);
  }

  /** Puts the piece list in its fixed order. Moves made before this can no longer be taken back. */
  renumberPieces(): void {
    this.rebuildList();
    this.findChecksAndPins();
  }

  stateAt(gamePly: i32): State {
    return this.states[gamePly & (REMEMBERED_PLIES - 1)];
  }

  /** The state of `plies` ago, or a blank one if that is before the set-up. */
  stateBefore(plies: i32): State {
    return this.gamePly - plies < this.setUpPly ? BLANK_STATE : this.stateAt(this.gamePly - plies);
  }

  inCheck(): boolean {
    return this.state.checkers !== 0;
  }

  /** As a score sheet counts, from 1. */
  moveNumber(): i32 {
    return (this.gamePly >> 1) + 1;
  }

  /** The rook of a right that remains, or `NO_SQUARE`. */
  castlingRook(right: CastlingRight): Square {
    return ((this.state.castling >> right) & 1) !== 0 ? this.castlingRooks[right] : NO_SQUARE;
  }

  /** The piece that a move, not yet made, would capture. */
  victimOf(move: Move): Piece {
    if (isCastling(move)) return EMPTY;
    return isEnPassant(move) ? makePiece(opponent(this.sideToMove), PAWN) : this.pieceOn(toSquare(move));
  }

  /** Neither a capture nor a promotion. */
  isQuiet(move: Move): boolean {
    return isOrdinary(move) ? this.isEmpty(toSquare(move)) : isCastling(move);
  }

  /** The low half of the next key. It is wrong where a move promotes, or bears on castling or en passant. */
  likelyKeyAfter(move: Move): i32 {
    const passed = this.state.keyLow ^ lowKey(BLACK_TO_MOVE);
    if (move === NULL_MOVE) return passed;
    const from = fromSquare(move);
    const to = toSquare(move);
    const piece = this.pieceOn(from);
    const moved = passed ^ lowKey(pieceFact(piece, from)) ^ lowKey(pieceFact(piece, to));
    return this.isEmpty(to) ? moved : moved ^ lowKey(pieceFact(this.pieceOn(to), to));
  }

  makeMove(move: Move): void {
    const us = this.sideToMove;
    const from = fromSquare(move);
    const to = toSquare(move);
    const piece = this.pieceOn(from);
    const state = this.advance(move, piece);
    if (isCastling(move)) this.castle(us, from, to);
    else {
      const victimSquare = isEnPassant(move) ? to - forward(us) : to;
      if (!this.isEmpty(victimSquare)) this.capture(victimSquare);
      const arriving = isPromotion(move) ? makePiece(us, promotionType(move)) : piece;
      if (arriving === piece) this.shift(piece, from, to);
      else this.switchOn(this.switchOff(from), arriving, to);
      state.togglePiece(piece, from);
      state.togglePiece(arriving, to);
    }
    if (typeOf(piece) === PAWN) {
      this.restartClock();
      if (to - from === 2 * forward(us)) this.offerEnPassant(from + forward(us));
    }
    if (state.castling !== 0) this.loseCastlingRights(this.rightsLostAt[from] | this.rightsLostAt[to]);
    this.findChecksAndPins();
  }

  unmakeMove(): void {
    const state = this.state;
    const move = state.move;
    const from = fromSquare(move);
    const to = toSquare(move);
    this.retreat();
    const us = this.sideToMove;
    if (isCastling(move)) this.moveKingAndRook(us, kingTarget(from, to), from, rookTarget(from, to), to);
    else if (isPromotion(move)) this.switchOn(this.switchOff(to), state.moved, from);
    else this.shift(state.moved, to, from);
    if (state.captured !== EMPTY) {
      this.switchOn(state.capturedSlot, state.captured, isEnPassant(move) ? to - forward(us) : to);
    }
  }

  /** Passes the turn. The side to move must not be in check. */
  makeNullMove(): void {
    const state = this.advance(NULL_MOVE, EMPTY);
    state.reversiblePlies = 0;
    this.findChecksAndPins();
  }

  unmakeNullMove(): void {
    this.retreat();
  }

  /** For replaying a game, whose moves may include `NULL_MOVE`. */
  makeMoveOrPass(move: Move): void {
    if (move === NULL_MOVE) this.makeNullMove();
    else this.makeMove(move);
  }

  private advance(move: Move, moved: Piece): State {
    const previous = this.state;
    const state = this.stateAt(++this.gamePly);
    state.follow(previous, move, moved);
    state.toggle(BLACK_TO_MOVE);
    if (previous.enPassant !== NO_SQUARE) state.toggle(enPassantFact(previous.enPassant));
    this.sideToMove = opponent(this.sideToMove);
    this.state = state;
    return state;
  }

  private retreat(): void {
    this.state = this.stateAt(--this.gamePly);
    this.sideToMove = opponent(this.sideToMove);
  }

  private capture(square: Square): void {
    const state = this.state;
    state.captured = this.pieceOn(square);
    state.capturedSlot = this.switchOff(square);
    state.togglePiece(state.captured, square);
    this.restartClock();
  }

  private restartClock(): void {
    this.state.halfmoveClock = 0;
    this.state.reversiblePlies = 0;
  }

  private castle(us: Color, king: Square, rook: Square): void {
    const kingTo = kingTarget(king, rook);
    const rookTo = rookTarget(king, rook);
    this.moveKingAndRook(us, king, kingTo, rook, rookTo);
    this.state.togglePiece(makePiece(us, KING), king);
    this.state.togglePiece(makePiece(us, KING), kingTo);
    this.state.togglePiece(makePiece(us, ROOK), rook);
    this.state.togglePiece(makePiece(us, ROOK), rookTo);
  }

  /** In Chess960 either may land where the other stood, so the rook is lifted while the king moves. */
  private moveKingAndRook(us: Color, king: Square, kingTo: Square, rook: Square, rookTo: Square): void {
    const rookSlot = this.switchOff(rook);
    this.shift(makePiece(us, KING), king, kingTo);
    this.switchOn(rookSlot, makePiece(us, ROOK), rookTo);
  }

  private grantCastlingRights(): void {
    for (let square = 0; square < BOARD_SIZE; square++) this.rightsLostAt[square] = 0;
    for (let right = 0; right < CASTLING_RIGHTS; right++) {
      const rook = this.castlingRooks[right];
      if (rook === NO_SQUARE) continue;
      this.state.castling |= 1 << right;
      this.rightsLostAt[rook] |= 1 << right;
      this.rightsLostAt[this.kingSquare(ownerOf(right))] |= 1 << right;
    }
    this.state.toggle(castlingFact(this.state.castling));
  }

  private loseCastlingRights(rights: i32): void {
    const state = this.state;
    if ((state.castling & rights) === 0) return;
    state.toggle(castlingFact(state.castling));
    state.castling &= ~rights;
    state.toggle(castlingFact(state.castling));
  }

  private offerEnPassant(target: Square): void {
    for (let set = pawnAttackers(this, target, this.sideToMove); set !== 0; set &= set - 1) {
      if (!isEnPassantSafe(this, this.sideToMove, this.squareOf(lowestBit(set)), target)) continue;
      this.state.enPassant = target;
      this.state.toggle(enPassantFact(target));
      return;
    }
  }

  /** A man aimed at the king checks it if nobody stands between them, and pins a lone man that does. */
  private findChecksAndPins(): void {
    const king = this.kingSquare(this.sideToMove);
    let checkers = 0;
    let screens = 0;
    for (let set = menAimedAt(this, king, opponent(this.sideToMove)); set !== 0; set &= set - 1) {
      const between = menBetween(this, king, this.squareOf(lowestBit(set)));
      checkers |= between === 0 ? set & -set : 0;
      screens |= (between & (between - 1)) === 0 ? between : 0;
    }
    this.state.checkers = checkers;
    this.state.pinned = screens & this.slotsOfSide(this.sideToMove);
  }
}
