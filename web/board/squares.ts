export const FILES = "abcdefgh";
export const SQUARES = [...FILES].flatMap((file) => [..."12345678"].map((rank) => file + rank));

export const PIECE_NAMES: Record<string, string> = {
  p: "pawn",
  n: "knight",
  b: "bishop",
  r: "rook",
  q: "queen",
  k: "king",
};

/** Of a move in coordinates. */
export function ends(move: string): [from: string, to: string] {
  return [move.slice(0, 2), move.slice(2, 4)];
}
