/** Reviews on one core, with searches that are remembered in a file, so that a change to the reasons needs no new ones. */
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { makeFen } from "../../../engine/chess/fen";
import { programHost } from "../../../engine/host/node/program";
import { reviewGames } from "../../../engine/review";
import { Search } from "../../../engine/review/best-lines";
import { BestLine } from "../../../engine/review/judge";
import { Review } from "../../../engine/review/types";
import { ReviewEngines } from "../../../engine/runtime/review-engines";
import { resolveSettings } from "../../../engine/settings/presets";
import { digest } from "../../shared";

export interface Effort {
  nodes: number;
  cache?: string;
}

export async function reviewAll(games: readonly string[], { nodes, cache }: Effort): Promise<Review[]> {
  const engines = new ReviewEngines(programHost, resolveSettings({}), { nodes }, 1, console.error);
  const rows = cache && existsSync(cache) ? readFileSync(cache, "utf8").split("\n").filter(Boolean) : [];
  const known = new Map<string, BestLine>(rows.map((row) => JSON.parse(row)));
  const search: Search = async (position) => {
    const { setup, moves, searchMoves, effort = 1 } = position;
    const key = digest([], makeFen(setup), moves, searchMoves, effort * nodes);
    if (!known.has(key)) {
      const { score, pv } = await engines.search(position);
      known.set(key, { score, pv });
      if (cache) appendFileSync(cache, `${JSON.stringify([key, { score, pv }])}\n`);
    }
    return known.get(key)!;
  };
  const reviews: Review[] = [];
  for await (const review of reviewGames(games.join("\n\n"), { search })) reviews.push(review);
  await engines.close();
  return reviews;
}

export function share(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(1)}%`;
}
