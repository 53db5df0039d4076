/** The id that tells a run's saved games from those played under other conditions. */
import { createHash } from "node:crypto";
import { thisProgram } from "../../../engine/host/node/assets";
import { Openings } from "./openings";
import { MatchPlan } from "./plan";

/** An id's length is its version. Snail 1.0.0's stands for the whole book as parsed, and for Snail's own path too. */
const ID_LETTERS = { first: 12, second: 16 };

/** For whoever goes on with a run that `isUnchecked`. */
export const UNCHECKED_WARNING =
  "The saved games are from Snail 1.0.0, in another folder or with other options or openings. " +
  "It cannot be told which, so the options and openings are taken to be the same.";

export interface Conditions {
  openings: Openings;
  id: string;
  /** The id is a saved run's, and nothing can show whether it stands for these conditions. */
  isUnchecked?: boolean;
}

/** `savedIds` are those of the runs that this one may be going on with. */
export function conditionsOf(plan: MatchPlan, openings: Openings, savedIds: readonly string[]): Conditions {
  const engines = plan.engines.map((spec) =>
    spec.isSnail ? { ...spec, command: spec.command.slice(thisProgram().length) } : spec,
  );
  const id = digestOf({ ...plan, engines }, openings).slice(0, ID_LETTERS.second);
  if (savedIds.includes(id) || !savedIds.some(({ length }) => length === ID_LETTERS.first))
    return { openings, id };

  if (openings.isLazy)
    console.error(`Parsing all of ${plan.openings.file}, to see if the saved games were played from it.`);
  const parsed = openings.isLazy ? openings.parsedWhole() : openings;
  const firstId = digestOf(plan, parsed).slice(0, ID_LETTERS.first);
  if (savedIds.includes(firstId)) return { openings: parsed, id: firstId };
  if (savedIds.length > 1 || !engines.some(({ isSnail }) => isSnail)) return { openings, id };
  return { openings: parsed, id: savedIds[0], isUnchecked: true };
}

/**
 * Covers what shapes the games. It leaves out their number and the SPRT, so that a match can be extended.
 * Saved games carry it, so a change to the fields of `EngineSpec`, or to their order, would stop them resuming.
 */
function digestOf({ engines, rules }: MatchPlan, openings: Openings): string {
  const players = engines.map((spec) => ({ ...spec, protocol: undefined, name: undefined }));
  const conditions = JSON.stringify([players, openings.describe(), rules.adjudication, rules.timeMarginMs]);
  return createHash("sha256").update(conditions).digest("hex");
}
