import { SearchOptions } from "./types";
import { Game } from "../chess/game";
import { now } from "../core/platform";
import { InputError } from "../errors/input-error";
import { FULL_STRENGTH, MAX_ELO, MAX_LINES, MIN_ELO } from "../settings/table";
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
  "elo",
  "onProfile",
  "moveNow",
  "signal",
] as const;
const CLOCK_KEYS = ["remaining", "increment", "movesToGo"] as const;
const UCI_CLOCK_WORD = /^([wb](time|inc)|movestogo)$/i;
const CLOCK_EXAMPLE = "{ remaining: 60000, increment: 1000 }";

export interface LibrarySearch {
  game: Game;
  request: SearchRequest;
  onProfile?: SearchOptions["onProfile"];
  moveNow?: AbortSignal;
  signal?: AbortSignal;
}

/** `usualLimits` hold where none is given. @throws InputError with the cause. */
export function readSearchOptions(given: unknown, usualLimits: Limits | undefined): LibrarySearch {
  const options = new Arguments<SearchOptions & { tags?: unknown }>(
    given,
    "a search",
    '{ fen: "<a FEN>", moveTime: 1000 }',
  );
  options.refuseOtherKeys(KEYS, (key) =>
    UCI_CLOCK_WORD.test(key) ? `write clock: ${CLOCK_EXAMPLE}` : undefined,
  );
  const game = readPosition(options);
  const searchMoves = options
    .read("searchMoves", Array.isArray, MOVE_LIST)
    ?.map((text) => readMove(game.board, text));
  if (searchMoves?.length === 0) throw new InputError("searchMoves is empty, which leaves nothing to search");

  const MultiPV = options.whole("multiPv", 1, MAX_LINES);
  const Level = options.whole("level", 1, FULL_STRENGTH);
  const Elo = options.whole("elo", MIN_ELO, MAX_ELO);
  if (Level && Elo) throw new InputError("give either level or elo, not both");
  const moveNow = options.signal("moveNow");
  const { clock } = options.values;
  const limits: Limits = {
    depth: options.whole("depth", 1),
    nodes: options.whole("nodes", 1),
    moveTime: options.whole("moveTime", 1),
    // Unlike `moveTime`, a clock runs while the search waits for its turn.
    ...(clock !== undefined && { clock: readClock(clock), startedAt: now() }),
  };
  if (!moveNow && !Object.values(limits).some(Boolean)) Object.assign(limits, usualLimits);
  const settings = {
    ...(MultiPV && { MultiPV }),
    ...(Level && { Level, LimitStrength: false }),
    ...(Elo && { Elo, LimitStrength: true }),
    // A search that went straight to its depth would have no move to give on the way.
    ...(moveNow && limits.depth && { IterativeDeepening: true }),
  };
  return {
    game,
    request: { setup: game.start, moves: game.moves, limits, searchMoves, settings },
    onProfile: options.callback("onProfile"),
    moveNow,
    signal: options.signal("signal"),
  };
}

function readClock(given: unknown): Clock {
  const clock = new Arguments<Clock>(given, "clock", CLOCK_EXAMPLE);
  clock.refuseOtherKeys(CLOCK_KEYS);
  const remaining = clock.whole("remaining", 0);
  if (remaining === undefined) throw new InputError(`clock needs remaining, as in ${CLOCK_EXAMPLE}`);
  const increment = clock.whole("increment", 0) ?? 0;
  return { remaining, increment, movesToGo: clock.whole("movesToGo", 1) };
}
