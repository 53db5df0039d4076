/** Reviews the games of a PGN text or of a Snail log, with a search that the caller provides. */
import { Game } from "../chess/game";
import { legalMoves } from "../chess/legal-moves";
import { openingName } from "../chess/openings";
import { PgnGame, replay } from "../chess/pgn-replay";
import { GameScanner, PgnFault, PgnScanner, scanGames, ScannedGame } from "../chess/pgn-scanner";
import { Setup } from "../chess/setup";
import { Move } from "../core/board/move";
import { annotate } from "./annotate";
import { BestLine, judgeGame, judgeSide, lossByMove, MARKS } from "./judge";
import { isLog, LogScanner } from "./log-scanner";
import { Review } from "./types";

/** For each position. It keeps a game of forty moves under ten seconds on two cores. */
export const DEFAULT_NODES = 100_000;

/**
 * Searches a position that has a legal move, at full strength and without a book. Once `signal` aborts it
 * should settle soon, and what it then gives or throws is not used.
 */
export type Search = (
  position: { setup: Setup; moves: readonly Move[]; searchMoves?: Move[] },
  signal?: AbortSignal,
) => Promise<BestLine>;

export interface ReviewOptions {
  search: Search;
  /** How many searches may run at once. The default is 1. */
  concurrency?: number;
  /** Ends the review, which still gives the moves that it has judged. */
  signal?: AbortSignal;
  /** Counts the positions of one game, from 0. */
  onProgress?: (progress: { game: number; done: number; total: number }) => void;
  /** Hears why a game is skipped, or is reviewed only in part. */
  onFault?: (fault: PgnFault & { game: number }) => void;
}

/** The first piece of the text must hold all of a log's header. Lines end with `\n`, as `decodeText` leaves them. */
export async function* reviewGames(
  text: string | AsyncIterable<string>,
  options: ReviewOptions,
): AsyncGenerator<Review> {
  let number = 0;
  for await (const scanned of scanGames(typeof text === "string" ? [text] : text, logOrPgnScanner())) {
    if (options.signal?.aborted) return;
    number++;
    const replayed = replay(scanned, {});
    const game = "reason" in replayed ? replayed.legalPart : replayed;
    if ("reason" in replayed) {
      options.onFault?.({ game: number, line: replayed.line, reason: replayed.reason });
      const isStrayText = scanned.tags.size === 0 && !game?.moves.length;
      if (scanned.fault || isStrayText) continue;
    }
    const lines = game ? await searchPositions(game, number, options) : [];
    if (game) await lookAgain(game, lines, options);
    const { start, moves } = game ? judgeGame(game, lines) : { start: undefined, moves: [] };
    const opening = game && openingName(new Game(game.setup, game.moves));
    const review = {
      ...{ number, tags: tagsOf(scanned, game), start, moves },
      ...(opening && { opening }),
      ...{ white: judgeSide("white", moves), black: judgeSide("black", moves) },
      complete: !game || lines.length > game.moves.length,
    };
    yield { ...review, pgn: annotate(scanned, game, review) };
  }
}

function logOrPgnScanner(): GameScanner {
  let scanner: GameScanner | undefined;
  return {
    scan: (piece, isLast) =>
      (scanner ??= isLog(piece) ? new LogScanner() : new PgnScanner(true)).scan(piece, isLast),
    end: () => scanner?.end() ?? [],
  };
}

/** The game's own tags in their order, and then those that other programs need to find its start. */
function tagsOf({ tags }: ScannedGame, game?: PgnGame): Record<string, string> {
  const own = Object.fromEntries(tags);
  return game ? { ...own, ...new Game(game.setup).startTags(), ...own, Result: game.result } : own;
}

/** The best line of every position, or after an abort, of those up to the first that was not finished. */
async function searchPositions(game: PgnGame, number: number, options: ReviewOptions): Promise<BestLine[]> {
  const { search, concurrency = 1, signal, onProgress } = options;
  const total = game.moves.length + 1;
  const lines = new Array<BestLine | undefined>(total);
  let started = 0;
  let done = 0;
  const work = async (): Promise<void> => {
    while (started < total && !signal?.aborted) {
      const ply = started++;
      const position = { setup: game.setup, moves: game.moves.slice(0, ply) };
      try {
        const line =
          endOf(new Game(position.setup, position.moves), ply === total - 1) ??
          (await search(position, signal));
        if (signal?.aborted) return;
        lines[ply] = line;
      } catch (error) {
        started = total;
        if (signal?.aborted) return;
        throw error;
      }
      onProgress?.({ game: number, done: ++done, total });
    }
  };
  onProgress?.({ game: number, done, total });
  await Promise.all(Array.from({ length: concurrency }, work));
  const firstMissing = lines.findIndex((line) => line === undefined);
  return lines.slice(0, firstMissing < 0 ? total : firstMissing) as BestLine[];
}

/**
 * A search may fall into the same trap as the player, and the game's worst move would pass for the best. So where
 * its own choice turns out a blunder, the best of the other moves takes its place, unless that is as bad.
 */
async function lookAgain(
  { setup, moves }: PgnGame,
  lines: BestLine[],
  { search, signal }: ReviewOptions,
): Promise<void> {
  for (let ply = 0; ply + 1 < lines.length && !signal?.aborted; ply++) {
    const played = moves[ply];
    if (lines[ply].pv[0] !== played) continue;
    const position = { setup, moves: moves.slice(0, ply) };
    const { board } = new Game(setup, position.moves);
    const searchMoves = legalMoves(board).filter((move) => move !== played);
    const lossFrom = ({ score }: BestLine): number => lossByMove(board, played, score, lines[ply + 1].score);
    if (searchMoves.length === 0 || lossFrom(lines[ply]) < MARKS.blunder.loss) continue;
    try {
      const other = await search({ ...position, searchMoves }, signal);
      if (!signal?.aborted && lossFrom(other) >= MARKS.mistake.loss) lines[ply] = other;
    } catch (error) {
      if (!signal?.aborted) throw error;
    }
  }
}

/** A draw that could only be claimed counts where the game ends with it. */
function endOf(game: Game, isLast: boolean): BestLine | undefined {
  const outcome = game.outcome();
  if (!outcome || (outcome.isClaim && !isLast)) return undefined;
  return { score: outcome.kind === "mate" ? { mate: 0 } : { cp: 0 }, pv: [] };
}
