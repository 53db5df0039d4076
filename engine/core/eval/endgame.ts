/** What every evaluator asks about an ending: who has what left, and where the kings stand. */
import { Board } from "../board/board";
import { SlotSet } from "../board/piece-list";
import { BISHOP, BLACK, Color, KNIGHT, opponent, PAWN, QUEEN, ROOK, WHITE } from "../board/pieces";
import { distance, fileOf, isLightSquare, rankOf, Square } from "../board/squares";
import { materialOf } from "../board/static-exchange";
import { abs, countBits, lowestBit, max } from "../platform";
import { promotionSquare } from "./pawn-race";

/** A queen's lead over a rook, and a rook's over a pawn. */
const OVERWHELMING_LEAD: i32 = 400;
/** Against more than a queen, or more than two men beside the king, a lead is won by ordinary play. */
const MOST_DEFENDING_MATERIAL: i32 = 900;
const MOST_DEFENDERS: i32 = 2;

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

export function reliesOnBishopAndKnight(board: Board, us: Color): boolean {
  return !hasMajorPiece(board, us) && board.count(us, KNIGHT) !== 0 && countBishopShades(board, us) === 1;
}

/** Bishop and knight mate only in a corner of the bishop's shade: 7 there, and always 0 for other forces. */
export function closenessToMatingCorner(board: Board, us: Color): i32 {
  if (!reliesOnBishopAndKnight(board, us)) return 0;
  const king = board.kingSquare(opponent(us));
  const isLight = isLightSquare(squareOfFirst(board, board.slotsOf(us, BISHOP)));
  return abs(isLight ? fileOf(king) - rankOf(king) : fileOf(king) + rankOf(king) - 7);
}

export function hasBareKing(board: Board, color: Color): boolean {
  return countBits(board.slotsOfSide(color)) === 1;
}

export function isAnyKingBare(board: Board): boolean {
  return hasBareKing(board, WHITE) || hasBareKing(board, BLACK);
}

/** The enemy has so little left that only technique remains. */
export function isOverwhelming(board: Board, us: Color): boolean {
  const them = opponent(us);
  if (countBits(board.slotsOfSide(them)) > 1 + MOST_DEFENDERS) return false;
  const theirs = materialOf(board, them);
  return theirs <= MOST_DEFENDING_MATERIAL && materialOf(board, us) - theirs >= OVERWHELMING_LEAD;
}

/** Two knights are the most that cannot force mate. Pawns are not looked at. */
export function hasOnlyTwoKnights(board: Board, color: Color): boolean {
  return board.nonPawns(color) === board.slotsOf(color, KNIGHT) && board.count(color, KNIGHT) === 2;
}

export function squareOfFirst(board: Board, slots: SlotSet): Square {
  return board.squareOf(lowestBit(slots));
}

export function hasMajorPiece(board: Board, side: Color): boolean {
  return (board.slotsOf(side, ROOK) | board.slotsOf(side, QUEEN)) !== 0;
}

export function countMinors(board: Board, color: Color): i32 {
  return board.count(color, KNIGHT) + board.count(color, BISHOP);
}

export function countBishopShades(board: Board, side: Color): i32 {
  let shades = 0;
  for (let set = board.slotsOf(side, BISHOP); set !== 0; set &= set - 1)
    shades |= isLightSquare(squareOfFirst(board, set)) ? 1 : 2;
  return countBits(shades);
}

/** Pawns on one edge file cannot pass a king in their corner, unless a piece can drive it out. */
export function holdsTheCorner(board: Board, strong: Color): boolean {
  const pawns = board.slotsOf(strong, PAWN);
  const file = fileOf(squareOfFirst(board, pawns));
  if (file !== 0 && file !== 7) return false;
  for (let set = pawns; set !== 0; set &= set - 1)
    if (fileOf(squareOfFirst(board, set)) !== file) return false;
  const corner = promotionSquare(strong, file);
  if (board.nonPawns(strong) !== board.slotsOf(strong, BISHOP)) return false;
  for (let set = board.nonPawns(strong); set !== 0; set &= set - 1) {
    if (isLightSquare(squareOfFirst(board, set)) === isLightSquare(corner)) return false;
  }
  return distance(board.kingSquare(opponent(strong)), corner) <= 1;
}

/** Each side has one bishop, and they are of different shades. */
export function hasOppositeBishops(board: Board): boolean {
  if (board.count(WHITE, BISHOP) !== 1 || board.count(BLACK, BISHOP) !== 1) return false;
  const white = squareOfFirst(board, board.slotsOf(WHITE, BISHOP));
  return isLightSquare(white) !== isLightSquare(squareOfFirst(board, board.slotsOf(BLACK, BISHOP)));
}
