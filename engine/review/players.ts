/** Finding one player's games, and naming a game. */
import { Review, Side } from "./types";

/** Case, accents, punctuation and the order of the words make no difference: "paul morphy" is "Morphy, Paul". */
function plainName(name: string): string {
  const words = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return words?.sort().join(" ") ?? name;
}

/** Both, where an engine played itself. */
export function sidesOf(player: string, { White = "", Black = "" }: Review["tags"]): Side[] {
  const names = { white: White, black: Black };
  return (["white", "black"] as const).filter((side) => plainName(names[side]) === plainName(player));
}

/** The side's own name where the tags have none. */
export function nameOf(side: Side, tags: Review["tags"]): string {
  const tag = side === "white" ? "White" : "Black";
  return /^\??$/.test(tags[tag] ?? "") ? tag : tags[tag];
}
