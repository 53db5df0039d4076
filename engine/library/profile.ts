import { Game } from "../chess/game";
import { Counter } from "../core/search/counters";
import { SearchResult } from "../runtime/search-types";
import { SETTING_KEYS, SETTINGS } from "../settings/table";
import { nameMove } from "./position";
import { Profile } from "./types";

export function profileOf(
  game: Game,
  { nodes, counts, rootNodes = [] }: NonNullable<SearchResult["detail"]>,
): Profile {
  const moves = rootNodes.map(([move, spent]) => ({ ...nameMove(game, move), nodes: spent }));
  const rules = SETTING_KEYS.flatMap((key) => {
    const { search } = SETTINGS[key];
    const acted = search === undefined ? 0 : counts[Counter.Count + search];
    return acted > 0 ? [[key, acted]] : [];
  });
  return { nodes, moves: moves.sort((a, b) => b.nodes - a.nodes), rules: Object.fromEntries(rules) };
}
