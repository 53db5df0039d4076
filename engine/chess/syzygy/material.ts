/** Which men a table is for: as a name such as KRPvKR, and as a key that a board gives quickly. */
import { Board } from "../../core/board/board";
import {
  BLACK,
  Color,
  colorOf,
  KING,
  makePiece,
  PAWN,
  Piece,
  QUEEN,
  typeOf,
  WHITE,
} from "../../core/board/pieces";
import { lowestBit } from "../../core/platform";
import { parseType, typeLetter } from "../names";

/** Three bits count each kind of man but the kings: White's in the low half, Black's in the high one. */
export type Material = number;

export const MOST_MEN = 7;
export const BARE_KINGS: Material = 0;

const COUNT_BITS = 3;
const SIDE_BITS = 5 * COUNT_BITS;

function shiftOf(piece: Piece): number {
  return colorOf(piece) * SIDE_BITS + (typeOf(piece) - PAWN) * COUNT_BITS;
}

function materialOfMan(piece: Piece): Material {
  return typeOf(piece) === KING ? 0 : 1 << shiftOf(piece);
}

/** The board must hold no more than `MOST_MEN`. */
export function materialOnBoard(board: Board): Material {
  let material = 0;
  for (let set = board.active; set !== 0; set &= set - 1)
    material += materialOfMan(board.pieceIn(lowestBit(set)));
  return material;
}

export function materialOf(men: readonly Piece[]): Material {
  return men.reduce((sum, piece) => sum + materialOfMan(piece), 0);
}

export function swapColors(material: Material): Material {
  return (material >> SIDE_BITS) | ((material & ((1 << SIDE_BITS) - 1)) << SIDE_BITS);
}

/** The men of a well-formed name, in either case, with the first side as White. */
export function menOfName(name: string): Piece[] {
  return name
    .split(/v/i)
    .flatMap((side, color) => [...side].map((letter) => makePiece(color, parseType(letter)!)));
}

/** As the files are named: the side with more men first, or else the one with the stronger men. */
export function nameOf(material: Material): string {
  const [white, black] = [WHITE, BLACK].map((color) => nameOfSide(material, color));
  const isWhiteFirst =
    white.length === black.length ? material <= swapColors(material) : white.length > black.length;
  return isWhiteFirst ? `${white}v${black}` : `${black}v${white}`;
}

function nameOfSide(material: Material, color: Color): string {
  let name = typeLetter(KING);
  for (let type = QUEEN; type >= PAWN; type--) {
    name += typeLetter(type).repeat((material >> shiftOf(makePiece(color, type))) & ((1 << COUNT_BITS) - 1));
  }
  return name;
}
