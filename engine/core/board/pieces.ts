export type Color = i32;
export type PieceType = i32;

/** `type * 2 + colour`, so 2 is a white pawn and 13 a black king. */
export type Piece = i32;

export const WHITE: Color = 0;
export const BLACK: Color = 1;

export const PAWN: PieceType = 1;
export const KNIGHT: PieceType = 2;
export const BISHOP: PieceType = 3;
export const ROOK: PieceType = 4;
export const QUEEN: PieceType = 5;
export const KING: PieceType = 6;

export const EMPTY: Piece = 0;
/** What lies beyond the edge: not empty, and of neither side. */
export const OFF_BOARD: Piece = 1;

/** The size of a table indexed by piece. */
export const PIECE_CODES: i32 = 14;

/** Bit `piece` is set for each white piece. */
const WHITE_PIECES: i32 = 0b01010101010100;

export function opponent(color: Color): Color {
  return color ^ 1;
}

export function makePiece(color: Color, type: PieceType): Piece {
  return (type << 1) | color;
}

export function colorOf(piece: Piece): Color {
  return piece & 1;
}

/** 0 for `EMPTY`. */
export function typeOf(piece: Piece): PieceType {
  return piece >> 1;
}

/** Unlike a test of `colorOf`, this is false for `EMPTY` and `OFF_BOARD`. */
export function belongsTo(piece: Piece, color: Color): boolean {
  return (((WHITE_PIECES << color) >> piece) & 1) !== 0;
}

export function isSlider(type: PieceType): boolean {
  return type >= BISHOP && type <= QUEEN;
}
