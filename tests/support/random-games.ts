import { boardFromFen, fenOf, START_FEN } from "../../engine/chess/fen";
import { legalMoves } from "../../engine/chess/legal-moves";
import { Board } from "../../engine/core/board/board";
import { Random } from "../../tools/shared/random";

/** Long enough for random play to reach promotions and bare endings. */
const GAME_PLIES = 240;

/** Plays seeded random games on `board`, calling `visit` after each move. */
export function playRandomGames(board: Board, games: number, seed: number, visit: () => void): void {
  const random = new Random(seed);
  for (let game = 0; game < games; game++) {
    boardFromFen(START_FEN, false, board);
    for (let ply = 0; ply < GAME_PLIES; ply++) {
      const moves = legalMoves(board);
      if (moves.length === 0) break;
      board.makeMove(random.pick(moves));
      visit();
    }
  }
}

/** The FENs of every `stride`th position of seeded random games. An odd stride takes both sides to move. */
export function randomPositions(games: number, seed = 1, stride = 7): string[] {
  const board = new Board();
  const fens: string[] = [];
  playRandomGames(board, games, seed, () => {
    if (board.gamePly % stride === 0) fens.push(fenOf(board));
  });
  return fens;
}

/** The same position with the colours exchanged and the board turned top to bottom. */
export function mirrorFen(fen: string): string {
  const swapCase = (text: string) =>
    text.replace(/[a-z]/gi, (letter) => (letter < "a" ? letter.toLowerCase() : letter.toUpperCase()));
  const [placement, side = "w", castling = "-", enPassant = "-", ...clocks] = fen.split(" ");
  return [
    swapCase(placement.split("/").reverse().join("/")),
    side === "w" ? "b" : "w",
    [...swapCase(castling)].sort().join(""),
    enPassant.replace(/\d/, (rank) => String(9 - Number(rank))),
    ...clocks,
  ].join(" ");
}
