/** The winner plays the worst of the root's moves, against the longest defence. */
import { boardFromFen, parseFen } from "../../engine/chess/fen";
import { Game } from "../../engine/chess/game";
import { legalMoves } from "../../engine/chess/legal-moves";
import { Tablebases } from "../../engine/chess/syzygy";
import { materialOnBoard, nameOf } from "../../engine/chess/syzygy/material";
import { Board } from "../../engine/core/board/board";
import { FIFTY_MOVE_PLIES, isRepetition } from "../../engine/core/board/draws";
import { Move } from "../../engine/core/board/move";
import { report } from "./shared";

/** The longest mates of their endings, which a random sample would miss. */
const RECORDS = [
  "8/8/8/8/8/7B/8/Nk5K w",
  "8/8/8/8/2r5/8/2k5/K6Q w",
  "8/8/6R1/2K5/n7/8/8/3k4 w",
  "7K/8/8/8/8/8/2k5/1R6 w",
];

interface Win {
  fen: string;
  dtz: number;
}

/** Plays each ending's longest win among `fens`: from a clock of zero, and from the latest that is sure to win. */
export function checkWins(tables: Tablebases, fens: readonly string[]): void {
  const wins = longestWins(tables, [...RECORDS, ...fens]);
  const faults = wins.flatMap(({ fen, dtz }) =>
    [0, FIFTY_MOVE_PLIES - 1 - dtz].flatMap((halfmoveClock) => {
      const game = new Game({ ...parseFen(fen), halfmoveClock });
      while (!game.outcome()) game.play(worstMove(tables, game.board));
      const { kind, reason } = game.outcome()!;
      return kind === "mate" && game.moves.length % 2 === 1
        ? []
        : `${fen} from a clock of ${halfmoveClock}: ${reason}`;
    }),
  );
  const longest = Math.max(...wins.map(({ dtz }) => dtz));
  report(
    `long wins (DTZ up to ${longest}) are won by the worst of the root's moves`,
    2 * wins.length,
    faults,
  );
}

function longestWins(tables: Tablebases, fens: readonly string[]): Win[] {
  const board = new Board();
  const longest = new Map<string, Win>();
  for (const fen of fens) {
    const dtz = tables.probeDtz(boardFromFen(fen, false, board)) ?? 0;
    const name = nameOf(materialOnBoard(board));
    if (dtz > (longest.get(name)?.dtz ?? 0) && dtz < FIFTY_MOVE_PLIES) longest.set(name, { fen, dtz });
  }
  return [...longest.values()];
}

/** The one that puts off the end longest, or else repeats. For the loser that is the best defence. */
function worstMove(tables: Tablebases, board: Board): Move {
  const { moves } = tables.rankRootMoves(board, legalMoves(board), true)!;
  const delays = moves.map((move) => {
    board.makeMove(move);
    const delay =
      board.state.halfmoveClock +
      Math.abs(tables.probeDtz(board)!) +
      (isRepetition(board, Infinity) ? 0.5 : 0);
    board.unmakeMove();
    return delay;
  });
  return moves[delays.indexOf(Math.max(...delays))];
}
