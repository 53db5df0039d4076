/** What people notice about a move itself, and about the position that it leads to. */
import { attackersOf, attacks, menBetween } from "../../../core/board/attacks";
import { Board } from "../../../core/board/board";
import { endStep, firstStep, mayAttack, stepAt } from "../../../core/board/deltas";
import { isRepetition } from "../../../core/board/draws";
import { fromSquare, isCastling, isPromotion, Move, promotionType, toSquare } from "../../../core/board/move";
import {
  BISHOP,
  Color,
  colorOf,
  isSlider,
  KING,
  KNIGHT,
  opponent,
  PAWN,
  Piece,
  QUEEN,
  ROOK,
  typeOf,
} from "../../../core/board/pieces";
import { distance, fileOf, isOnBoard, rankOf, relativeRank, Square } from "../../../core/board/squares";
import { staticExchange } from "../../../core/board/static-exchange";
import { reachOf } from "../../../core/eval/reach";
import { clamp, countBits } from "../../../core/platform";
import { ALL_SQUARES, countShared } from "../../../core/platform/square-set";
import { squaresOf } from "../../../review/reasons/men";
import { cheapestOf, hanging, leadingPawn, pawnsAhead, safety, viewOf } from "./glances";
import * as group from "./groups";
import { kindOf, SAFETIES, See, signedSize, TYPES } from "./groups";

export class MoveObserver {
  /** Ours, and theirs. */
  readonly hangingBefore: number[];

  private readonly us: Color;
  private readonly them: Color;
  private readonly men: Square[];
  private readonly leadingPawns: (Square | undefined)[];

  constructor(
    private readonly board: Board,
    private readonly see: See,
  ) {
    this.us = board.sideToMove;
    this.them = opponent(this.us);
    this.men = squaresOf(board, board.active);
    this.hangingBefore = [this.us, this.them].map((side) => hanging(board, side));
    this.leadingPawns = [this.us, this.them].map((side) => leadingPawn(board, side));
  }

  before(move: Move, piece: Piece): void {
    const { board, see, us } = this;
    const [from, to, kind] = [fromSquare(move), toSquare(move), kindOf(piece)];
    if (isCastling(move)) return see(group.CASTLES + (to > from ? 1 : 0));
    const [advance, length, victim] = [
      relativeRank(us, to) - relativeRank(us, from),
      distance(from, to) - 1,
      typeOf(board.victimOf(move)),
    ];
    see(group.FROM + kind * 64 + viewOf(us, from));
    see(group.TO + kind * 64 + viewOf(us, to));
    see(group.ADVANCE + kind * 9 + 4 + clamp(advance, -4, 4));
    see(group.LENGTH + kind * 7 + length);
    see(group.VICTIM + kind * TYPES + victim);
    if (victim) see(group.CAPTURE_LENGTH + length * 3 + 1 + Math.sign(advance));
    see(group.EXCHANGE + signedSize(staticExchange(board, move)));
    if (isPromotion(move)) see(group.PROMOTES + (promotionType(move) === QUEEN ? 1 : 0));
    see(group.SAFETY_BEFORE + kind * SAFETIES + safety(board, from, us));
    see(group.PAWNS_AHEAD + kind * 8 + pawnsAhead(board, to, us));
    this.heading(from, to, piece);
    this.surroundings(0, from, from, piece);
    this.surroundings(1, to, from, piece);
  }

  /** The move has been made. */
  after(move: Move, piece: Piece): void {
    const { board, see, us, them } = this;
    const [from, to, kind] = [fromSquare(move), toSquare(move), kindOf(piece)];
    if (isRepetition(board, Infinity)) see(group.REPEATS);
    for (let side = 0; side < 2; side++) {
      const pawns = hanging(board, us ^ side);
      see(group.LEFT_HANGING + side * 10 + pawns);
      see(group.HANGING_CHANGE + side * 3 + 1 + Math.sign(pawns - this.hangingBefore[side]));
    }
    if (isCastling(move)) return;
    if (board.inCheck())
      see(group.CHECKS + kind * 2 + (board.state.checkers === board.slotSetOn(to) ? 0 : 1));
    see(group.SAFETY_AFTER + kind * SAFETIES + safety(board, to, us));
    this.taker(to);
    this.kingPressure(to, piece);
    for (const square of this.men) {
      const man = board.pieceOn(square);
      if (square === to || !man) continue;
      const reaches = attacks(board, piece, to, square);
      if (colorOf(man) === them) {
        if (reaches)
          see(group.ATTACKS + (kind * TYPES + kindOf(man)) * 2 + (attackersOf(board, square, them) ? 1 : 0));
        else if (typeOf(man) >= ROOK && isSlider(typeOf(piece))) this.pin(to, piece, square);
      } else if (reaches) see(group.DEFENDS + kindOf(man) * 2 + (attackersOf(board, square, them) ? 1 : 0));
      else if (attacks(board, piece, from, square) && attackersOf(board, square, them))
        see(group.ABANDONS + kindOf(man));
    }
  }

