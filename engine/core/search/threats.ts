import { Board } from "../board/board";
import { endStep, firstStep, stepAt } from "../board/deltas";
import { BISHOP, Color, KNIGHT, opponent, PAWN, PieceType, QUEEN, ROOK } from "../board/pieces";
import { around, knightAttacks, makeDirection, pawnAttacks, setOf } from "../eval/geometry";
import { Ints, List, lowestBit, makeInts, makeList } from "../platform";
import {
  ALL_SQUARES,
  Direction,
  either,
  makeSquareSets,
  NO_SQUARES,
  SquareSet,
  SquareSets,
  without,
} from "../platform/square-set";

const RING_PLIES: i32 = 64;

/** The squares that the opponent of the side to move attacks. They are worked out once for each node that asks. */
export class Threats {
  private readonly directions: List<Direction> = makeList<Direction>(endStep(QUEEN));
  private readonly keys: Ints = makeInts(RING_PLIES);
  private readonly known: SquareSets = makeSquareSets(RING_PLIES);

  constructor(private readonly board: Board) {
    for (let index = 0; index < endStep(QUEEN); index++)
      this.directions[index] = makeDirection(stepAt(index));
  }

  squares(): SquareSet {
    const board = this.board;
    const entry = board.gamePly & (RING_PLIES - 1);
    if (this.keys[entry] !== board.state.keyLow) {
      this.keys[entry] = board.state.keyLow;
      this.known[entry] = this.attackedBy(opponent(board.sideToMove));
    }
    return this.known[entry];
  }

  private attackedBy(side: Color): SquareSet {
    const queens = this.men(side, QUEEN);
    let attacked = around(setOf(this.board.kingSquare(side)));
    attacked = either(attacked, pawnAttacks(side, this.men(side, PAWN)));
    attacked = either(attacked, knightAttacks(this.men(side, KNIGHT)));
    attacked = either(attacked, this.slides(BISHOP, either(queens, this.men(side, BISHOP))));
    return either(attacked, this.slides(ROOK, either(queens, this.men(side, ROOK))));
  }

  private men(side: Color, type: PieceType): SquareSet {
    let squares = NO_SQUARES;
    for (let set = this.board.slotsOf(side, type); set !== 0; set &= set - 1)
      squares = either(squares, setOf(this.board.squareOf(lowestBit(set))));
    return squares;
  }

  private slides(type: PieceType, from: SquareSet): SquareSet {
    const empty = without(ALL_SQUARES, this.board.occupied.all());
    let reached = NO_SQUARES;
    for (let index = firstStep(type); index < endStep(type); index++) {
      const direction = this.directions[index];
      direction.open(empty);
      reached = either(reached, direction.slide(from));
    }
    return reached;
  }
}
