/** The float net's hidden layers: their first weights, the order of their inputs, and their place in a net's image. */
import { OUTPUT_BUCKETS } from "../../engine/core/eval/neural/features";
import {
  BIAS_ROW,
  LAST_LAYER,
  LAYER_NEURON_BITS,
  LAYER_WEIGHT_BITS,
  MAX_LAYER,
  NEURON_CEILING,
  outputRow,
  stackAt,
} from "../../engine/core/eval/neural/net";
import { countBits } from "../../engine/core/platform";
import { Random } from "../shared/random";
import type { FloatNet } from "./float-net";
import { FIRST_LAYER_SCALE, PAIRS_PER_SLICE, Shape, SLICE_NEURONS, WEIGHT_LIMIT } from "./parameters";

/** The two neurons of a pair start this far apart in each weight. If they were equal, they would stay so. */
const PAIR_NOISE = 0.01;
/** In the range where a neuron has a slope. */
const FIRST_LAYER_BIAS = 0.3;

const NEURON_UNIT = 2 ** LAYER_NEURON_BITS;
const WEIGHT_UNIT = 2 ** LAYER_WEIGHT_BITS;
/** A product of 1 is stored as the ceiling squared, in 256ths, and the first layer's totals are in 65536ths. */
const FIRST_WEIGHT_UNIT = (FIRST_LAYER_SCALE * 2 ** 24) / NEURON_CEILING ** 2;
export const LAYERS_OUTPUT_UNIT = NEURON_UNIT * WEIGHT_UNIT;

/** The first of a pair's two neurons; the second is `PAIRS_PER_SLICE` further on. In a layer's row, they stand for the two sides. */
function neuronOf(pair: number): number {
  return Math.floor(pair / PAIRS_PER_SLICE) * SLICE_NEURONS + (pair % PAIRS_PER_SLICE);
}

/**
 * Gives hidden layers to a net that has none, and doubles its width. A squared neuron is the product of two equal
 * ones, and the straight path can carry the old output, so the net starts with nearly its old scores.
 */
export function addLayers({ shape: old, floats: from }: FloatNet, layer: number, random: Random): FloatNet {
  const shape = new Shape(2 * old.width, old.kingBuckets, layer);
  const floats = new Float32Array(shape.parameters);
  const within = (range: number): number => (2 * random.fraction() - 1) * range;
  for (let pair = 0; pair < old.width; pair++) {
    const [first, second] = [neuronOf(pair), neuronOf(pair) + PAIRS_PER_SLICE];
    for (let row = 0; row < old.rows; row++) {
      if (row > BIAS_ROW && row < outputRow(OUTPUT_BUCKETS)) continue;
      const [weight, noise] = [from[old.weightIndex(row, pair)], within(PAIR_NOISE)];
      floats[shape.weightIndex(row, first)] = weight + noise;
      floats[shape.weightIndex(row, second)] = weight - noise;
    }
    // All buckets start alike, so that they pull a neuron the same way.
    [first, second].forEach((column, side) => {
      const others = Array.from({ length: layer }, () => within(2 / Math.sqrt(old.width)));
      for (let bucket = 0; bucket < OUTPUT_BUCKETS; bucket++) {
        others[0] = from[old.weightIndex(outputRow(bucket) + side, pair)];
        others.forEach(
          (weight, neuron) => (floats[shape.weightIndex(shape.layerRow(bucket) + neuron, column)] = weight),
        );
      }
    });
  }
  const stack = [
    ...Array.from({ length: 2 * layer * LAST_LAYER }, () => within(1 / Math.sqrt(layer))),
    ...Array<number>(LAST_LAYER).fill(FIRST_LAYER_BIAS),
    ...Array<number>(LAST_LAYER).fill(0),
    ...Array.from({ length: MAX_LAYER }, (_, neuron) =>
      neuron > 0 && neuron < layer ? FIRST_LAYER_BIAS : 0,
    ),
    Math.min(1 / FIRST_LAYER_SCALE, WEIGHT_LIMIT),
  ];
  for (let bucket = 0; bucket < OUTPUT_BUCKETS; bucket++) {
    floats.set(stack, shape.lastLayerIndex(bucket));
    floats[shape.outputBiasIndex(bucket)] = from[old.outputBiasIndex(bucket)];
  }
  return { shape, floats };
}

/** Visits each number of the layers: its index among the floats, its index among the image's weights, and its unit there. */
export function forEachLayerWeight(
  shape: Shape,
  visit: (float: number, weight: number, unit: number) => void,
): void {
  const { width, kingBuckets, layer } = shape;
  const paired = (input: number, neuron: number, neurons: number): number =>
    (input & ~1) * neurons + 2 * neuron + (input & 1);
  for (let bucket = 0; bucket < OUTPUT_BUCKETS && layer > 0; bucket++) {
    const first = stackAt(width, kingBuckets, layer, bucket);
    for (let input = 0; input < width; input++) {
      const column = neuronOf(input % (width / 2)) + (input < width / 2 ? 0 : PAIRS_PER_SLICE);
      for (let neuron = 0; neuron < layer; neuron++)
        visit(
          shape.weightIndex(shape.layerRow(bucket) + neuron, column),
          first + paired(input, neuron, layer),
          FIRST_WEIGHT_UNIT,
        );
    }
    const [floats, last, inputs] = [
      shape.lastLayerIndex(bucket),
      first + width * layer,
      2 * layer * LAST_LAYER,
    ];
    for (let index = 0; index < inputs; index++)
      visit(
        floats + index,
        last + paired(Math.floor(index / LAST_LAYER), index % LAST_LAYER, LAST_LAYER),
        WEIGHT_UNIT,
      );
    const units = [NEURON_UNIT, NEURON_UNIT, WEIGHT_UNIT, WEIGHT_UNIT, NEURON_UNIT, WEIGHT_UNIT];
    for (let index = 0; index < units.length * MAX_LAYER; index++)
      visit(floats + inputs + index, last + inputs + index, units[Math.floor(index / MAX_LAYER)]);
  }
}

/**
 * The engine skips two neighbouring products only if both are zero. This puts side by side those that are live
 * together, in each of `arrays`, and gives the share of neighbours that stay live. `live` has a bit for each sample.
 */
export function orderPairs(shape: Shape, arrays: Float32Array[], live: Int32Array[]): number {
  const inEither = (a: Int32Array, b: Int32Array): number =>
    a.reduce((total, bits, index) => total + countBits(bits | b[index]), 0);
  const counts = live.map((bits) => inEither(bits, bits));
  const matches = live.flatMap((bits, a) =>
    live.slice(0, a).map((other, b) => ({ a, b, either: inEither(bits, other) })),
  );
  // What a match wastes is the samples in which only one of the two is live.
  const waste = ({ a, b, either }: (typeof matches)[0]): number => 2 * either - counts[a] - counts[b];
  const order = new Set<number>();
  let total = 0;
  for (const { a, b, either } of matches.sort((x, y) => waste(x) - waste(y))) {
    if (order.has(a) || order.has(b)) continue;
    order.add(b).add(a);
    total += either;
  }
  for (const array of arrays) {
    const before = array.slice();
    [...order].forEach((from, to) => {
      for (let row = 0; row < shape.rows; row++)
        for (const half of [0, PAIRS_PER_SLICE])
          array[shape.weightIndex(row, neuronOf(to) + half)] =
            before[shape.weightIndex(row, neuronOf(from) + half)];
    });
  }
  return total / (32 * live[0].length) / (live.length / 2);
}
