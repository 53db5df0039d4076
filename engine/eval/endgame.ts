/** What every evaluator asks about an ending: who has what left, and where the kings stand. */
import { Board } from "../board/board";
import { BLACK, Color, KNIGHT, WHITE } from "../board/pieces";
import { fileOf, isLightSquare, rankOf, Square } from "../board/squares";
import { abs, countBits, max } from "../platform";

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

/** 7 in the two corners of the bishop's shade, 0 on the long diagonal between the other two. */
export function closenessToCorner(king: Square, bishop: Square): i32 {
  return abs(isLightSquare(bishop) ? fileOf(king) - rankOf(king) : fileOf(king) + rankOf(king) - 7);
}

export function hasBareKing(board: Board, color: Color): boolean {
  return countBits(board.slotsOfSide(color)) === 1;
}

/** Two knights are the most that cannot force mate. Pawns are not looked at. */
export function hasOnlyTwoKnights(board: Board, color: Color): boolean {
  return board.officers(color) === board.slotsOf(color, KNIGHT) && board.count(color, KNIGHT) === 2;
}
