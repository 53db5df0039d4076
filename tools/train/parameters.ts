/**
 * Where the float net keeps its weights. Both compilers read this file.
 *
 * It has the rows of the quantised net, but cut into slices of 32 neurons, each slice's rows together. A slice
 * of sums fits in the vector registers, and a slice of weights in the cache. The buckets' biases come last.
 *
 * With hidden layers, the first 16 neurons of a slice are multiplied by the other 16. The slice then has a further row for
 * each neuron of each bucket's first layer, with weights for the products of the side to move and then the other's.
 * After the biases come, for each bucket, rows of 32 for the rest of its stack, in the order of the quantised net.
 */
import { OUTPUT_BUCKETS } from "../../engine/core/eval/neural/features";
import { LAST_LAYER, rowCount } from "../../engine/core/eval/neural/net";

export const SLICE_NEURONS: i32 = 32;
export const PAIRS_PER_SLICE: i32 = SLICE_NEURONS >> 1;

/** The first layer's weights count for this much, so that with its many inputs it learns more slowly than the rest. */
export const FIRST_LAYER_SCALE: f64 = 0.5;

/** What an output of 1.0 stands for. */
export const CENTIPAWNS_PER_UNIT: i32 = 256;

/** Training clips every weight to this, so that 32 of them and a bias cannot overflow once quantised. */
export const WEIGHT_LIMIT: i32 = 2;

/** A listed product: twice its sample's place in the block plus its side, in 16 bits; 16 that find its weights; and its two neurons. */
export const FIRST_NEURON_AT: i32 = 4;
export const SECOND_NEURON_AT: i32 = 8;
export const LIVE_BYTES: i32 = 12;

function stackSize(layer: i32): i32 {
  return (2 * layer + 3) * LAST_LAYER;
}

export class Shape {
  readonly rows: i32;
  readonly parameters: i32;

  constructor(
    readonly width: i32,
    readonly kingBuckets: i32,
    readonly layer: i32 = 0,
  ) {
    const rows = rowCount(kingBuckets) + OUTPUT_BUCKETS * layer;
    this.rows = rows;
    this.parameters =
      rows * width + (layer === 0 ? OUTPUT_BUCKETS : SLICE_NEURONS + OUTPUT_BUCKETS * stackSize(layer));
  }

  weightIndex(row: i32, neuron: i32): i32 {
    const inSlice = neuron % SLICE_NEURONS;
    return (neuron - inSlice) * this.rows + row * SLICE_NEURONS + inSlice;
  }

  /** The first of a bucket's rows for its first layer. */
  layerRow(bucket: i32): i32 {
    return rowCount(this.kingBuckets) + bucket * this.layer;
  }

  lastLayerIndex(bucket: i32): i32 {
    return this.rows * this.width + SLICE_NEURONS + bucket * stackSize(this.layer);
  }

  outputBiasIndex(bucket: i32): i32 {
    return this.rows * this.width + bucket;
  }
}
