import { parseFen, START_FEN } from "../../../engine/chess/fen";
import { parseMove } from "../../../engine/chess/parse-move";
import { numbering } from "../../../engine/chess/san";
import { loadSetup, Setup } from "../../../engine/chess/setup";
import { Board } from "../../../engine/core/board/board";
import { Move } from "../../../engine/core/board/move";
import { InputError } from "../../../engine/errors/input-error";
import { DamagedFile, readLines, ReadOptions } from "./lines";
import { PgnScanner, ScannedGame } from "./pgn-scanner";

const ORDINARY_VARIANT = /^(standard|normal|chess|classical|from ?position|\??)$/i;
const CHESS960_VARIANT = /960|fischer|^frc$/i;
const NULL_MOVE_WORD = /^(--|Z0|0000|@@@@)$/;
const TRAILING_JUDGEMENT = /(?<=[1-8NBRQO0])[+#]?[!?]*(?:[-+=/±∓⩲⩱∞,]+)$/;

export type GameResult = "1-0" | "0-1" | "1/2-1/2" | "*";

export interface PgnGame {
  /** The line of the file on which it starts. */
  line: number;
  tags: ReadonlyMap<string, string>;
  setup: Setup;
  /** The main line, all legal. It stops before a null move, since what follows one is no longer a game. */
  moves: Move[];
  result: GameResult;
}

export interface PgnOptions extends ReadOptions {
  /** Replay only this many plies of each game. Later moves are neither checked nor returned. */
  plies?: number;
}

/** Streams the games of a PGN file. @throws InputError only if the file cannot be read at all. */
export async function* readPgn(path: string, options: PgnOptions): AsyncGenerator<PgnGame> {
  const scanner = new PgnScanner();
  const board = new Board();
  let number = 0;
  function* replayAll(games: ScannedGame[]): Generator<PgnGame> {
    for (const scanned of games) {
      number++;
      const game = scanned.fault ?? replay(scanned, board, options);
      if ("reason" in game) options.onSkip(`${path}:${game.line}: game ${number}: ${game.reason}`);
      else yield game;
    }
  }
  try {
    for await (const lines of readLines(path, options.onBytes)) yield* replayAll(scanner.scan(lines));
    yield* replayAll(scanner.end());
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
    options.onSkip(error.message);
  }
}

function replay(
  game: ScannedGame,
  board: Board,
  { plies = Infinity, chess960 = false }: PgnOptions,
): PgnGame | Required<ScannedGame>["fault"] {
  const { line, tags, words, wordLines } = game;
  const moves: Move[] = [];
  let setup: Setup | undefined;
  try {
    setup = startOf(game, chess960);
    loadSetup(board, setup);
    // Without tags, only a first move tells a game from stray text.
    const checked = Math.min(words.length, tags.size === 0 ? Math.max(1, plies) : plies);
    while (moves.length < checked && !NULL_MOVE_WORD.test(words[moves.length])) {
      const move = parseMove(board, words[moves.length].replace(TRAILING_JUDGEMENT, ""));
      board.makeMove(move);
      moves.push(move);
    }
    if (moves.length > plies) moves.length = plies;
    return {
      line,
      tags,
      setup,
      moves,
      result: resultOf(game.result) ?? resultOf(tagOf(game, "result")) ?? "*",
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (!setup) return { line, reason: error.message };
    const word = JSON.stringify(words[moves.length]);
    return { line: wordLines[moves.length], reason: `move ${numbering(board)} ${word}: ${error.message}` };
  }
}

function startOf(game: ScannedGame, chess960: boolean): Setup {
  const variant = tagOf(game, "variant") ?? "";
  const isChess960 = CHESS960_VARIANT.test(variant);
  if (!isChess960 && !ORDINARY_VARIANT.test(variant)) {
    throw new InputError(`the variant ${JSON.stringify(variant)} is not chess or Chess960`);
  }
  return parseFen(tagOf(game, "fen") || START_FEN, chess960 || isChess960);
}

function tagOf({ tags }: ScannedGame, lowerCaseName: string): string | undefined {
  for (const [name, value] of tags) if (name.toLowerCase() === lowerCaseName) return value.trim();
  return undefined;
}

function resultOf(text = ""): GameResult | undefined {
  if (/^(1\/2|½|0\.5)/.test(text)) return "1/2-1/2";
  if (/^1\D0$/.test(text)) return "1-0";
  return /^0\D1$/.test(text) ? "0-1" : undefined;
}
