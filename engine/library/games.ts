/** Reading and writing whole games for a caller. */
import { GameRecord, ReadOptions } from "./types";
import { makeFen } from "../chess/fen";
import { Game } from "../chess/game";
import { makePgn } from "../chess/pgn";
import { PgnGame, replay } from "../chess/pgn-replay";
import { PgnFault, PgnScanner, ScannedGame } from "../chess/pgn-scanner";
import { InputError } from "../errors/input-error";
import { Notify } from "../errors/notices";
import { printable, quote } from "../errors/printable";
import { decodeText } from "../formats/text";
import { isLog, LogScanner } from "../review/log-scanner";
import { Arguments, describeGiven } from "./arguments";
import { BYTES, isBytes } from "./given-files";
import { POSITION_KEYS, readPosition } from "./position";

/** A caller who wants only the first games of a long text pays only for those. */
const PIECE_LENGTH = 65_536;
/** `fen` and `chess960` say what these would. */
const START_TAGS = /^(fen|setup|variant)$/i;
const TAG_NAME = /^[\w+#=:-]+$/;
const RESULTS = ["1-0", "0-1", "1/2-1/2", "*"];

export function gamesIn(source: unknown, given: unknown, notify: Notify): Iterable<GameRecord> {
  const options = new Arguments<ReadOptions>(given, "readGames", "{ onSkip: console.warn }");
  options.noticeUnknownKeys(["onSkip"], notify);
  const onSkip = readOnSkip(options);
  const text = readText(source);
  return {
    *[Symbol.iterator]() {
      let number = 0;
      for (const scanned of scan(text)) {
        number++;
        const game = replay(scanned, {});
        if ("reason" in game) onSkip({ ...game, game: number });
        else yield recordOf(game);
      }
    },
  };
}

/** Without the caller's `onSkip`, a fault is thrown. */
export function readOnSkip(options: Arguments<ReadOptions>): (fault: PgnFault & { game: number }) => void {
  const onSkip = options.callback("onSkip") ?? refuse;
  return ({ game, line, reason }) => onSkip(`game ${game}, line ${line}: ${printable(reason)}`);
}

function refuse(message: string): never {
  throw new InputError(message);
}

export function readText(source: unknown): string {
  if (typeof source === "string") return decodeText(new TextEncoder().encode(source));
  if (isBytes(source)) return decodeText(new Uint8Array(source as ArrayBuffer));
  throw new InputError(`games must be given as a string, ${BYTES}, not ${describeGiven(source)}`);
}

function* scan(text: string): Generator<ScannedGame> {
  const scanner = isLog(text) ? new LogScanner() : new PgnScanner();
  for (let at = 0; at < text.length; at += PIECE_LENGTH)
    yield* scanner.scan(text.slice(at, at + PIECE_LENGTH));
  yield* scanner.end();
}

function recordOf({ tags, setup, moves, result }: PgnGame): GameRecord {
  return {
    tags: { ...withoutStart([...tags]), Result: result },
    fen: makeFen(setup),
    chess960: setup.chess960,
    moves: new Game(setup, moves).sanMoves(),
  };
}

function withoutStart(tags: [string, string][]): Record<string, string> {
  return Object.fromEntries(tags.filter(([name]) => !START_TAGS.test(name)));
}

export function pgnOf(given: unknown, notify: Notify): string {
  const options = new Arguments<Partial<GameRecord>>(given, "writePgn", '{ moves: ["e4", "e5"] }');
  options.noticeUnknownKeys(POSITION_KEYS, notify);
  const game = readPosition(options);
  const tags = { Result: game.outcome()?.result ?? "*", ...readTags(options.values.tags ?? {}) };
  if (!RESULTS.includes(tags.Result))
    throw new InputError(`the Result tag must be one of ${RESULTS.join(" ")}, not ${quote(tags.Result)}`);
  return makePgn({ tags: { ...tags, ...game.startTags() }, moves: game.sanMoves().map((san) => ({ san })) });
}

function readTags(given: unknown): Record<string, string> {
  const tags = new Arguments<Record<string, string>>(given, "tags", '{ White: "Snail" }');
  return withoutStart(
    Object.keys(tags.values).flatMap((name): [string, string][] => {
      if (!TAG_NAME.test(name)) throw new InputError(`${quote(name)} cannot be the name of a PGN tag`);
      const value = tags.text(name, '"?"');
      return value === undefined ? [] : [[name, value]];
    }),
  );
}
