import { Board } from "../../board/board";
import { Slot, SLOTS, SlotSet } from "../../board/piece-list";
import {
  BLACK,
  Color,
  colorOf,
  KING,
  makePiece,
  opponent,
  PAWN,
  PieceType,
  typeOf,
  WHITE,
} from "../../board/pieces";
import { Ints, List, lowestBit, makeList } from "../../platform";
import { both, either, SquareSet, without } from "../../platform/square-set";
import { ahead, hasSquares, pawnAttacks, setOf } from "../geometry";
import { MoveMap } from "./move-map";
import { Pressure } from "./pressure";
import { Terrain } from "./terrain";

/**
 * A map for every piece and king, and one for each side's pawns together. All are traced afresh for each
 * position: three moves cover so much of the board that few maps would survive a move.
 */
export class MoveMaps {
  readonly terrain: Terrain = new Terrain();

  private readonly pressures: List<Pressure> = makeList<Pressure>(2);
  /** By slot, then the pawns of each side, then a spare one. */
  private readonly maps: List<MoveMap> = makeList<MoveMap>(SLOTS + 3);

  constructor(options: Ints) {
    for (let index = 0; index < SLOTS + 3; index++) this.maps[index] = new MoveMap(this.terrain, options);
    for (let color = WHITE; color <= BLACK; color++) this.pressures[color] = new Pressure();
  }

  build(board: Board): void {
    const pieces: SlotSet = board.active & ~board.slotsOfType(PAWN);
    this.terrain.survey(board);
    for (let color = WHITE; color <= BLACK; color++) this.beginPawns(color);
    for (let slots = pieces; slots !== 0; slots &= slots - 1) this.beginPiece(board, lowestBit(slots));
    for (let color = WHITE; color <= BLACK; color++) {
      this.checkKingCanMove(this.ofKing(board, color));
      this.finishSide(board, color);
    }
  }

  pressureOf(color: Color): Pressure {
    return this.pressures[color];
  }

  /** What any man of one side, the king included, reaches in three moves by a path that is not limited. */
  reachOf(board: Board, color: Color): SquareSet {
    return either(this.pressureOf(color).withinThree.once, this.ofKing(board, color).withinThree);
  }

  ofPiece(slot: Slot): MoveMap {
    return this.maps[slot];
  }

  ofKing(board: Board, color: Color): MoveMap {
    return this.ofPiece(lowestBit(board.slotsOf(color, KING)));
  }

  ofPawns(color: Color): MoveMap {
    return this.maps[SLOTS + color];
  }

  /** The map of a man that need not be on the board. The next call overwrites it. */
  imagine(color: Color, type: PieceType, origin: SquareSet): MoveMap {
    const map = this.maps[SLOTS + 2];
    map.begin(color, type, origin);
    map.finish();
    return map;
  }

  private beginPawns(us: Color): void {
    const terrain = this.terrain;
    const them = opponent(us);
    const pawns = terrain.squaresOf(us, PAWN);
    const map = this.ofPawns(us);
    map.begin(us, PAWN, pawns);
    terrain.recordAttacks(makePiece(us, PAWN), terrain.army(us), map.withinOne);
    const canMove = either(ahead(them, terrain.empty), pawnAttacks(them, terrain.army(them).men));
    terrain.army(us).movable = both(pawns, canMove);
  }

  private beginPiece(board: Board, slot: Slot): void {
    const piece = board.pieceIn(slot);
    const army = this.terrain.army(colorOf(piece));
    const map = this.ofPiece(slot);
    map.begin(colorOf(piece), typeOf(piece), setOf(board.squareOf(slot)));
    this.terrain.recordAttacks(piece, army, map.withinOne);
    if (hasSquares(without(map.withinOne, army.men))) army.movable = either(army.movable, map.origin);
  }

  private finishSide(board: Board, us: Color): void {
    const pressure = this.pressureOf(us);
    this.ofKing(board, us).finish();
    this.ofPawns(us).finish();
    pressure.startWith(this.ofPawns(us));
    for (let slots = board.nonPawns(us); slots !== 0; slots &= slots - 1) {
      const map = this.ofPiece(lowestBit(slots));
      map.finish();
      pressure.add(map);
    }
  }

  /** Only now are the enemy's attacks all known. */
  private checkKingCanMove(king: MoveMap): void {
    const army = this.terrain.army(king.color);
    const barred = either(army.men, this.terrain.army(opponent(king.color)).attacked);
    if (!hasSquares(without(king.withinOne, barred))) army.movable = without(army.movable, king.origin);
  }
}
