import { PgnGame, replay, ReplayOptions } from "../../../engine/chess/pgn/replay";
import { PgnScanner, scanGames } from "../../../engine/chess/pgn/scanner";
import { printable } from "../../../engine/errors/printable";
import { DamagedFile, ReadOptions, readText } from "./lines";

/** Streams the games of a PGN file. @throws InputError only if the file cannot be read at all. */
export async function* readPgn(path: string, options: ReadOptions & ReplayOptions): AsyncGenerator<PgnGame> {
  const scanner = new PgnScanner();
  let number = 0;
  try {
    for await (const scanned of scanGames(readText(path, options.onBytes), scanner)) {
      number++;
      const game = replay(scanned, options);
      if ("reason" in game) options.onSkip(`${path}:${game.line}: game ${number}: ${printable(game.reason)}`);
      else yield game;
    }
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
    options.onSkip(`${path}:${scanner.line}: ${error.message}`);
  }
}
