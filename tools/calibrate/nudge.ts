/** Tuning at its simplest: move a random weight a little, and keep the change if the errors shrink. */
import { setImmediate } from "node:timers/promises";
import { TermEvaluator } from "../../engine/core/eval/term-evaluator";
import { MAX_WEIGHT } from "../../engine/formats/weights-file";
import { Progress } from "../shared/progress";
import { Random } from "../shared/random";
import { predict, setUp, spreadOf } from "./comparison";
import { Opening, realPercentage } from "./openings";
import { expectedPercentage } from "./win-percentage";

const LARGEST_NUDGE = 3;
const NUDGES_BETWEEN_PAUSES = 1000;

/** There are about as many weights as positions, so one position in this many is kept back to show overfitting. */
export const HELD_OUT_EVERY = 5;

/** Root mean square errors. */
interface Change {
  positions: number;
  before: number;
  after: number;
}

export interface Nudging {
  tried: number;
  kept: number;
  fitted: Change;
  heldOut: Change;
}

/** A weight, and how much each position that it touches gains when it grows by one. */
interface Lever {
  weight: number;
  effects: { position: number; coefficient: number }[];
}

/** Changes the evaluator's weights in place. Needs `HELD_OUT_EVERY` positions at least. */
export async function nudgeWeights(
  evaluator: TermEvaluator,
  openings: Opening[],
  { nudges, seed }: { nudges: number; seed: number },
  signal: AbortSignal,
): Promise<Nudging> {
  const isHeldOut = (index: number): boolean => index % HELD_OUT_EVERY === HELD_OUT_EVERY - 1;
  const fitted = openings.filter((_, index) => !isHeldOut(index));
  const heldOut = openings.filter((_, index) => isHeldOut(index));
  const errorOn = (set: Opening[]): number =>
    spreadOf(set.map((opening) => predict(evaluator, opening).error)).rootMeanSquare;
  const [fittedBefore, heldOutBefore] = [errorOn(fitted), errorOn(heldOut)];

  const { scores, levers } = traceAll(evaluator, fitted);
  const real = fitted.map(realPercentage);
  const squaredError = (position: number, shift: number): number =>
    (real[position] - expectedPercentage(scores[position] + shift)) ** 2;

  const random = new Random(seed);
  const progress = new Progress({ unit: "nudges", total: nudges });
  let tried = 0;
  let kept = 0;
  try {
    for (; tried < nudges && levers.length > 0 && !signal.aborted; tried++) {
      if (tried % NUDGES_BETWEEN_PAUSES === 0) {
        progress.update(tried, `${kept} kept`);
        await setImmediate();
      }
      const { weight, effects } = random.pick(levers);
      const nudge = (1 + random.below(LARGEST_NUDGE)) * random.pick([-1, 1]);
      const value = evaluator.weight(weight) + nudge;
      let gain = 0;
      for (const { position, coefficient } of effects) {
        gain += squaredError(position, 0) - squaredError(position, nudge * coefficient);
      }
      if (gain <= 0 || Math.abs(value) > MAX_WEIGHT) continue;
      for (const { position, coefficient } of effects) scores[position] += nudge * coefficient;
      evaluator.setWeight(weight, value);
      kept++;
    }
  } finally {
    progress.stop();
  }
  return {
    tried,
    kept,
    fitted: { positions: fitted.length, before: fittedBefore, after: errorOn(fitted) },
    heldOut: { positions: heldOut.length, before: heldOutBefore, after: errorOn(heldOut) },
  };
}

/** A score is linear in the weights, so one trace of each position tells the effect of every nudge. */
function traceAll(evaluator: TermEvaluator, openings: Opening[]): { scores: number[]; levers: Lever[] } {
  const { terms } = evaluator;
  const levers = Array.from({ length: terms.weightCount }, (_, weight): Lever => ({
    weight,
    effects: [],
  })).filter(({ weight }) => !terms.ownerOf(weight).isFixed);
  const scores = openings.map(({ fen }, position) => {
    setUp(evaluator, fen);
    const trace = evaluator.trace();
    for (const { weight, effects } of levers) {
      const coefficient = trace.coefficient(weight);
      if (coefficient !== 0) effects.push({ position, coefficient });
    }
    return trace.score;
  });
  return { scores, levers: levers.filter(({ effects }) => effects.length > 0) };
}
