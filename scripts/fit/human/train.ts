import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MEGABYTE } from "../../../engine/core/addresses";
import { MEN } from "../../../engine/runtime/human/features/groups";
import { ratingInput, WEIGHTS } from "../../../engine/runtime/human/model";
import { FEATURE_ROWS_AT } from "../../../engine/runtime/human/shape";
import { makeMemory, openKernels } from "../../../tools/shared/kernels";
import { Random } from "../../../tools/shared/random";
import { compileWasm } from "../../build/compile-wasm";
import { BUILD } from "../../shared";

const BATCH = 512;
/** It falls in a line to nothing. */
const FIRST_RATE = 0.006;
/** The weights shrink by this times the rate. There are few games, so they need more of it than Adam gives. */
const DECAY = 0.08;
/** The first weights lie within this of zero. */
const SPREAD = { features: 0.05, layers: 0.25 };

export interface Example {
  features: Uint16Array;
  elo: number;
  /** The index of the move that was played. */
  played: number;
}

export interface Learner {
  learn(
    weights: number,
    gradients: number,
    lists: number,
    end: number,
    rating: number,
    played: number,
  ): number;
  adam(...numbers: number[]): void;
}

export async function compileLearner(): Promise<WebAssembly.Module> {
  const path = join(BUILD, "learner.wasm");
  await compileWasm("scripts/fit/human/wasm/learner.ts", path, false);
  return new WebAssembly.Module(readFileSync(path));
}

/** Each man on the board is left out or counts twice, or the net would learn its games by heart. Gives the length written. */
function writeWithHalfTheMen(lists: Uint16Array, features: Uint16Array, random: Random): number {
  let [length, at] = [1, 1];
  for (; features[at] < MEN; at++) if (random.below(2) === 0) lists.fill(features[at], length, (length += 2));
  lists[0] = features[0] + length - at;
  lists.set(features.subarray(at), length);
  return length + features.length - at;
}

/** Gives the weights after each epoch, with the epoch's mean loss. */
export function* train(
  code: WebAssembly.Module,
  examples: Example[],
  epochs: number,
): Generator<{ weights: Float32Array; loss: number }> {
  // After the module's own data and heap come the weights, Adam's two averages, the gradients, and one position's features.
  const stride = 4 * WEIGHTS;
  const [weightsAt, gradientsAt, listsAt] = [0, 3, 4].map((arrays) => MEGABYTE + arrays * stride);
  const memory = makeMemory(listsAt + MEGABYTE);
  const learner = openKernels<Learner>(code, memory, MEGABYTE / 2, MEGABYTE);
  const weights = new Float32Array(memory.buffer, weightsAt, WEIGHTS);
  const lists = new Uint16Array(memory.buffer, listsAt);
  const random = new Random(1);
  for (let at = 0; at < WEIGHTS; at++)
    weights[at] = (2 * random.fraction() - 1) * (at < FEATURE_ROWS_AT ? SPREAD.layers : SPREAD.features);

  let seen = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    let loss = 0;
    for (const { features, elo, played } of random.shuffle(examples)) {
      const length = writeWithHalfTheMen(lists, features, random);
      loss += learner.learn(weightsAt, gradientsAt, listsAt, listsAt + 2 * length, ratingInput(elo), played);
      if (++seen % BATCH !== 0) continue;
      const rate = FIRST_RATE * (1 - seen / (epochs * examples.length));
      learner.adam(weightsAt, stride, 1, 0, stride, BATCH, seen / BATCH, rate);
      for (let at = 0; at < WEIGHTS; at++) weights[at] *= 1 - rate * DECAY;
    }
    yield { weights: weights.slice(), loss: loss / examples.length };
  }
}
