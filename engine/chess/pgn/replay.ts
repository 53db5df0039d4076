/** From the words of a scanned game to the moves of its main line, which is all that reading a large file needs. */
import { Board } from "../../core/board/board";
import { Move } from "../../core/board/move";
import { InputError } from "../../errors/input-error";
import { parseFen, START_FEN } from "../fen";
import { parseMove } from "../parse-move";
import { numbering } from "../san";
import { loadSetup, Setup } from "../setup";
import { NULL_MOVE_WORD } from "../tree-moves";
import { GameResult, resultOf } from "./notes";
import { PgnFault, QUOTED_LETTERS, ScannedGame } from "./scanner";

const ORDINARY_VARIANT = /^(standard|normal|chess|classical|from ?position|\??)$/i;
/** All of the name must be made of these, since `Atomic960` is another game. */
const CHESS960_VARIANT =
  /^(?=.*(960|fischer|frc|fr$|freestyle))(chess|schach|fischer|r?andom|double|d?frc|wild\/fr|freestyle|[\d\W_])+$/i;
const TRAILING_JUDGEMENT = /(?<=[1-8NBRQO0])[+#]?[!?]*(?:[-+=/±∓⩲⩱∞,]+)$/;

export interface PgnGame {
  /** The line of the file on which it starts. */
  line: number;
  tags: ReadonlyMap<string, string>;
  setup: Setup;
  /** The main line, all legal. It stops before a null move, since what follows one is no longer a game. */
  moves: Move[];
  result: GameResult;
}

export interface ReplayFault extends PgnFault {
  /** The game up to the move at fault, if it is a move's. */
  legalPart?: PgnGame;
}

export interface ReplayOptions {
  /** Replay only this many plies of each game. Later moves are neither checked nor returned. */
  plies?: number;
  /** Read `KQkq` as the outermost rooks. */
  chess960?: boolean;
}

const board = new Board();
/** Shared by most games, since reading a FEN costs as much as replaying an opening. */
const usualStart = parseFen(START_FEN);

export function replay(game: ScannedGame, options: ReplayOptions): PgnGame | ReplayFault {
  if (game.fault) return game.fault;
  const played = playOut(game, options);
  if (!("reason" in played) || !tagOf(game, "fen")) return played;
  // From the middle of a Chess960 game that does not say so, only a castling move tells.
  const retried = playOut(game, { ...options, chess960: true });
  return "reason" in retried ? played : retried;
}

function playOut(
  game: ScannedGame,
  { plies = Infinity, chess960 = false }: ReplayOptions,
): PgnGame | ReplayFault {
  const { line, tags, words, wordLines } = game;
  const moves: Move[] = [];
  const result = resultOf(resultTag(game)) ?? "*";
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
    return { line, tags, setup, moves, result };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (!setup) return { line, reason: error.message };
    const word = JSON.stringify(words[moves.length].slice(0, QUOTED_LETTERS));
    return {
      line: wordLines[moves.length],
      reason: `move ${numbering(board)} ${word}: ${error.message}`,
      legalPart: { line, tags, setup, moves, result },
    };
  }
}

function startOf(game: ScannedGame, chess960: boolean): Setup {
  const variant = tagOf(game, "variant") ?? "";
  const isChess960 = CHESS960_VARIANT.test(variant);
  if (!isChess960 && !ORDINARY_VARIANT.test(variant)) {
    throw new InputError(`the variant ${JSON.stringify(variant)} is not chess or Chess960`);
  }
  const fen = tagOf(game, "fen") || START_FEN;
  if (fen === START_FEN && !chess960 && !isChess960) return usualStart;
  return parseFen(fen, chess960 || isChess960 || isChess960Start(fen));
}

/** Full back ranks that mirror each other, with rights to castle that ordinary chess could not have. */
function isChess960Start(fen: string): boolean {
  const [, black, white] = /^([nbrqk]{8})\/.*\/([NBRQK]{8})\s+\S\s+[KQkq]/.exec(fen) ?? [];
  return (
    black !== undefined && black === white.toLowerCase() && !/^r...k..r$/.test(black) && /r.*k.*r/.test(black)
  );
}

function tagOf({ tags }: ScannedGame, lowerCaseName: string): string | undefined {
  for (const [name, value] of tags) if (name.toLowerCase() === lowerCaseName) return value.trim();
  return undefined;
}

/** A result that no game on the board can have, such as `0-0`, stays as it was written. */
export function resultTag(game: ScannedGame): string {
  const tag = tagOf(game, "result")?.replace(/^[*?]$/, "");
  return resultOf(game.result) ?? resultOf(tag) ?? (tag || game.result || "*");
}
