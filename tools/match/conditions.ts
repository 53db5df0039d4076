/** The id that tells a run's saved games from those played under other conditions. */
import { createHash } from "node:crypto";
import { Openings } from "./openings";
import { MatchPlan } from "./plan";

/** An id's length tells whether it stands for a book's parsed openings, or for the text of a large book. */
const ID_LETTERS = { parsed: 12, text: 16 };

export interface Conditions {
  openings: Openings;
  id: string;
}

/** `savedIds` are those of the runs that this one may be going on with. */
export function conditionsOf(plan: MatchPlan, openings: Openings, savedIds: readonly string[]): Conditions {
  const id = idOf(plan, openings);
  const mayHaveParsed = savedIds.some((saved) => saved.length === ID_LETTERS.parsed);
  if (!openings.isLazy || savedIds.includes(id) || !mayHaveParsed) return { openings, id };
  console.error(`Parsing all of ${plan.openings.file}, to see if the saved games were played from it.`);
  const parsed = conditionsOf(plan, openings.parsedWhole(), savedIds);
  return savedIds.includes(parsed.id) ? parsed : { openings, id };
}

/**
 * Covers what shapes the games. It leaves out their number and the SPRT, so that a match can be extended.
 * Saved games carry it, so a change to the fields of `EngineSpec`, or to their order, would stop them resuming.
 */
function idOf({ engines, rules }: MatchPlan, openings: Openings): string {
  const players = engines.map((spec) => ({ ...spec, protocol: undefined, name: undefined }));
  const conditions = JSON.stringify([players, openings.describe(), rules.adjudication, rules.timeMarginMs]);
  const letters = openings.isLazy ? ID_LETTERS.text : ID_LETTERS.parsed;
  return createHash("sha256").update(conditions).digest("hex").slice(0, letters);
}
