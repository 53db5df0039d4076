/** Won endings, played out against the longest defence. */
import { boardFromFen, parseFen } from "../../../engine/chess/fen";
import { Game } from "../../../engine/chess/game";
import { legalMoves } from "../../../engine/chess/legal-moves";
import { Tablebases, WIN } from "../../../engine/chess/syzygy";
import { materialOnBoard, nameOf } from "../../../engine/chess/syzygy/material";
import { Board } from "../../../engine/core/board/board";
import { FIFTY_MOVE_PLIES, isRepetition } from "../../../engine/core/board/draws";
import { Move } from "../../../engine/core/board/move";
import { countBits } from "../../../engine/core/platform";
import { programHost } from "../../../engine/host/node/program";
import { Engine } from "../../../engine/runtime/engine";
import { resolveSettings } from "../../../engine/settings/presets";
import { report } from "./shared";

/** The longest mates of their endings, which a random sample would miss. */
const RECORDS = [
  "8/8/8/8/8/7B/8/Nk5K w",
  "8/8/8/8/2r5/8/2k5/K6Q w",
  "8/8/6R1/2K5/n7/8/8/3k4 w",
  "7K/8/8/8/8/8/2k5/1R6 w",
];

const NODES_A_MOVE = 2000;

interface Win {
  fen: string;
  dtz: number;
}

/** Plays each ending's longest win among `fens` with the worst of the root's moves: from a clock of zero, and from the latest that is sure to win. */
export function checkWins(tables: Tablebases, fens: readonly string[]): void {
  const wins = longestWins(tables, [...RECORDS, ...fens]);
  const faults = wins.flatMap(({ fen, dtz }) =>
    [0, FIFTY_MOVE_PLIES - 1 - dtz].flatMap((halfmoveClock) => {
      const game = new Game({ ...parseFen(fen), halfmoveClock });
      while (!game.outcome()) game.play(worstMove(tables, game.board));
      return isWonByFirstMover(game)
        ? []
        : `${fen} from a clock of ${halfmoveClock}: ${game.outcome()!.reason}`;
    }),
  );
  const longest = Math.max(...wins.map(({ dtz }) => dtz));
  report(
    `long wins (DTZ up to ${longest}) are won by the worst of the root's moves`,
    2 * wins.length,
    faults,
  );
}

/** Snail plays each ending's longest win among `fens`, and then the next ones, against the longest defence. */
export async function checkPlay(
  tables: Tablebases,
  SyzygyPath: string,
  fens: readonly string[],
  games: number,
): Promise<void> {
  const isWon = (fen: string): boolean =>
    tables.probeDtz(boardFromFen(fen)) !== undefined && tables.probeWdl(boardFromFen(fen)) === WIN;
  const fourMen = fens.filter((fen) => countBits(boardFromFen(fen).active) === 4);
  const longest = longestWins(tables, [...RECORDS, ...fourMen]);
  const starts = [
    ...new Set([...longest.map(({ fen }) => fen), ...fourMen.slice(0, 5 * games).filter(isWon)]),
  ].slice(0, games);
  const engine = new Engine(programHost, resolveSettings({ SyzygyPath, Hash: 4 }), console.log);
  const faults: string[] = [];
  for (const fen of starts) {
    const game = new Game(parseFen(fen));
    engine.newGame();
    while (!game.outcome()) {
      const request = { setup: game.start, moves: game.moves, limits: { nodes: NODES_A_MOVE } };
      game.play(
        game.moves.length % 2 === 0
          ? (await engine.search(request).result).move
          : worstMove(tables, game.board),
      );
    }
    if (!isWonByFirstMover(game)) faults.push(`${fen}: ${game.outcome()!.reason}`);
  }
  await engine.close();
  const most = Math.max(...longest.map(({ dtz }) => dtz));
  report(`four-man wins (DTZ up to ${most}) are won at ${NODES_A_MOVE} nodes a move`, starts.length, faults);
}

function isWonByFirstMover(game: Game): boolean {
  return game.outcome()?.kind === "mate" && game.moves.length % 2 === 1;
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
