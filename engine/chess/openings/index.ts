/** The standard openings: the built-in book's moves, and their names. */
import { boardFromFen, START_FEN } from "../fen";
import { Game } from "../game";
import { FLANK } from "./flank";
import { KING_PAWN } from "./king-pawn";
import { Opening } from "./notation";
import { QUEEN_PAWN } from "./queen-pawn";
import { keyOf, OpeningTree } from "./tree";

let tree: OpeningTree | undefined;

export function standardOpenings(): OpeningTree {
  return (tree ??= new OpeningTree(KING_PAWN + QUEEN_PAWN + FLANK));
}

/** That of the last position of the book that a game reached from the usual start. */
export function openingOf(game: Game): Opening | undefined {
  const { board } = new Game(game.start);
  if (game.chess960 || keyOf(board) !== keyOf(boardFromFen(START_FEN))) return undefined;
  let opening: Opening | undefined;
  for (const move of game.moves) {
    board.makeMoveOrPass(move);
    opening = standardOpenings().opening(board) ?? opening;
  }
  return opening;
}

/** As people write it: `Sicilian Defence: Najdorf (B90)`. */
export function openingName(game: Game): string | undefined {
  const opening = openingOf(game);
  return opening?.eco ? `${opening.name} (${opening.eco})` : opening?.name;
}
