/** The library's functions, joined to the host that the program runs on. */
import { host } from "#host";
import { LibraryEngine } from "./engine";
import { gamesIn, pgnOf } from "./games";
import { readLonePosition, stateOf } from "./position";
import { settingsList } from "./settings-list";
import { EngineOptions, GameRecord, GameState, Position, ReadOptions, Setting, Snail } from "./types";

/** Starts an engine, which searches off the calling thread. */
export function createEngine(options: EngineOptions = {}): Snail {
  return new LibraryEngine(host, options);
}

/** What a board needs: the position after the moves, its legal moves, and whether the game is over. */
export function describeGame(position: Position = {}): GameState {
  return stateOf(readLonePosition(position, "describeGame", host.warn));
}

/** The main line of each game in PGN or in a Snail log, read as it is asked for. */
export function readGames(
  source: string | Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): Iterable<GameRecord> {
  return gamesIn(source, options, host.warn);
}

/** Unless the tags give a `Result`, the last position does. */
export function writePgn(game: Position & Partial<Pick<GameRecord, "tags">>): string {
  return pgnOf(game, host.warn);
}

/** Every setting, as it would be in an engine with these `settings`. */
export function listSettings(settings: EngineOptions["settings"] = {}): Setting[] {
  return settingsList(settings);
}
