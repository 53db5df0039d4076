import { Shard } from "../shared/shards/shard";
import { Shape } from "./parameters";

/** Everything that decides what a run learns. A checkpoint keeps it, so that a resumed run is the same run. */
export interface Plan {
  shards: Shard[];
  width: number;
  kingBuckets: number;
  /** The neurons of the first hidden layer, or 0 for none. */
  layer: number;
  /** What a product of 1 adds to the loss, so that more of them become zero. */
  sparsity: number;
  /** How often each position is seen. It need not be whole. */
  epochs: number;
  batch: number;
  /** The learning rate at its peak. */
  rate: number;
  /** The score in centipawns that the sigmoid maps to 0.73. */
  sigmoid: number;
  /** The percentage of games that are only measured, never learnt from. */
  holdOut: number;
  /** The most positions that are in memory, and shuffled together. */
  pool: number;
  seed: number;
}

export function shapeOf({ width, kingBuckets, layer }: Plan): Shape {
  return new Shape(width, kingBuckets, layer);
}

/** How far a run has come. Pools are counted on from one epoch to the next, and batches within a pool. */
export interface Cursor {
  pool: number;
  batch: number;
  steps: number;
  samples: number;
}

const WARM_UP_STEPS = 100;
const FINAL_RATE_SHARE = 0.01;

/** A short climb, while Adam's averages settle, then half a cosine wave as `progress` goes from 0 to 1. */
export function learningRate(peak: number, step: number, progress: number): number {
  const wave = (1 + Math.cos(Math.PI * progress)) / 2;
  return peak * Math.min(1, step / WARM_UP_STEPS) * (FINAL_RATE_SHARE + (1 - FINAL_RATE_SHARE) * wave);
}
