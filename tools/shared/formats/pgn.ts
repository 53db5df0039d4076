import { PgnGame, replay, ReplayOptions } from "../../../engine/chess/pgn-replay";
import { PgnScanner, ScannedGame } from "../../../engine/chess/pgn-scanner";
import { printable } from "../../../engine/errors/printable";
import { DamagedFile, ReadOptions, readText } from "./lines";

/** Streams the games of a PGN file. @throws InputError only if the file cannot be read at all. */
export async function* readPgn(path: string, options: ReadOptions & ReplayOptions): AsyncGenerator<PgnGame> {
  const scanner = new PgnScanner();
  let number = 0;
  function* replayAll(games: ScannedGame[]): Generator<PgnGame> {
    for (const scanned of games) {
      number++;
      const game = replay(scanned, options);
      if ("reason" in game) options.onSkip(`${path}:${game.line}: game ${number}: ${printable(game.reason)}`);
      else yield game;
    }
  }
  try {
    for await (const piece of readText(path, options.onBytes)) yield* replayAll(scanner.scan(piece));
    yield* replayAll(scanner.end());
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
    yield* replayAll(scanner.scan("", true));
    options.onSkip(`${path}:${scanner.line}: ${error.message}`);
  }
}
