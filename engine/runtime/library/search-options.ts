import { SearchOptions } from "../../api";
import { parseFen, START_FEN } from "../../chess/fen";
import { Game } from "../../chess/game";
import { parseMove } from "../../chess/parse-move";
import { Board } from "../../core/board/board";
import { Move } from "../../core/board/move";
import { now } from "../../core/platform";
import { blaming, InputError } from "../../errors/input-error";
import { Notify } from "../../errors/notices";
import { quote } from "../../errors/printable";
import { FULL_STRENGTH, MAX_LINES } from "../../settings/table";
import { Clock, Limits, SearchRequest } from "../search-types";
import { Arguments, describeGiven } from "./arguments";

const KEYS = [
  "fen",
  "moves",
  "chess960",
  "searchMoves",
  "depth",
  "nodes",
  "moveTime",
  "clock",
  "multiPv",
  "level",
  "signal",
] as const;
const CLOCK_KEYS = ["remaining", "increment", "movesToGo"] as const;
const CLOCK_EXAMPLE = "{ remaining: 60000, increment: 1000 }";

export interface LibrarySearch {
  game: Game;
  request: SearchRequest;
  signal?: AbortSignal;
}

/** `usualLimits` hold where none is given. @throws InputError with the cause. */
export function readSearchOptions(
  given: unknown,
  usualLimits: Limits | undefined,
  notify: Notify,
): LibrarySearch {
  const options = new Arguments<SearchOptions>(given, "a search", '{ fen: "<a FEN>", moveTime: 1000 }');
  options.noticeUnknownKeys(KEYS, notify);
  const game = new Game(
    parseFen(options.text("fen", `"${START_FEN}"`) ?? START_FEN, options.flag("chess960")),
  );
  const listed = (key: "moves" | "searchMoves"): readonly string[] | undefined =>
    options.read(key, Array.isArray, 'an array of strings, such as ["e4", "e5"]');
  for (const text of listed("moves") ?? []) game.play(readMove(game.board, text));
  const searchMoves = listed("searchMoves")?.map((text) => readMove(game.board, text));
  if (searchMoves?.length === 0) throw new InputError("searchMoves is empty, which leaves nothing to search");

  const MultiPV = options.whole("multiPv", 1, MAX_LINES);
  const Level = options.whole("level", 1, FULL_STRENGTH);
  const settings = { ...(MultiPV && { MultiPV }), ...(Level && { Level, LimitStrength: false }) };
  const limits = readLimits(options, (given as SearchOptions).clock, usualLimits, notify);
  const isSignal = (value: unknown): boolean => typeof (value as AbortSignal).throwIfAborted === "function";
  return {
    game,
    request: { setup: game.start, moves: game.moves, limits, searchMoves, settings },
    signal: options.read("signal", isSignal, "an AbortSignal, such as an AbortController's signal"),
  };
}

function readMove(board: Board, text: unknown): Move {
  if (typeof text !== "string")
    throw new InputError(`a move must be a string, such as "Nf3", not ${describeGiven(text)}`);
  return blaming(`cannot play ${quote(text)}:`, () => parseMove(board, text));
}

/** `clock: isTimed && {...}` is fine, but not as the only limit of a search that needs one. */
function readLimits(
  options: Arguments<SearchOptions>,
  clock: unknown,
  usual: Limits | undefined,
  notify: Notify,
): Limits {
  const limits = {
    depth: options.whole("depth", 1),
    nodes: options.whole("nodes", 1),
    moveTime: options.whole("moveTime", 1),
  };
  const hasLimit = Object.values(limits).some((limit) => limit !== undefined);
  if (!clock && (hasLimit || !usual)) return limits;
  if (clock === undefined && usual) return usual;
  // Unlike `moveTime`, a clock runs while the search waits for its turn.
  return { ...limits, clock: readClock(clock, notify), startedAt: now() };
}

function readClock(given: unknown, notify: Notify): Clock {
  const clock = new Arguments<Clock>(given, "clock", CLOCK_EXAMPLE);
  clock.noticeUnknownKeys(CLOCK_KEYS, notify);
  const remaining = clock.whole("remaining", 0);
  if (remaining === undefined) throw new InputError(`clock needs remaining, as in ${CLOCK_EXAMPLE}`);
  const increment = (given as Clock).increment === null ? 0 : (clock.whole("increment", 0) ?? 0);
  return { remaining, increment, movesToGo: clock.whole("movesToGo", 1) };
}
