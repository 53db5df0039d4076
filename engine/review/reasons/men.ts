/** What a player sees at a glance about the men on a board. */
import { legalMoves } from "../../chess/legal-moves";
import { squareName, typeName } from "../../chess/names";
import { attackerBehind, attackersOf, attacks } from "../../core/board/attacks";
import { Board } from "../../core/board/board";
import { mayAttack, stepToward } from "../../core/board/deltas";
import { fromSquare, toSquare } from "../../core/board/move";
import { SlotSet } from "../../core/board/piece-list";
import {
  Color,
  colorOf,
  isSlider,
  KING,
  makePiece,
  opponent,
  PieceType,
  QUEEN,
  typeOf,
  WHITE,
} from "../../core/board/pieces";
import { Square } from "../../core/board/squares";
import { lowestBit } from "../../core/platform";

/** In pawns, by type, as players count. */
export const WORTH = [0, 1, 3, 3, 5, 9, 100];

export function typeOn(board: Board, square: Square): PieceType {
  return typeOf(board.pieceOn(square));
}

export function worthOn(board: Board, square: Square): number {
  return WORTH[typeOn(board, square)];
}

/** "the bishop on b3" */
export function manOn(board: Board, square: Square, adjective = ""): string {
  return `the ${adjective && `${adjective} `}${typeName(typeOn(board, square))} on ${squareName(square)}`;
}

export function squaresOf(board: Board, men: SlotSet): Square[] {
  const squares: Square[] = [];
  for (let set = men; set !== 0; set &= set - 1) squares.push(board.squareOf(lowestBit(set)));
  return squares;
}

export function menOf(board: Board, side: Color): Square[] {
  return squaresOf(board, board.slotsOfSide(side));
}

/** In pawns. */
export function leadOf(board: Board, side: Color): number {
  const total = (color: Color): number =>
    menOf(board, color).reduce((sum, square) => sum + worthOn(board, square), 0);
  return total(side) - total(opponent(side));
}

export function hits(board: Board, from: Square, to: Square): boolean {
  return attacks(board, board.pieceOn(from), from, to);
}

export function attackersOfMan(board: Board, square: Square): Square[] {
  return squaresOf(board, attackersOf(board, square, opponent(colorOf(board.pieceOn(square)))));
}

/** A defender counts even if it stands behind the attacker. */
export function isUndefended(board: Board, square: Square): boolean {
  const side = colorOf(board.pieceOn(square));
  const isBacked = (attacker: Square): boolean =>
    (attackerBehind(board, square, attacker) & board.slotsOfSide(side)) !== 0;
  return attackersOf(board, square, side) === 0 && !attackersOfMan(board, square).some(isBacked);
}

/** Attacked, and either undefended or worth more than an attacker. */
export function isEnPrise(board: Board, square: Square): boolean {
  return attackersOfMan(board, square).some(
    (attacker) => worthOn(board, attacker) < worthOn(board, square) || isUndefended(board, square),
  );
}

/** Of a man of the side to move: it is en prise wherever it goes, and can take nothing as good as itself. */
export function isTrapped(board: Board, square: Square): boolean {
  if (board.inCheck() || pinOf(board, square)?.isAbsolute || !isEnPrise(board, square)) return false;
  return legalMoves(board).every((move) => {
    if (fromSquare(move) !== square) return true;
    if (WORTH[typeOf(board.victimOf(move))] >= worthOn(board, square)) return false;
    board.makeMove(move);
    const isLost = isEnPrise(board, toSquare(move));
    board.unmakeMove();
    return isLost;
  });
}

export function isBetween(square: Square, from: Square, to: Square): boolean {
  const queen = makePiece(WHITE, QUEEN);
  return (
    mayAttack(queen, from, square) &&
    mayAttack(queen, square, to) &&
    stepToward(from, square) === stepToward(square, to)
  );
}

export interface Pin {
  pinner: Square;
  pinned: Square;
  behind: Square;
  /** To the king. */
  isAbsolute: boolean;
}

/** To the dearest man that it shields from a cheaper one. */
export function pinOf(board: Board, pinned: Square): Pin | undefined {
  const side = colorOf(board.pieceOn(pinned));
  const dearer = menOf(board, side)
    .filter((behind) => worthOn(board, behind) > worthOn(board, pinned))
    .sort((a, b) => worthOn(board, b) - worthOn(board, a));
  for (const behind of dearer) {
    const pinner = attackersOfMan(board, pinned).find(
      (attacker) =>
        isSlider(typeOn(board, attacker)) &&
        worthOn(board, attacker) < worthOn(board, behind) &&
        isBetween(pinned, attacker, behind) &&
        attacks(board, board.pieceOn(attacker), pinned, behind),
    );
    if (pinner !== undefined) return { pinner, pinned, behind, isAbsolute: typeOn(board, behind) === KING };
  }
  return undefined;
}
