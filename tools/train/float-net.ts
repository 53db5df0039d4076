/** The float net's first weights, and its rounding into a net that the engine can play with. */
import { Board } from "../../engine/core/board/board";
import { EvaluatorKind } from "../../engine/core/eval/kinds";
import { FEATURES, OUTPUT_BUCKETS, kingBucketOf } from "../../engine/core/eval/neural/features";
import {
  BIAS_ROW,
  DIVISORS_AT,
  MAX_OUTPUT_WEIGHT,
  NEURON_CEILING,
  OUTPUT_BIASES_AT,
  outputRow,
  rowCount,
  kingBucketRow,
} from "../../engine/core/eval/neural/net";
import { NeuralEvaluator } from "../../engine/core/eval/neural/neural-evaluator";
import { buildEvaluator } from "../../engine/formats/evaluator-recipe";
import { blankNet, MAX_OUTPUT_WEIGHT_SUM, oneSidedSum, viewNet } from "../../engine/formats/net-file";
import { Random } from "../shared/random";
import { forEachLayerWeight, LAYERS_OUTPUT_UNIT } from "./layered-net";
import { CENTIPAWNS_PER_UNIT, Shape } from "./parameters";
import { Workspace } from "./workspace";

const FIRST_WEIGHT_RANGE = 0.08;

/** Above zero, so that most neurons start where they have a slope. */
const FIRST_BIAS = 0.1;

/** Keeps the divisor within 32 bits when a bucket's weights are all but zero. */
const FINEST_OUTPUT_SCALE = 2 ** 16;

export interface FloatNet {
  shape: Shape;
  floats: Float32Array;
}

/** It has one king bucket. */
export function randomNet(width: number, random: Random): FloatNet {
  const shape = new Shape(width, 1);
  const floats = new Float32Array(shape.parameters);
  const within = (range: number): number => (2 * random.fraction() - 1) * range;
  for (let neuron = 0; neuron < width; neuron++) {
    for (let row = 0; row < BIAS_ROW; row++)
      floats[shape.weightIndex(row, neuron)] = within(FIRST_WEIGHT_RANGE);
    floats[shape.weightIndex(BIAS_ROW, neuron)] = FIRST_BIAS;
    // All buckets start alike, so that they pull a neuron the same way.
    const output = within(1 / Math.sqrt(width));
    for (let bucket = 0; bucket < OUTPUT_BUCKETS; bucket++) {
      floats[shape.weightIndex(outputRow(bucket), neuron)] = output;
      floats[shape.weightIndex(outputRow(bucket) + 1, neuron)] = -output;
    }
  }
  return { shape, floats };
}

/** The same net with more king buckets: each starts as the king bucket that it is split from. */
export function splitKingBuckets(net: FloatNet, kingBuckets: number): FloatNet {
  const shape = new Shape(net.shape.width, kingBuckets);
  const floats = new Float32Array(shape.parameters);
  const copyRows = (to: number, from: number, count: number): void => {
    for (let row = 0; row < count; row++)
      for (let neuron = 0; neuron < shape.width; neuron++)
        floats[shape.weightIndex(to + row, neuron)] = net.floats[net.shape.weightIndex(from + row, neuron)];
  };

  copyRows(0, 0, net.shape.rows);
  floats.set(net.floats.subarray(net.shape.outputBiasIndex(0)), shape.outputBiasIndex(0));
  const parents = new Map(
    Array.from({ length: 64 }, (_, king) => [
      kingBucketOf(kingBuckets, king),
      kingBucketOf(net.shape.kingBuckets, king),
    ]),
  );
  for (const [kingBucket, parent] of parents)
    copyRows(kingBucketRow(kingBucket), kingBucketRow(parent), FEATURES);
  return { shape, floats };
}

/** The same net with more neurons. The new ones are random, and start with no say in the output. */
export function widen(net: FloatNet, width: number, random: Random): FloatNet {
  const { shape, floats } = splitKingBuckets(randomNet(width, random), net.shape.kingBuckets);
  for (let row = outputRow(0); row < outputRow(OUTPUT_BUCKETS); row++)
    for (let neuron = 0; neuron < width; neuron++) floats[shape.weightIndex(row, neuron)] = 0;
  const biasesAt = net.shape.outputBiasIndex(0);
  floats.set(net.floats.subarray(0, biasesAt));
  floats.set(net.floats.subarray(biasesAt), shape.outputBiasIndex(0));
  return { shape, floats };
}

