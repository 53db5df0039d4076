/** Adam over an evaluator's weights, each of which is kept as its distance from where it started. */
import { TermEvaluator } from "../../engine/core/eval/term-evaluator";
import { MAX_WEIGHT } from "../../engine/formats/weights-file";
import { Batch, positionsIn } from "./batch";
import { batchError, LEVEL_SLOPE } from "./loss";
import { Rules } from "./rules";

const MOMENTUM_DECAY = 0.9;
const VARIANCE_DECAY = 0.999;
/** Far below any real gradient: it only keeps an unused weight from dividing zero by zero. */
const EPSILON = 1e-12;

export interface Objective {
  teacherScale: number;
  /** Each starting weight counts as much as this many level positions that agree with it... */
  pull: number;
  /** ...among this many in all. */
  positions: number;
  rules?: Rules;
}

export class Descent {
  private readonly start: number[];
  /** For each weight, the two places in `shifts` that it fills. They are the same if its term is paired. */
  private readonly places: [number, number][];
  private readonly shifts: Float64Array;
  private readonly gradient: Float64Array;
  private readonly momentum: Float64Array;
  private readonly variance: Float64Array;
  private steps = 0;

  constructor(
    evaluator: TermEvaluator,
    private readonly objective: Objective,
  ) {
    const { terms } = evaluator;
    this.start = Array.from({ length: terms.weightCount }, (_, weight) => evaluator.weight(weight));
    this.places = this.start.map((_, weight) => {
      const term = terms.ownerOf(weight);
      const opening = 2 * term.cellOf(weight);
      return [
        opening + Number(!term.countsInOpening(weight)),
        opening + Number(term.countsInEndgame(weight)),
      ];
    });
    this.shifts = new Float64Array(2 * terms.cellCount);
    this.gradient = new Float64Array(2 * terms.cellCount);
    this.momentum = new Float64Array(terms.weightCount);
    this.variance = new Float64Array(terms.weightCount);
  }

  /** `rate` is about the most that a weight moves, in centipawns. Fixed terms are in no batch, so they stay. */
  step(batch: Batch, rate: number): void {
    const { shifts, gradient, momentum, variance } = this;
    const { teacherScale, pull, positions, rules } = this.objective;
    batchError(batch, teacherScale, shifts, gradient.fill(0));
    const stiffness = (2 * pull * LEVEL_SLOPE ** 2) / positions;
    this.steps++;
    const unbiasedRate =
      (rate * Math.sqrt(1 - VARIANCE_DECAY ** this.steps)) / (1 - MOMENTUM_DECAY ** this.steps);
    const values = Float64Array.from(this.places, ([first, last], weight) => {
      const summed = first === last ? gradient[first] : gradient[first] + gradient[last];
      const slope = summed / batch.ends.length + stiffness * shifts[first];
      momentum[weight] += (1 - MOMENTUM_DECAY) * (slope - momentum[weight]);
      variance[weight] += (1 - VARIANCE_DECAY) * (slope * slope - variance[weight]);
      const stride = (unbiasedRate * momentum[weight]) / (Math.sqrt(variance[weight]) + EPSILON);
      return this.start[weight] + shifts[first] - stride;
    });
    rules?.enforce(values);
    this.shiftTo(values, shifts);
  }

  /** The present weights, as whole numbers that a weights file can hold. */
  weights(): number[] {
    return this.start.map((start, weight) => {
      const value = Math.round(start + this.shifts[this.places[weight][0]]);
      return Math.max(-MAX_WEIGHT, Math.min(MAX_WEIGHT, value)) | 0;
    });
  }

  /** The mean error that these weights give, without the pull. */
  loss(weights: readonly number[], batches: readonly Batch[]): number {
    const shifts = new Float64Array(this.shifts.length);
    this.shiftTo(weights, shifts);
    const errors = batches.reduce(
      (sum, batch) => sum + batchError(batch, this.objective.teacherScale, shifts),
      0,
    );
    return errors / positionsIn(batches);
  }

  private shiftTo(weights: ArrayLike<number>, shifts: Float64Array): void {
    this.places.forEach(([first, last], weight) => {
      shifts[first] = shifts[last] = weights[weight] - this.start[weight];
    });
  }
}
