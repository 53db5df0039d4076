/** Reviews the games of a PGN text or of a Snail log, with a search that the caller provides. */
import { Game } from "../chess/game";
import { openingName } from "../chess/openings";
import { PgnGame, replay } from "../chess/pgn-replay";
import { GameScanner, PgnFault, PgnScanner, scanGames, ScannedGame } from "../chess/pgn-scanner";
import { annotate } from "./annotate";
import { findBestLines, Searching } from "./best-lines";
import { judgeGame, judgeSide } from "./judge";
import { isLog, LogScanner } from "./log-scanner";
import { Review } from "./types";

/** For each position. It keeps a game of forty moves under ten seconds on two cores. */
export const DEFAULT_NODES = 50_000;

export interface ReviewOptions extends Searching {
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
    const onProgress = (done: number, total: number): void =>
      options.onProgress?.({ game: number, done, total });
    const lines = game ? await findBestLines(game, options, onProgress) : [];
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