  private heading(from: Square, to: Square, piece: Piece): void {
    const { board, see } = this;
    const nears = (square: Square): number => 1 + Math.sign(distance(from, square) - distance(to, square));
    for (let side = 0; side < 2; side++) {
      see(
        group.NEAR_KING +
          (side * TYPES + kindOf(piece)) * 7 +
          distance(to, board.kingSquare(this.us ^ side)) -
          1,
      );
      const pawn = this.leadingPawns[side];
      if (pawn !== undefined && typeOf(piece) !== PAWN)
        see(group.TOWARD_PAWN + (side * 2 + (typeOf(piece) === KING ? 1 : 0)) * 3 + nears(pawn));
    }
    see(group.TOWARD_KING + kindOf(piece) * 3 + nears(board.kingSquare(this.them)));
  }

  /** `end` is 0 for the square that the man leaves, and 1 for the one that it reaches. */
  private surroundings(end: number, centre: Square, from: Square, piece: Piece): void {
    const { board, see, us } = this;
    for (const square of this.men) {
      if (square === from || distance(centre, square) > 2) continue;
      const man = board.pieceOn(square);
      const ranks = 2 + relativeRank(us, square) - relativeRank(us, centre);
      const place = (end * 5 + ranks) * 3 + Math.abs(fileOf(square) - fileOf(centre));
      see(group.AROUND + (place * 2 + (colorOf(man) ^ us)) * TYPES + kindOf(man));
    }
    const type = typeOf(piece);
    if (type === PAWN || type === KING) return;
    const squares = countShared(reachOf(type, centre, board.occupied.all()), ALL_SQUARES);
    see(group.MOBILITY + (end * 4 + type - KNIGHT) * 8 + (squares >> (type === QUEEN ? 2 : 1)));
  }

  /** A man is left to one that is far off, or must go backward, more often than to one that stands beside it. */
  private taker(to: Square): void {
    const { board, them } = this;
    const takers = attackersOf(board, to, them);
    if (takers === 0) return;
    const [taker] = squaresOf(board, takers & board.slotsOfType(cheapestOf(board, takers)));
    const isBackward = relativeRank(them, to) < relativeRank(them, taker);
    const isStraight = fileOf(taker) === fileOf(to) || rankOf(taker) === rankOf(to);
    this.see(group.TAKER + (distance(taker, to) - 1) * 4 + (isBackward ? 2 : 0) + (isStraight ? 1 : 0));
  }

  private kingPressure(to: Square, piece: Piece): void {
    const king = this.board.kingSquare(this.them);
    let squares = 0;
    for (let step = firstStep(KING); step < endStep(KING); step++)
      if (isOnBoard(king + stepAt(step)) && attacks(this.board, piece, to, king + stepAt(step))) squares++;
    this.see(group.KING_PRESSURE + kindOf(piece) * 4 + Math.min(squares, 3));
  }

  /** With our own man between, it prepares a discovered attack. */
  private pin(to: Square, piece: Piece, target: Square): void {
    const { board } = this;
    const between = mayAttack(piece, to, target) ? menBetween(board, to, target) : 0;
    if (countBits(between) !== 1) return;
    const pair = (typeOf(piece) - BISHOP) * 3 + typeOf(board.pieceOn(target)) - ROOK;
    this.see(group.PINS + pair * 2 + (between & board.slotsOfSide(this.us) ? 1 : 0));
  }
}
