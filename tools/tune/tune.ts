/** One run of the tuner: trace the positions once, then descend, keeping the weights best on held-out games. */
import { TermEvaluator } from "../../engine/core/eval/term-evaluator";
import { InputError } from "../../engine/errors/input-error";
import { sum } from "../../engine/formats/figures";
import { isAborted } from "../shared/interrupt";
import { Progress } from "../shared/progress";
import { Random } from "../shared/random";
import { Records } from "../shared/shards/record";
import { Batch, BatchTracer, positionsIn } from "./batch";
import { Descent } from "./descent";
import { fitTeacherScale } from "./loss";
import { Rules } from "./rules";
import { splitByGame } from "./samples";

/** One number needs no more positions than this. */
const POSITIONS_FOR_SCALE = 200_000;

/** A small set is cut finer, so that its epochs still make enough steps to get anywhere. */
const FEWEST_BATCHES = 32;
const LARGEST_BATCH = 4096;

export interface Plan {
  epochs: number;
  rate: number;
  pull: number;
  /** The percentage of games that is held out. */
  holdOut: number;
  seed: number;
  /** Fitted if absent. */
  teacherScale?: number;
  rules?: Rules;
}

export interface Tuning {
  weights: number[];
  trainingPositions: number;
  heldOutPositions: number;
  teacherScale: number;
  /** Both are on the held-out games. */
  startLoss: number;
  loss: number;
  /** The epoch that gave `weights`; 0 if none beat the starting ones. */
  bestEpoch: number;
  epochs: number;
}

/** When `signal` aborts, returns the best so far, or nothing if the positions were still being traced. */
export async function tune(
  evaluator: TermEvaluator,
  records: Records,
  plan: Plan,
  signal: AbortSignal,
): Promise<Tuning | undefined> {
  const random = new Random(plan.seed);
  const split = splitByGame(records, plan.holdOut / 100, random);
  const size = Math.min(LARGEST_BATCH, Math.ceil(split.training.length / FEWEST_BATCHES));
  const tracer = new BatchTracer(evaluator, records, size);
  const [training, heldOut] = await traceAll(tracer, [split.training, split.heldOut], size, signal);
  if (signal.aborted) return undefined;
  if (training.length === 0 || heldOut.length === 0) {
    throw new InputError(
      "too few positions: tuning needs quiet ones from at least two games, to hold one out",
    );
  }

  const teacherScale =
    plan.teacherScale ?? fitTeacherScale(training.slice(0, Math.ceil(POSITIONS_FOR_SCALE / size)));
  const { pull, rules } = plan;
  const descent = new Descent(evaluator, { teacherScale, pull, rules, positions: positionsIn(training) });
  const startLoss = descent.loss(descent.weights(), heldOut);
  const tuning: Tuning = {
    weights: descent.weights(),
    trainingPositions: positionsIn(training),
    heldOutPositions: positionsIn(heldOut),
    teacherScale,
    startLoss,
    loss: startLoss,
    bestEpoch: 0,
    epochs: 0,
  };
  const progress = new Progress({ unit: "epochs", total: plan.epochs });
  try {
    for (let epoch = 1; epoch <= plan.epochs && !signal.aborted; epoch++) {
      for (const [index, batch] of random.shuffle(training).entries()) {
        const done = (epoch - 1 + index / training.length) / plan.epochs;
        descent.step(batch, (plan.rate * (1 + Math.cos(Math.PI * done))) / 2);
        if (await isAborted(signal)) break;
      }
      const weights = descent.weights();
      const loss = descent.loss(weights, heldOut);
      if (loss < tuning.loss) Object.assign(tuning, { weights, loss, bestEpoch: epoch });
      tuning.epochs = epoch;
      progress.update(epoch, `held-out loss ${loss.toPrecision(5)}`);
    }
  } finally {
    progress.stop();
  }
  return tuning;
}

async function traceAll(
  tracer: BatchTracer,
  sets: Int32Array[],
  size: number,
  signal: AbortSignal,
): Promise<Batch[][]> {
  const progress = new Progress({ unit: "positions traced", total: sum(sets.map((set) => set.length)) });
  const traced: Batch[][] = sets.map(() => []);
  let done = 0;
  try {
    for (const [number, set] of sets.entries()) {
      for (let start = 0; start < set.length && !(await isAborted(signal)); start += size) {
        const indexes = set.subarray(start, start + size);
        const batch = tracer.trace(indexes);
        if (batch.ends.length > 0) traced[number].push(batch);
        progress.update((done += indexes.length));
      }
    }
  } finally {
    progress.stop();
  }
  return traced;
}
