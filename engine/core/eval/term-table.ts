import { Color } from "../board/pieces";
import { BOARD_SIZE, filesFromEdge, nextSquare, rankOf, relativeSquare, Square } from "../board/squares";
import { Ints, List, makeInts, makeList } from "../platform";

/** The number of a term's first cell. A row or a table is used as `term + index`. */
export type Term = i32;

export const enum Shape {
  Scalar,
  Row,
  /** 32 cells as White sees the board, a8 first, for the files a to d, which h to e mirror. */
  MirroredSquares,
}

const MIRRORED_CELLS: Ints = makeInts(BOARD_SIZE);
for (let square = 0; square < BOARD_SIZE; square = nextSquare(square)) {
  MIRRORED_CELLS[square] = ((7 - rankOf(square)) << 2) | filesFromEdge(square);
}

/** The cell of a `Shape.MirroredSquares` table for a man of `color`. */
export function mirroredCell(color: Color, square: Square): i32 {
  return MIRRORED_CELLS[relativeSquare(color, square)];
}

/** A term has `cells` things to count. Each has one weight or, if paired, an opening and an endgame weight. */
export class Declaration {
  name: string = "";
  shape: Shape = Shape.Scalar;
  isPaired: boolean = false;
  /** Tuning leaves it alone. */
  isFixed: boolean = false;
  firstCell: Term = 0;
  cells: i32 = 0;
  firstWeight: i32 = 0;
  weights: i32 = 0;

  /** The cell that a weight of this term, by its index in the table's flat list, belongs to. */
  cellOf(weight: i32): i32 {
    return this.firstCell + ((weight - this.firstWeight) >> (this.isPaired ? 1 : 0));
  }

  countsInOpening(weight: i32): boolean {
    return !this.isPaired || ((weight - this.firstWeight) & 1) === 0;
  }

  countsInEndgame(weight: i32): boolean {
    return !this.isPaired || ((weight - this.firstWeight) & 1) === 1;
  }
}

const MAX_TERMS: i32 = 255;
const MAX_WEIGHTS: i32 = 4096;

/**
 * The terms of one evaluator, and their built-in weights as one flat list in the order of declaration.
 * The values of a paired term alternate: opening, endgame, opening, endgame.
 */
export class TermTable {
  termCount: i32 = 0;
  cellCount: i32 = 0;
  weightCount: i32 = 0;

  private readonly declarations: List<Declaration> = makeList<Declaration>(MAX_TERMS);
  private readonly defaults: Ints = makeInts(MAX_WEIGHTS);
  private readonly termByWeight: Ints = makeInts(MAX_WEIGHTS);

  scalar(name: string, value: i32): Term {
    const term = this.begin(name, Shape.Scalar, false, 1);
    this.append(value);
    return term;
  }

  row(name: string, values: readonly i32[]): Term {
    return this.declare(name, Shape.Row, false, values);
  }

  squares(name: string, values: readonly i32[]): Term {
    return this.declare(name, Shape.MirroredSquares, false, values);
  }

  pair(name: string, opening: i32, endgame: i32): Term {
    const term = this.begin(name, Shape.Scalar, true, 2);
    this.append(opening);
    this.append(endgame);
    return term;
  }

  pairRow(name: string, values: readonly i32[]): Term {
    return this.declare(name, Shape.Row, true, values);
  }

  pairSquares(name: string, values: readonly i32[]): Term {
    return this.declare(name, Shape.MirroredSquares, true, values);
  }

  /** Wraps a declaration that tuning must leave alone. */
  fixed(term: Term): Term {
    for (let index = 0; index < this.termCount; index++) {
      if (this.at(index).firstCell === term) this.at(index).isFixed = true;
    }
    return term;
  }

  /** From 0 to `termCount` - 1. */
  at(index: i32): Declaration {
    return this.declarations[index];
  }

  ownerOf(weight: i32): Declaration {
    return this.at(this.termByWeight[weight]);
  }

  defaultWeight(weight: i32): i32 {
    return this.defaults[weight];
  }

  private declare(name: string, shape: Shape, isPaired: boolean, values: readonly i32[]): Term {
    const term = this.begin(name, shape, isPaired, values.length);
    for (let index = 0; index < values.length; index++) this.append(values[index]);
    return term;
  }

  private begin(name: string, shape: Shape, isPaired: boolean, weights: i32): Term {
    const term = new Declaration();
    term.name = name;
    term.shape = shape;
    term.isPaired = isPaired;
    term.firstCell = this.cellCount;
    term.cells = isPaired ? weights >> 1 : weights;
    term.firstWeight = this.weightCount;
    term.weights = weights;
    this.cellCount += term.cells;
    this.declarations[this.termCount++] = term;
    return term.firstCell;
  }

  private append(value: i32): void {
    this.defaults[this.weightCount] = value;
    this.termByWeight[this.weightCount++] = this.termCount - 1;
  }
}
