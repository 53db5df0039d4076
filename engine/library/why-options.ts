import { Game } from "../chess/game";
import { Move } from "../core/board/move";
import { InputError } from "../errors/input-error";
import { Limits } from "../runtime/search-types";
import { Arguments } from "./arguments";
import { MOVE_LIST, POSITION_KEYS, readMove, readPosition } from "./position";
import { WhyOptions } from "./types";

const KEYS = [...POSITION_KEYS, "line", "depth", "nodes", "signal"] as const;
const EXAMPLE = '{ fen: "<a FEN>", line: ["Nxf7", "Kxf7"] }';

/** @throws InputError with the cause. */
export function readWhyOptions(given: unknown): {
  game: Game;
  line: Move[];
  limits: Limits;
  signal?: AbortSignal;
} {
  const options = new Arguments<WhyOptions & { tags?: unknown }>(given, "why", EXAMPLE);
  options.refuseOtherKeys(KEYS);
  const game = readPosition(options);
  const ahead = new Game(game.start, game.moves);
  for (const text of options.read("line", Array.isArray, MOVE_LIST) ?? [])
    ahead.play(readMove(ahead.board, text));
  const line = ahead.moves.slice(game.moves.length);
  if (line.length === 0) throw new InputError(`why needs the line that you expected, as in ${EXAMPLE}`);
  const limits = { depth: options.whole("depth", 1), nodes: options.whole("nodes", 1) };
  return { game, line, limits, signal: options.signal("signal") };
}
