import { PgnGame, replay, ReplayOptions } from "../../../engine/chess/pgn/replay";
import { PgnScanner, scanGames, ScannedGame } from "../../../engine/chess/pgn/scanner";
import { printable } from "../../../engine/errors/printable";
import { DamagedFile, ReadOptions, readText } from "./lines";

/** Streams the games of a PGN file. @throws InputError only if the file cannot be read at all. */
export async function* readPgn(path: string, options: ReadOptions & ReplayOptions): AsyncGenerator<PgnGame> {
  let number = 0;
  for await (const scanned of scanPgn(path, options)) {
    const game = replayScanned(path, scanned, ++number, options);
    if (game) yield game;
  }
}

/** A bad game is reported to `onSkip`, by its `number` in the file. */
export function replayScanned(
  path: string,
  scanned: ScannedGame,
  number: number,
  options: ReadOptions & ReplayOptions,
): PgnGame | undefined {
  const game = replay(scanned, options);
  if (!("reason" in game)) return game;
  options.onSkip(`${path}:${game.line}: game ${number}: ${printable(game.reason)}`);
  return undefined;
}

/** The games as words, not yet played out. */
export async function* scanPgn(path: string, options: ReadOptions): AsyncGenerator<ScannedGame> {
  const scanner = new PgnScanner();
  try {
    yield* scanGames(readText(path, options.onBytes), scanner);
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
    options.onSkip(`${path}:${scanner.line}: ${error.message}`);
  }
}
