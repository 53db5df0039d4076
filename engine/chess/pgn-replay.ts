/** From the words of a scanned game to its moves. */
import { parseFen, START_FEN } from "./fen";
import { parseMove } from "./parse-move";
import { numbering } from "./san";
import { loadSetup, Setup } from "./setup";
import { Board } from "../core/board/board";
import { Move } from "../core/board/move";
import { InputError } from "../errors/input-error";
import { PgnFault, ScannedGame } from "./pgn-scanner";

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

export interface ReplayOptions {
  /** Replay only this many plies of each game. Later moves are neither checked nor returned. */
  plies?: number;
  /** Read `KQkq` as the outermost rooks. */
  chess960?: boolean;
}

const board = new Board();

export function replay(
  game: ScannedGame,
  { plies = Infinity, chess960 = false }: ReplayOptions,
): PgnGame | PgnFault {
  if (game.fault) return game.fault;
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
