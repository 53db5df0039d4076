import { SearchOptions } from "./types";
import { Game } from "../chess/game";
import { now } from "../core/platform";
import { InputError } from "../errors/input-error";
import { Notify } from "../errors/notices";
import { FULL_STRENGTH, MAX_LINES } from "../settings/table";
import { Clock, Limits, SearchRequest } from "../runtime/search-types";
import { Arguments } from "./arguments";
import { MOVE_LIST, POSITION_KEYS, readMove, readPosition } from "./position";

const KEYS = [
  ...POSITION_KEYS,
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
const UCI_CLOCK_WORD = /^([wb](time|inc)|movestogo)$/i;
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
  const options = new Arguments<SearchOptions & { tags?: unknown }>(
    given,
    "a search",
    '{ fen: "<a FEN>", moveTime: 1000 }',
  );
  options.noticeUnknownKeys(KEYS, notify, (key) =>
    UCI_CLOCK_WORD.test(key) ? `write clock: ${CLOCK_EXAMPLE}` : undefined,
  );
  const game = readPosition(options);
  const searchMoves = options
    .read("searchMoves", Array.isArray, MOVE_LIST)
    ?.map((text) => readMove(game.board, text));
  if (searchMoves?.length === 0) throw new InputError("searchMoves is empty, which leaves nothing to search");

  const MultiPV = options.whole("multiPv", 1, MAX_LINES);
  const Level = options.whole("level", 1, FULL_STRENGTH);
  const settings = { ...(MultiPV && { MultiPV }), ...(Level && { Level, LimitStrength: false }) };
  const limits = readLimits(options, (given as SearchOptions).clock, usualLimits, notify);
  return {
    game,
    request: { setup: game.start, moves: game.moves, limits, searchMoves, settings },
    signal: options.signal("signal"),
  };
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
