import { Board } from "../board/board";
import { BISHOP, Color, KNIGHT, opponent, PAWN, PieceType, QUEEN, ROOK } from "../board/pieces";
import { openingOf } from "./score-pair";
import { TermEvaluator } from "./term-evaluator";
import { Term, TermTable } from "./term-table";

/** An evaluator whose pieces have one value throughout the game. */
export abstract class MaterialEvaluator extends TermEvaluator {
  private readonly values: Term;

  /** `values` is a row of five, from pawn to queen. */
  constructor(board: Board, terms: TermTable, values: Term) {
    super(board, terms);
    this.values = values;
  }

  material(): i32 {
    return this.materialOf(this.board.sideToMove) - this.materialOf(opponent(this.board.sideToMove));
  }

  materialOf(color: Color): i32 {
    return this.worth(color, PAWN) + this.nonPawnMaterial(color);
  }

  nonPawnMaterial(color: Color): i32 {
    const minors = this.worth(color, KNIGHT) + this.worth(color, BISHOP);
    return minors + this.worth(color, ROOK) + this.worth(color, QUEEN);
  }

  /** Returns the worth of the side's pieces, which tells how near the endgame is for the other side. */
  protected addMaterial(us: Color): i32 {
    this.addMen(us, PAWN);
    return this.addMen(us, KNIGHT) + this.addMen(us, BISHOP) + this.addMen(us, ROOK) + this.addMen(us, QUEEN);
  }

  private addMen(us: Color, type: PieceType): i32 {
    const term = this.values + type - PAWN;
    const count = this.board.count(us, type);
    const worth = count * openingOf(this.valueOfCell(term));
    this.add(us, term, count);
    return worth;
  }

  private worth(color: Color, type: PieceType): i32 {
    return this.board.count(color, type) * openingOf(this.valueOfCell(this.values + type - PAWN));
  }
}
