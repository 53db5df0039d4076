import { Board } from "../board/board";
import { endStep, firstStep, stepAt } from "../board/deltas";
import { Slot, SLOTS, SlotSet } from "../board/piece-list";
import { BLACK, Color, EMPTY, isSlider, mayEnter, opponent, PAWN, typeOf, WHITE } from "../board/pieces";
import { BOARD_SIZE, EAST, forward, NORTH, Square, WEST } from "../board/squares";
import { clearEightInts, Ints, lowestBit, makeInts } from "../platform";

/** Who attacks each square, and how many moves each piece has. Pins are ignored, and nothing is seen through. */
export class AttackMaps {
  private readonly attackersBySquare: Ints = makeInts(2 * BOARD_SIZE);
  private readonly movesBySlot: Ints = makeInts(SLOTS);
  private readonly safeMovesBySlot: Ints = makeInts(SLOTS);

  build(board: Board): void {
    for (let row = 0; row < BOARD_SIZE; row += NORTH) clearEightInts(this.attackersBySquare, row);
    this.markPawns(board, WHITE);
    this.markPawns(board, BLACK);
    for (let us = WHITE; us <= BLACK; us++) {
      const enemyPawns = board.slotsOf(opponent(us), PAWN);
      for (let set = board.slotsOfSide(us) & ~board.slotsOf(us, PAWN); set !== 0; set &= set - 1) {
        this.markPiece(board, us, lowestBit(set), enemyPawns);
      }
    }
  }

  /** The men of both sides that attack or defend a square. Mask it with a set from the board. */
  attackers(square: Square): SlotSet {
    return this.attackersBySquare[square];
  }

  /** The squares that a man other than a pawn attacks, less those that its own side stands on. */
  moves(slot: Slot): i32 {
    return this.movesBySlot[slot];
  }

  /** Those of its `moves` that end on a square no enemy pawn attacks. */
  safeMoves(slot: Slot): i32 {
    return this.safeMovesBySlot[slot];
  }

  /** A capture off the edge lands in the map's unused half, but for one beyond a1, which the mask wraps there. */
  private markPawns(board: Board, us: Color): void {
    const attackers = this.attackersBySquare;
    for (let set = board.slotsOf(us, PAWN); set !== 0; set &= set - 1) {
      const ahead = board.squareOf(lowestBit(set)) + forward(us);
      attackers[(ahead + WEST) & (BOARD_SIZE - 1)] |= set & -set;
      attackers[ahead + EAST] |= set & -set;
    }
  }

  private markPiece(board: Board, us: Color, slot: Slot, enemyPawns: SlotSet): void {
    const attackers = this.attackersBySquare;
    const from = board.squareOf(slot);
    const type = typeOf(board.pieceIn(slot));
    const slides = isSlider(type);
    const end = endStep(type);
    const bit = 1 << slot;
    let moves = 0;
    let safeMoves = 0;
    for (let index = firstStep(type); index < end; index++) {
      const step = stepAt(index);
      let to = from + step;
      for (; slides && board.pieceAt(to) === EMPTY; to += step) {
        const others = attackers[to];
        attackers[to] = others | bit;
        moves++;
        safeMoves += (others & enemyPawns) === 0 ? 1 : 0;
      }
      // A step off the board marks a place in the map that nobody reads.
      const others = attackers[to & 0xff];
      attackers[to & 0xff] = others | bit;
      const isMove = mayEnter(board.pieceAt(to), us) ? 1 : 0;
      moves += isMove;
      safeMoves += (others & enemyPawns) === 0 ? isMove : 0;
    }
    this.movesBySlot[slot] = moves;
    this.safeMovesBySlot[slot] = safeMoves;
  }
}