/** The same net with only the `width` neurons whose weights say the most. */
export function narrow(net: FloatNet, width: number): FloatNet {
  const shape = new Shape(width, net.shape.kingBuckets);
  const sizeOf = (neuron: number, first: number, end: number): number =>
    Math.hypot(
      ...Array.from(
        { length: end - first },
        (_, row) => net.floats[net.shape.weightIndex(first + row, neuron)],
      ),
    );
  const says = Array.from(
    { length: net.shape.width },
    (_, neuron) => sizeOf(neuron, outputRow(0), outputRow(OUTPUT_BUCKETS)) * sizeOf(neuron, 0, FEATURES),
  );
  const kept = [...says.keys()].sort((a, b) => says[b] - says[a]).slice(0, width);
  const floats = new Float32Array(shape.parameters);
  kept.forEach((from, to) => {
    for (let row = 0; row < shape.rows; row++)
      floats[shape.weightIndex(row, to)] = net.floats[net.shape.weightIndex(row, from)];
  });
  floats.set(net.floats.subarray(net.shape.outputBiasIndex(0)), shape.outputBiasIndex(0));
  return { shape, floats };
}

/** Those of the features and the biases, as against the outputs'. */
function hiddenRows({ kingBuckets }: Shape): number[] {
  return [...Array(rowCount(kingBuckets)).keys()].filter(
    (row) => row <= BIAS_ROW || row >= outputRow(OUTPUT_BUCKETS),
  );
}

/** Returns a net's image. Each bucket's weights are scaled up as far as they can be without risk of overflow. */
export function quantise({ shape, floats }: FloatNet): Uint8Array {
  const { width, kingBuckets, layer } = shape;
  const image = blankNet(width, kingBuckets, layer);
  const { header, weights } = viewNet(image);
  const readRow = (row: number): number[] =>
    Array.from({ length: width }, (_, neuron) => floats[shape.weightIndex(row, neuron)]);
  const rounded = (values: number[], scale: number): number[] =>
    values.map((value) => Math.round(value * scale));

  for (const row of hiddenRows(shape)) weights.set(rounded(readRow(row), NEURON_CEILING), row * width);
  for (let bucket = 0; bucket < OUTPUT_BUCKETS; bucket++) {
    const outputs = [...readRow(outputRow(bucket)), ...readRow(outputRow(bucket) + 1)];
    const scale = Math.min(
      FINEST_OUTPUT_SCALE,
      MAX_OUTPUT_WEIGHT / Math.max(...outputs.map(Math.abs)),
      // Rounding adds at most a half to each weight.
      (MAX_OUTPUT_WEIGHT_SUM - outputs.length / 2) / oneSidedSum(outputs),
    );
    weights.set(rounded(outputs, scale), outputRow(bucket) * width);
    header[DIVISORS_AT + bucket] = Math.round(
      (layer > 0 ? LAYERS_OUTPUT_UNIT : scale * NEURON_CEILING ** 2) / CENTIPAWNS_PER_UNIT,
    );
    header[OUTPUT_BIASES_AT + bucket] = Math.round(
      floats[shape.outputBiasIndex(bucket)] * CENTIPAWNS_PER_UNIT,
    );
  }
  forEachLayerWeight(shape, (float, weight, unit) => (weights[weight] = Math.round(floats[float] * unit)));
  return image;
}

/** The float net that `quantise` would round to this image. */
export function dequantise(image: Uint8Array): FloatNet {
  const { width, kingBuckets, layer, header, weights } = viewNet(image);
  const shape = new Shape(width, kingBuckets, layer);
  const floats = new Float32Array(shape.parameters);
  const copyRow = (row: number, scale: number): void => {
    for (let neuron = 0; neuron < width; neuron++)
      floats[shape.weightIndex(row, neuron)] = weights[row * width + neuron] / scale;
  };

  for (const row of hiddenRows(shape)) copyRow(row, NEURON_CEILING);
  for (let bucket = 0; bucket < OUTPUT_BUCKETS; bucket++) {
    const scale = (header[DIVISORS_AT + bucket] * CENTIPAWNS_PER_UNIT) / NEURON_CEILING ** 2;
    copyRow(outputRow(bucket), scale);
    copyRow(outputRow(bucket) + 1, scale);
    floats[shape.outputBiasIndex(bucket)] = header[OUTPUT_BIASES_AT + bucket] / CENTIPAWNS_PER_UNIT;
  }
  forEachLayerWeight(shape, (float, weight, unit) => (floats[float] = weights[weight] / unit));
  return { shape, floats };
}

/** In centipawns. */
export interface RoundingError {
  mean: number;
  largest: number;
}

/** Compares the float net with the engine's own evaluator playing `image`, on a stretch of the order. */
export function roundingError(
  workspace: Workspace,
  image: Uint8Array,
  start: number,
  end: number,
): RoundingError {
  const board = new Board();
  const evaluator = buildEvaluator({ kind: EvaluatorKind.Neural, net: image }, board) as NeuralEvaluator;
  const errors = workspace.measure(start, end).scores.map((score, index) => {
    workspace.records.load(workspace.order[start + index], board);
    return Math.abs(evaluator.netScore() - score);
  });
  return {
    mean: errors.reduce((sum, error) => sum + error) / errors.length,
    largest: errors.reduce((largest, error) => Math.max(largest, error)),
  };
}
