import { InputError } from "../errors/input-error";
import { Host } from "../host/host";
import { People } from "../runtime/human";
import { MAX_ELO, MIN_ELO } from "../settings/table";
import { Arguments } from "./arguments";
import { nameMove, POSITION_KEYS, readPosition } from "./position";
import { HumanMove, HumanMovesOptions } from "./types";

const EXAMPLE = '{ moves: ["e4", "e5"], elo: 1500 }';

/** @throws InputError with the cause. */
export function humanMoves(host: Host, given: unknown): HumanMove[] {
  const options = new Arguments<HumanMovesOptions & { tags?: unknown }>(given, "humanMoves", EXAMPLE);
  options.refuseOtherKeys([...POSITION_KEYS, "elo"]);
  const elo = options.whole("elo", MIN_ELO, MAX_ELO);
  if (elo === undefined) throw new InputError(`humanMoves needs elo, as in ${EXAMPLE}`);
  const game = readPosition(options);
  return People.of(host)
    .moves(game, elo)
    .map(({ move, chance }) => ({ ...nameMove(game, move), chance }));
}
