/** Reading and writing whole games for a caller. */
import { makeFen } from "../chess/fen";
import { Game } from "../chess/game";
import { FORFEIT, RESULT } from "../chess/pgn/notes";
import { readTree } from "../chess/pgn/reader";
import { PgnGame, replay, resultTag } from "../chess/pgn/replay";
import { PgnFault, PgnScanner, ScannedGame } from "../chess/pgn/scanner";
import { writeTree } from "../chess/pgn/writer";
import { addNode, emptyTree, GameTree, ROOT } from "../chess/tree";
import { InputError } from "../errors/input-error";
import { printable, quote } from "../errors/printable";
import { plainText } from "../formats/plain-text";
import { isLog, LogScanner } from "../formats/log";
import { Arguments, describeGiven } from "./arguments";
import { POSITION_KEYS, readPosition } from "./position";
import { checkTags, checkTree, isTree } from "./tree-checks";
import { GameRecord, ReadOptions } from "./types";

/** A caller who wants only the first games of a long text pays only for those. */
const PIECE_LENGTH = 65_536;
/** `fen` and `chess960` say what these would. */
const START_TAGS = /^(fen|setup|variant)$/i;

export function gamesIn(text: string, given: unknown): Iterable<GameRecord> {
  return eachGame<GameRecord>(text, given, "readGames", (scanned) => {
    const game = replay(scanned, {});
    return "reason" in game ? game : recordOf(game, resultTag(scanned));
  });
}

export function treesIn(text: string, given: unknown): Iterable<GameTree> {
  return eachGame(text, given, "readTrees", (scanned) => {
    const { tree, fault } = readTree(scanned);
    return tree ?? fault!;
  });
}

function eachGame<Read extends object>(
  source: unknown,
  given: unknown,
  owner: "readGames" | "readTrees",
  read: (scanned: ScannedGame) => Read | PgnFault,
): Iterable<Read> {
  const options = new Arguments<ReadOptions>(given, owner, "{ onSkip: console.warn }");
  options.refuseOtherKeys(["onSkip"]);
  const onSkip = readOnSkip(options);
  if (typeof source !== "string")
    throw new InputError(`games must be given as a string, not ${describeGiven(source)}`);
  const text = plainText(source);
  return {
    *[Symbol.iterator]() {
      let number = 0;
      for (const scanned of scan(text, owner === "readTrees")) {
        number++;
        const game = read(scanned);
        if ("reason" in game) onSkip({ ...game, game: number });
        else yield game;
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

function* scan(text: string, keepsNotes: boolean): Generator<ScannedGame> {
  const scanner = isLog(text) ? new LogScanner() : new PgnScanner(keepsNotes);
  for (let at = 0; at < text.length; at += PIECE_LENGTH)
    yield* scanner.scan(text.slice(at, at + PIECE_LENGTH));
  yield* scanner.end();
}

function recordOf({ tags, setup, moves }: PgnGame, result: string): GameRecord {
  return {
    tags: { ...withoutStart([...tags]), Result: isResult(result) ? result : "*" },
    fen: makeFen(setup),
    chess960: setup.chess960,
    moves: new Game(setup, moves).sanMoves(),
  };
}

function withoutStart(tags: [string, string][]): Record<string, string> {
  return Object.fromEntries(tags.filter(([name]) => !START_TAGS.test(name)));
}

function isResult(text: string): boolean {
  return RESULT.test(text) || FORFEIT.test(text);
}

export function pgnOf(given: unknown): string {
  return writeTree(isTree(given) ? checkTree(given) : treeOf(given, "writePgn"));
}

export function treeOf(given: unknown, owner: string): GameTree {
  const options = new Arguments<Partial<GameRecord>>(given, owner, '{ moves: ["e4", "e5"] }');
  options.refuseOtherKeys(POSITION_KEYS);
  const game = readPosition(options);
  const tags = { Result: game.outcome()?.result ?? "*", ...readTags(options.values.tags ?? {}) };
  if (!isResult(tags.Result))
    throw new InputError(`the Result tag must be such as 1-0, 0-1, 1/2-1/2 or *, not ${quote(tags.Result)}`);
  const tree = emptyTree(
    { ...tags, ...game.startTags() },
    { fen: makeFen(game.start), chess960: game.chess960 },
  );
  game.sanMoves().reduce((parent, san) => addNode(tree, parent, san), ROOT);
  return tree;
}

function readTags(given: unknown): Record<string, string> {
  const { values } = new Arguments(given, "tags", '{ White: "Snail" }');
  const tags = Object.entries(values).filter(([, value]) => value !== undefined) as [string, string][];
  checkTags(Object.fromEntries(tags));
  return withoutStart(tags);
}
