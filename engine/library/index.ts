/** The library's functions, joined to the host that the program runs on. */
import { host } from "#host";
import { GameTree } from "../chess/tree";
import { LibraryEngine } from "./engine";
import { readText } from "./given-text";
import * as rules from "./rules";
import { settingsList } from "./settings-list";
import { EngineOptions, GameRecord, ReadOptions, Setting, Snail } from "./types";

export * from "./rules";

/** Starts an engine, which searches off the calling thread. */
export function createEngine(options: EngineOptions = {}): Snail {
  return new LibraryEngine(host, options);
}

/** The main line of each game in PGN or in a Snail log, read as it is asked for. */
export function readGames(
  source: string | Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): Iterable<GameRecord> {
  return rules.readGames(readText(source), options);
}

/** As `readGames`, but each game is whole, even one with moves that cannot be played. */
export function readTrees(
  source: string | Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): Iterable<GameTree> {
  return rules.readTrees(readText(source), options);
}

/** Every setting, as it would be in an engine with these `settings`. */
export function listSettings(settings: EngineOptions["settings"] = {}): Setting[] {
  return settingsList(settings);
}
