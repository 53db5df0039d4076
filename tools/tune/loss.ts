/** The squared error between two scores after a sigmoid, so that a pawn matters most in a close game. */
import { Batch } from "./batch";

/** A lead of this many centipawns multiplies the odds by e: Elo's curve, with a centipawn to the point. */
const SIGMOID_CENTIPAWNS = 400 / Math.LN10;

/** The sigmoid's slope in a level position. */
export const LEVEL_SLOPE = 1 / (4 * SIGMOID_CENTIPAWNS);

const SMALLEST_SCALE = 1 / 16;
const LARGEST_SCALE = 16;
const SCALE_STEPS = 24;

function sigmoid(centipawns: number): number {
  return 1 / (1 + Math.exp(-centipawns / SIGMOID_CENTIPAWNS));
}

/**
 * The sum of a batch's errors. `shifts` holds how far each cell's opening and endgame weight have moved from
 * the start; the error's derivatives are added to `gradient`, which is laid out alike.
 */
export function batchError(
  batch: Batch,
  teacherScale: number,
  shifts: Float64Array,
  gradient?: Float64Array,
): number {
  const { ends, cells, counts, openingShares, endgameShares, scores, labels } = batch;
  let sum = 0;
  for (let position = 0, start = 0; position < ends.length; start = ends[position++]) {
    const end = ends[position];
    let opening = 0;
    let endgame = 0;
    for (let at = start; at < end; at++) {
      opening += counts[at] * shifts[2 * cells[at]];
      endgame += counts[at] * shifts[2 * cells[at] + 1];
    }
    const expected = sigmoid(
      scores[position] + opening * openingShares[position] + endgame * endgameShares[position],
    );
    const miss = expected - sigmoid(teacherScale * labels[position]);
    sum += miss * miss;
    if (!gradient) continue;
    const slope = (2 * miss * expected * (1 - expected)) / SIGMOID_CENTIPAWNS;
    const openingSlope = slope * openingShares[position];
    const endgameSlope = slope * endgameShares[position];
    for (let at = start; at < end; at++) {
      gradient[2 * cells[at]] += counts[at] * openingSlope;
      gradient[2 * cells[at] + 1] += counts[at] * endgameSlope;
    }
  }
  return sum;
}

/**
 * How many of the evaluator's centipawns one of the teacher's is worth: the factor at which the evaluator's
 * scores would gain nothing by being stretched or shrunk. Tuning so leaves their size as it is.
 */
export function fitTeacherScale(batches: readonly Batch[]): number {
  let [low, high] = [SMALLEST_SCALE, LARGEST_SCALE];
  for (let step = 0; step < SCALE_STEPS; step++) {
    const middle = Math.sqrt(low * high);
    if (costOfStretching(batches, middle) > 0) low = middle;
    else high = middle;
  }
  return Math.sqrt(low * high);
}

function costOfStretching(batches: readonly Batch[], teacherScale: number): number {
  let sum = 0;
  for (const { scores, labels } of batches) {
    for (let position = 0; position < scores.length; position++) {
      const expected = sigmoid(scores[position]);
      sum +=
        (expected - sigmoid(teacherScale * labels[position])) * expected * (1 - expected) * scores[position];
    }
  }
  return sum;
}
