import { Board } from "../../board/board";
import { stepAt } from "../../board/deltas";
import {
  BISHOP,
  BLACK,
  Color,
  KING,
  KNIGHT,
  makePiece,
  opponent,
  PAWN,
  Piece,
  PIECE_CODES,
  PieceType,
  QUEEN,
  ROOK,
  WHITE,
} from "../../board/pieces";
import { List, lowestBit, makeList } from "../../platform";
import {
  ALL_SQUARES,
  both,
  Direction,
  either,
  makeSquareSets,
  NO_SQUARES,
  SquareSet,
  SquareSets,
  without,
} from "../../platform/square-set";
import { makeDirection, setOf } from "../geometry";

export const DIRECTIONS: i32 = 8;

/** Where one side's men stand, and what they attack. Pins are ignored. */
class Army {
  men: SquareSet = NO_SQUARES;
  /** The men that have a move, and so could step out of a friend's way. */
  movable: SquareSet = NO_SQUARES;
  attacked: SquareSet = NO_SQUARES;
  attackedTwice: SquareSet = NO_SQUARES;
}

/** The position as sets of squares: the ground that move maps are traced over. */
export class Terrain {
  empty: SquareSet = NO_SQUARES;
  /** In the order of `stepAt`. */
  readonly directions: List<Direction> = makeList<Direction>(DIRECTIONS);

  private readonly armies: List<Army> = makeList<Army>(2);
  private readonly squaresByPiece: SquareSets = makeSquareSets(PIECE_CODES);
  private readonly attacksByPiece: SquareSets = makeSquareSets(PIECE_CODES);

  constructor() {
    for (let color = WHITE; color <= BLACK; color++) this.armies[color] = new Army();
    for (let index = 0; index < DIRECTIONS; index++) this.directions[index] = makeDirection(stepAt(index));
  }

  /** Takes in where the men stand, and forgets all attacks. */
  survey(board: Board): void {
    const squares = this.squaresByPiece;
    for (let piece = 0; piece < PIECE_CODES; piece++) {
      squares[piece] = NO_SQUARES;
      this.attacksByPiece[piece] = NO_SQUARES;
    }
    for (let color = WHITE; color <= BLACK; color++) {
      let men = NO_SQUARES;
      for (let slots = board.slotsOfSide(color); slots !== 0; slots &= slots - 1) {
        const piece = board.pieceIn(lowestBit(slots));
        const square = setOf(board.squareOf(lowestBit(slots)));
        squares[piece] = either(squares[piece], square);
        men = either(men, square);
      }
      const army = this.army(color);
      army.men = men;
      army.movable = NO_SQUARES;
      army.attacked = NO_SQUARES;
      army.attackedTwice = NO_SQUARES;
    }
    const empty = without(ALL_SQUARES, either(this.army(WHITE).men, this.army(BLACK).men));
    this.empty = empty;
    for (let index = 0; index < DIRECTIONS; index++) this.directions[index].open(empty);
  }

  recordAttacks(piece: Piece, army: Army, attacks: SquareSet): void {
    this.attacksByPiece[piece] = either(this.attacksByPiece[piece], attacks);
    army.attackedTwice = either(army.attackedTwice, both(army.attacked, attacks));
    army.attacked = either(army.attacked, attacks);
  }

  army(color: Color): Army {
    return this.armies[color];
  }

  squaresOf(color: Color, type: PieceType): SquareSet {
    return this.squaresByPiece[makePiece(color, type)];
  }

  attacksOf(color: Color, type: PieceType): SquareSet {
    return this.attacksByPiece[makePiece(color, type)];
  }

  /** Where a man of `us` would lose material even if defended. A king can stand on no attacked square. */
  forbiddenTo(us: Color, type: PieceType, heedsPieces: boolean): SquareSet {
    const them = opponent(us);
    if (type === PAWN) return NO_SQUARES;
    if (type === KING) return this.army(them).attacked;
    let squares = this.attacksOf(them, PAWN);
    if (!heedsPieces || type < ROOK) return squares;
    squares = either(squares, either(this.attacksOf(them, KNIGHT), this.attacksOf(them, BISHOP)));
    return type === QUEEN ? either(squares, this.attacksOf(them, ROOK)) : squares;
  }
}
