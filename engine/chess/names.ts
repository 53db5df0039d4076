/** The letters and words for squares, pieces and colours. */
import { BLACK, Color, colorOf, makePiece, Piece, PieceType, typeOf, WHITE } from "../core/board/pieces";
import { fileOf, rankOf, Square, squareAt } from "../core/board/squares";

const FILE_LETTERS = "abcdefgh";
const TYPE_LETTERS = ".PNBRQK";
const TYPE_NAMES = ["nothing", "pawn", "knight", "bishop", "rook", "queen", "king"];

export function fileLetter(square: Square): string {
  return FILE_LETTERS[fileOf(square)];
}

/** 0 to 7, or -1 if `letter` is not one of a to h. */
export function parseFile(letter: string): number {
  return letter.length === 1 ? FILE_LETTERS.indexOf(letter) : -1;
}

export function squareName(square: Square): string {
  return fileLetter(square) + String(rankOf(square) + 1);
}

export function parseSquare(text: string): Square | undefined {
  return /^[a-h][1-8]$/.test(text) ? squareAt(parseFile(text[0]), Number(text[1]) - 1) : undefined;
}

/** Upper case. */
export function typeLetter(type: PieceType): string {
  return TYPE_LETTERS[type];
}

/** Takes either case. */
export function parseType(letter: string): PieceType | undefined {
  const type = letter.length === 1 ? TYPE_LETTERS.indexOf(letter.toUpperCase()) : -1;
  return type > 0 ? type : undefined;
}

export function typeName(type: PieceType): string {
  return TYPE_NAMES[type];
}

/** Upper case for White, lower for Black, and a dot for an empty square. */
export function pieceLetter(piece: Piece): string {
  const letter = typeLetter(typeOf(piece));
  return colorOf(piece) === WHITE ? letter : letter.toLowerCase();
}

export function parsePiece(letter: string): Piece | undefined {
  const type = parseType(letter);
  return type && makePiece(letter === letter.toUpperCase() ? WHITE : BLACK, type);
}

export function colorName(color: Color): string {
  return color === WHITE ? "White" : "Black";
}
