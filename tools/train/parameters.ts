/**
 * Where the float net keeps its weights. Both compilers read this file.
 *
 * It has the rows of the quantised net, but cut into slices of 32 neurons, each slice's rows together. A slice
 * of sums fits in the vector registers, and a slice of weights in the cache. The buckets' biases come last.
 */
import { OUTPUT_BUCKETS } from "../../engine/core/eval/neural/features";
import { rowCount } from "../../engine/core/eval/neural/net";

export const SLICE_NEURONS: i32 = 32;

/** What an output of 1.0 stands for. */
export const CENTIPAWNS_PER_UNIT: i32 = 256;

/** Training clips every weight to this, so that 32 of them and a bias cannot overflow once quantised. */
export const WEIGHT_LIMIT: i32 = 2;

export class Shape {
  readonly rows: i32;
  readonly parameters: i32;

  constructor(
    readonly width: i32,
    readonly kingBuckets: i32,
  ) {
    const rows = rowCount(kingBuckets);
    this.rows = rows;
    this.parameters = rows * width + OUTPUT_BUCKETS;
  }

  weightIndex(row: i32, neuron: i32): i32 {
    const inSlice = neuron % SLICE_NEURONS;
    return (neuron - inSlice) * this.rows + row * SLICE_NEURONS + inSlice;
  }

  outputBiasIndex(bucket: i32): i32 {
    return this.rows * this.width + bucket;
  }
}
