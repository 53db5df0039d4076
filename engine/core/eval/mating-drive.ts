import { Color, opponent } from "../board/pieces";
import { closenessOfKings, closenessToMatingCorner, distanceFromCentre, hasBareKing } from "./endgame";
import { TermEvaluator } from "./term-evaluator";
import { Term, TermTable } from "./term-table";

/**
 * Leads a shallow search to mate a bare king: push it to the edge, and follow with one's own. Making
 * one declares its terms. They are fixed, since every such position is won and tuning would learn nothing.
 */
export class MatingDrive {
  private readonly edge: Term;
  private readonly closeness: Term;
  private readonly corner: Term;

  constructor(terms: TermTable) {
    this.edge = terms.fixed(terms.scalar("BareKingToEdge", 30));
    this.closeness = terms.fixed(terms.scalar("BareKingFollowed", 16));
    this.corner = terms.fixed(terms.scalar("BareKingToBishopCorner", 60));
  }

  /** Adds the drive if `us` has a piece against a bare king, and tells whether it did. */
  score(evaluator: TermEvaluator, us: Color): boolean {
    const board = evaluator.board;
    if (!hasBareKing(board, opponent(us)) || board.nonPawns(us) === 0) return false;
    evaluator.add(us, this.closeness, closenessOfKings(board));
    evaluator.add(us, this.edge, distanceFromCentre(board.kingSquare(opponent(us))));
    evaluator.add(us, this.corner, closenessToMatingCorner(board, us));
    return true;
  }
}
