/** Reading the arguments of UCI's `position` and `go`. */
import { parseFen, START_FEN } from "../../engine/chess/fen";
import { Game } from "../../engine/chess/game";
import { Move, NULL_MOVE } from "../../engine/core/board/move";
import { WHITE } from "../../engine/core/board/pieces";
import { blaming, faultOf, InputError } from "../../engine/errors/input-error";
import { quote } from "../../engine/errors/printable";
import { Limits } from "../../engine/runtime/search-types";
import { readMove } from "../moves";
import { Question } from "../thought";
import { parseNumber, wordsOf } from "../words";

const NUMBERS = [
  "wtime",
  "btime",
  "winc",
  "binc",
  "movestogo",
  "depth",
  "nodes",
  "mate",
  "movetime",
] as const;
type NumberName = (typeof NUMBERS)[number];

/** A line of nonsense should not bury the GUI in messages. */
const MAX_COMPLAINTS = 5;

/** For a `go` whose limits are all unreadable. Its sender waits for a move, on a clock that we do not know. */
const FALLBACK_TIME: Limits = { moveTime: 100 };

/** @throws InputError that starts with `illegal position:` or `illegal move:`. */
export function parsePosition(text: string, chess960: boolean): Game {
  const words = wordsOf(text);
  const movesAt = words.includes("moves") ? words.indexOf("moves") : words.length;
  const game = blaming("illegal position:", () => {
    const [kind, ...fields] = words.slice(0, movesAt);
    if (kind === "fen") return new Game(parseFen(fields.join(" "), chess960));
    if (kind === "startpos" && fields.length === 0) return new Game(parseFen(START_FEN, chess960));
    throw new InputError("expected startpos or fen, and then moves");
  });
  for (const move of words.slice(movesAt + 1)) blamingMove(move, () => game.play(readMove(game, move)));
  return game;
}

/** The fields may come in any order. A `go` must always be answered, so a bad one is only left out. */
export function parseGo(text: string, game: Game): Question & { complaints: string[] } {
  const words = wordsOf(text);
  const numbers: Partial<Record<NumberName, number>> = {};
  const searchMoves = new Set<Move>();
  const complaints: string[] = [];
  const attempt = (read: () => void): void => {
    const fault = faultOf(read);
    if (fault !== undefined) complaints.push(fault);
  };
  let keyword = "";
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (isKeyword(word)) keyword = word;
    if (isNumberName(word)) {
      const value = isKeyword(words[at + 1]) ? "" : words[++at];
      attempt(() => (numbers[word] = blaming(`${word}:`, () => parseNumber(value))));
    } else if (isKeyword(word) || complaints.length >= MAX_COMPLAINTS) continue;
    else if (keyword !== "searchmoves") complaints.push(`go has no field ${quote(word)}`);
    else attempt(() => searchMoves.add(blamingMove(word, () => readMove(game, word))));
  }
  searchMoves.delete(NULL_MOVE);

  const effort = effortLimits(numbers);
  const given = timeLimits(numbers, game.board.sideToMove === WHITE);
  const hasLimit = Object.keys({ ...effort, ...given }).length > 0;
  const isEndless = words.includes("infinite") || !(hasLimit || words.some(isNumberName));
  const time = isEndless ? {} : hasLimit ? given : FALLBACK_TIME;
  return {
    purpose: words.includes("ponder") ? "ponder" : isEndless ? "analysis" : "play",
    limits: { ...effort, ...time },
    searchMoves: searchMoves.size > 0 ? [...searchMoves] : undefined,
    complaints: complaints.slice(0, MAX_COMPLAINTS),
  };
}

function effortLimits(numbers: Partial<Record<NumberName, number>>): Limits {
  const limits: Limits = {};
  for (const name of ["depth", "nodes", "mate"] as const) {
    const value = numbers[name];
    if (value !== undefined) limits[name] = Math.max(1, Math.floor(value));
  }
  return limits;
}

function timeLimits(numbers: Partial<Record<NumberName, number>>, isWhite: boolean): Limits {
  const { wtime, btime, winc, binc, movestogo = 0, movetime } = numbers;
  // Given only the opponent's clock, it is the best guess at ours, and better than thinking for ever.
  const remaining = isWhite ? (wtime ?? btime) : (btime ?? wtime);
  const increment = Math.max(0, (isWhite ? winc : binc) ?? 0);
  const period = movestogo >= 1 && { movesToGo: Math.floor(movestogo) };
  return {
    ...(movetime !== undefined && { moveTime: Math.max(0, movetime) }),
    ...(remaining !== undefined && { clock: { remaining, increment, ...period } }),
  };
}

function isNumberName(word: string): word is NumberName {
  return (NUMBERS as readonly string[]).includes(word);
}

function isKeyword(word: string): boolean {
  return isNumberName(word) || ["searchmoves", "ponder", "infinite"].includes(word);
}

function blamingMove<T>(move: string, read: () => T): T {
  return blaming(`illegal move: ${quote(move)}:`, read);
}
