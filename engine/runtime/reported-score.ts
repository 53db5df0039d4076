import { Score } from "../chess/score";
import { Wdl, WIN } from "../chess/syzygy/wdl";
import { isDecisive, isMateScore, LONGEST_WIN, movesToMate, TABLE_WIN } from "../core/search/scores";

/** Clients know a tablebase win by this many centipawns, less the plies until the table is reached. */
const TABLE_WIN_CENTIPAWNS = 20_000;

/** A search's score as clients take it. The tables' `verdict` on the move outranks all but a mate. */
export function reportedScore(score: number, verdict?: Wdl): Score {
  if (isMateScore(score)) return { mate: movesToMate(score) };
  if (verdict !== undefined)
    return { cp: Math.abs(verdict) === WIN ? Math.sign(verdict) * TABLE_WIN_CENTIPAWNS : verdict };
  return { cp: isDecisive(score) ? score - Math.sign(score) * (TABLE_WIN - TABLE_WIN_CENTIPAWNS) : score };
}

/** Whether a reported score is a mate or a tablebase win, for either side. */
export function isProven({ cp }: Score): boolean {
  return cp === undefined || Math.abs(cp) >= TABLE_WIN_CENTIPAWNS - (TABLE_WIN - LONGEST_WIN);
}
