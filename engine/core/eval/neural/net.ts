/**
 * A quantised net, as it lies in memory. A change here needs a new version in `net-file.ts`.
 *
 *       0  int32      the width: the accumulators' neurons for each side
 *       4  int32      the number of king buckets
 *       8  int32      the neurons of the first hidden layer after those, or 0 if they go straight to the output
 *      32  8 int32    each bucket's divisor, which turns its output into centipawns
 *      64  8 int32    each bucket's bias, in centipawns
 *     128  int16      rows of `width` weights: one for each feature, one of biases, and for each bucket one
 *                     for the neurons of the side to move and one for the other side's; then one for each
 *                     feature in each king bucket after the first
 *
 * With hidden layers, the buckets' rows are unused, and a stack of int16 for each bucket follows: the first layer's
 * weights; the last layer's weights, biases and output weights; and the first layer's biases and its weights straight
 * to the output, with room for 16 of each.
 */
import { Ints, SharedMemory, Shorts } from "../../platform";
import { FEATURES, OUTPUT_BUCKETS } from "./features";

export const WIDTH_STEP: i32 = 32;
/** `MOST_PAIRS` in `dense.h` must be half of this. */
export const MAX_WIDTH: i32 = 2048;

/** Stands for 1.0 in an accumulator's neuron, which is clipped there. */
export const NEURON_CEILING: i32 = 255;

/** So that a clipped neuron times its output weight fits in 16 bits. */
export const MAX_OUTPUT_WEIGHT: i32 = 128;

/** With hidden layers. */
export const LAYERED_WIDTH_STEP: i32 = 128;
export const MAX_LAYER: i32 = 16;
export const LAST_LAYER: i32 = 32;
/** The layers' neurons and biases are in 1024ths, and the weights that lead from them in 512ths. */
export const LAYER_NEURON_BITS: i32 = 10;
export const LAYER_WEIGHT_BITS: i32 = 9;
/** No total can overflow while every number of a stack is within this. */
export const MAX_LAYER_WEIGHT: i32 = 2048;

export const BIAS_ROW: i32 = FEATURES;
const FURTHER_KING_BUCKETS_ROW: i32 = BIAS_ROW + 1 + 2 * OUTPUT_BUCKETS;

export const KING_BUCKETS_AT: i32 = 1;
export const LAYER_AT: i32 = 2;
export const DIVISORS_AT: i32 = 8;
export const OUTPUT_BIASES_AT: i32 = 16;
export const HEADER_BYTES: i32 = 128;

/** The first of a bucket's two rows. */
export function outputRow(bucket: i32): i32 {
  return BIAS_ROW + 1 + 2 * bucket;
}

/** The row of a king bucket's first feature. */
export function kingBucketRow(kingBucket: i32): i32 {
  return kingBucket === 0 ? 0 : FURTHER_KING_BUCKETS_ROW + (kingBucket - 1) * FEATURES;
}

export function rowCount(kingBuckets: i32): i32 {
  return kingBucketRow(kingBuckets);
}

/** Where a bucket's stack begins among the weights. */
export function stackAt(width: i32, kingBuckets: i32, layer: i32, bucket: i32): i32 {
  const stack = layer === 0 ? 0 : width * layer + (2 * layer + 2) * LAST_LAYER + 2 * MAX_LAYER;
  return rowCount(kingBuckets) * width + bucket * stack;
}

export function netBytes(width: i32, kingBuckets: i32, layer: i32): i32 {
  return HEADER_BYTES + 2 * stackAt(width, kingBuckets, layer, OUTPUT_BUCKETS);
}

/** A view of the net at an address, which should be a multiple of 64. All threads share one copy. */
export class Net {
  readonly width: i32;
  readonly kingBuckets: i32;
  readonly layer: i32;
  readonly header: Ints;
  readonly weights: Shorts;

  constructor(memory: SharedMemory, address: i32) {
    const header = memory.ints(address, HEADER_BYTES >> 2);
    const width = header[0];
    const kingBuckets = header[KING_BUCKETS_AT];
    const layer = header[LAYER_AT];
    this.layer = layer;
    this.header = header;
    this.width = width;
    this.kingBuckets = kingBuckets;
    this.weights = memory.shorts(address + HEADER_BYTES, stackAt(width, kingBuckets, layer, OUTPUT_BUCKETS));
  }
}
