import { pawnAttackers } from "../board/attacks";
import { Board } from "../board/board";
import { sideOf, Slot, SLOTS, SlotSet } from "../board/piece-list";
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
} from "../board/pieces";
import { Square } from "../board/squares";
import { lowestBit } from "../platform";
import {
  ALL_SQUARES,
  both,
  countShared,
  either,
  makeSquareSets,
  NO_SQUARES,
  overlaps,
  SquareSet,
  SquareSets,
  without,
} from "../platform/square-set";
import { ahead, eastOf, setOf, westOf } from "./geometry";
import { reachOf } from "./reach";

/** The squares that each piece, each kind of piece and each side attacks. Pins are ignored, and nothing is seen through. */
export class AttackMaps {
  occupied: SquareSet = NO_SQUARES;

  private readonly board: Board;
  private readonly bySlot: SquareSets = makeSquareSets(SLOTS);
  private readonly byPiece: SquareSets = makeSquareSets(PIECE_CODES);
  /** The rest are by colour. */
  private readonly men: SquareSets = makeSquareSets(2);
  private readonly pawns: SquareSets = makeSquareSets(2);
  private readonly once: SquareSets = makeSquareSets(2);
  private readonly twice: SquareSets = makeSquareSets(2);

  constructor(board: Board) {
    this.board = board;
  }

  build(): void {
    const board = this.board;
    for (let us = WHITE; us <= BLACK; us++) {
      const pawns = this.squaresOf(board.slotsOf(us, PAWN));
      this.pawns[us] = pawns;
      this.men[us] = either(pawns, this.squaresOf(board.slotsOfSide(us) ^ board.slotsOf(us, PAWN)));
    }
    this.occupied = either(this.men[WHITE], this.men[BLACK]);
    this.markSide(WHITE);
    this.markSide(BLACK);
  }

  /** Where all the men of a side stand. */
  menOf(color: Color): SquareSet {
    return this.men[color];
  }

  pawnsOf(color: Color): SquareSet {
    return this.pawns[color];
  }

  /** For a man other than a pawn. */
  ofSlot(slot: Slot): SquareSet {
    return this.bySlot[slot];
  }

  ofType(color: Color, type: PieceType): SquareSet {
    return this.byPiece[makePiece(color, type)];
  }

  ofSide(color: Color): SquareSet {
    return this.once[color];
  }

  /** The squares that two or more men of a side attack. */
  attackedTwice(color: Color): SquareSet {
    return this.twice[color];
  }

  isAttacked(square: Square, by: Color): boolean {
    return overlaps(this.once[by], setOf(square));
  }

  /** The men of one side that attack or defend a square. */
  attackers(square: Square, by: Color): SlotSet {
    const board = this.board;
    const target = setOf(square);
    let found = pawnAttackers(board, square, by);
    for (let set = board.slotsOfSide(by) ^ board.slotsOf(by, PAWN); set !== 0; set &= set - 1) {
      found |= overlaps(this.bySlot[lowestBit(set)], target) ? set & -set : 0;
    }
    return found;
  }

  /** The squares that a man other than a pawn attacks, less those that its own side stands on. */
  moves(slot: Slot): i32 {
    return countShared(this.bySlot[slot], without(ALL_SQUARES, this.men[sideOf(slot)]));
  }

  /** Those of its `moves` that end on a square no enemy pawn attacks. */
  safeMoves(slot: Slot): i32 {
    const barred = either(this.men[sideOf(slot)], this.ofType(opponent(sideOf(slot)), PAWN));
    return countShared(this.bySlot[slot], without(ALL_SQUARES, barred));
  }

  private squaresOf(slots: SlotSet): SquareSet {
    let squares: SquareSet = NO_SQUARES;
    for (let set = slots; set !== 0; set &= set - 1)
      squares = either(squares, setOf(this.board.squareOf(lowestBit(set))));
    return squares;
  }

  private markSide(us: Color): void {
    const board = this.board;
    const occupied = this.occupied;
    const front = ahead(us, this.pawns[us]);
    let once = either(eastOf(front), westOf(front));
    let twice = both(eastOf(front), westOf(front));
    this.byPiece[makePiece(us, PAWN)] = once;
    for (let type = KNIGHT; type <= KING; type++) {
      let ofType: SquareSet = NO_SQUARES;
      for (let set = board.slotsOf(us, type); set !== 0; set &= set - 1) {
        const reach = reachOf(type, board.squareOf(lowestBit(set)), occupied);
        this.bySlot[lowestBit(set)] = reach;
        twice = either(twice, both(once, reach));
        once = either(once, reach);
        ofType = either(ofType, reach);
      }
      this.byPiece[makePiece(us, type)] = ofType;
    }
    this.once[us] = once;
    this.twice[us] = twice;
  }
}
