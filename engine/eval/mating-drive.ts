import { Board } from "../board/board";
import { BISHOP, BLACK, Color, KNIGHT, opponent, QUEEN, ROOK, WHITE } from "../board/pieces";
import { fileOf, isLightSquare, rankOf, Square } from "../board/squares";
import { abs, countBits, lowestBit, max } from "../platform";
import { TermEvaluator } from "./term-evaluator";
import { Term, TermTable } from "./term-table";

/** Files plus ranks from the four centre squares: 0 there, 6 in a corner. */
export function distanceFromCentre(square: Square): i32 {
  return max(3 - fileOf(square), fileOf(square) - 4) + max(3 - rankOf(square), rankOf(square) - 4);
}

/** 12 for kings in opposition, 0 for kings in opposite corners. */
export function closenessOfKings(board: Board): i32 {
  const white = board.kingSquare(WHITE);
  const black = board.kingSquare(BLACK);
  return 14 - abs(fileOf(white) - fileOf(black)) - abs(rankOf(white) - rankOf(black));
}

export function hasBareKing(board: Board, color: Color): boolean {
  return countBits(board.slotsOfSide(color)) === 1;
}

/** Two knights are the most that cannot force mate. Pawns are not looked at. */
export function hasOnlyTwoKnights(board: Board, color: Color): boolean {
  return board.officers(color) === board.slotsOf(color, KNIGHT) && board.count(color, KNIGHT) === 2;
}

/** 7 in the two corners of the bishop's shade, 0 on the long diagonal between the other two. */
export function closenessToCorner(king: Square, bishop: Square): i32 {
  return abs(isLightSquare(bishop) ? fileOf(king) - rankOf(king) : fileOf(king) + rankOf(king) - 7);
}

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
    if (!hasBareKing(board, opponent(us)) || board.officers(us) === 0) return false;
    const king = board.kingSquare(opponent(us));
    const hasMajor = (board.slotsOf(us, ROOK) | board.slotsOf(us, QUEEN)) !== 0;
    evaluator.add(us, this.closeness, closenessOfKings(board));
    evaluator.add(us, this.edge, distanceFromCentre(king));
    if (!hasMajor && board.count(us, BISHOP) === 1 && board.count(us, KNIGHT) > 0) {
      const bishop = board.squareOf(lowestBit(board.slotsOf(us, BISHOP)));
      evaluator.add(us, this.corner, closenessToCorner(king, bishop));
    }
    return true;
  }
}
