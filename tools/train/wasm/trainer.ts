/**
 * The entry point of `trainer.wasm`; `../workspace.ts` lays out its memory. Samples go through in blocks, one
 * slice of neurons at a time, so that a slice's weights are fetched into the cache once for the whole block.
 */
import { SLOTS } from "../../../engine/core/board/piece-list";
import { outputRow } from "../../../engine/core/eval/neural/net";
import { RECORD_BYTES } from "../../shared/shards/layout";
import { CENTIPAWNS_PER_UNIT, Shape, SLICE_NEURONS } from "../parameters";
import { backThroughLayers, configureLayers, LAYERS_BYTES, throughLayers } from "./layers";
import {
  backThroughProducts,
  configureProducts,
  emptyColumns,
  productsBytes,
  totalsOf,
  weighProducts,
} from "./products";
import {
  addFloat,
  BLOCK,
  BUCKET_AT,
  decode,
  LABEL_AT,
  LIST_AT,
  LIST_END_AT,
  menIn,
  NUMBER_AT,
  OUTPUT_AT,
  ROW_BYTES,
  SAMPLE_BYTES,
  SLOPE_AT,
} from "./sample";
import { addToListedRows, backward, forward } from "./slices";

export { adam } from "./adam";
export { liveEnd, liveStart } from "./products";

const KEPT_BYTES: usize = 2 * ROW_BYTES;
/** From one slice to the next. A power of two would put all of a sample's slices in the same few lines of the cache. */
const KEPT_STRIDE: usize = (BLOCK + 1) * KEPT_BYTES;

/**
 * A thread's scratch space: spare bytes, the sort's counters, the layers' own, the records, their samples, and the kept
 * neurons, or with hidden layers the products' own space.
 */
const COUNTERS_AT: usize = 64;
const LAYERS_AT: usize = 256;
const RECORDS_AT: usize = LAYERS_AT + LAYERS_BYTES;
const SAMPLES_AT: usize = RECORDS_AT + BLOCK * RECORD_BYTES;
const KEPT_AT: usize = SAMPLES_AT + BLOCK * SAMPLE_BYTES;

let slices: usize = 0;
let sliceBytes: usize = 0;
let kingBuckets: i32 = 0;
let weights: usize = 0;
let outputBiasesAt: usize = 0;
let scratch: usize = 0;
let perCentipawn: f32 = 0;
let hasLayers: bool = false;
let penalty: f32 = 0;
let damaged: i32 = -1;

export function scratchBytes(width: i32, kingBucketCount: i32, layer: i32): usize {
  if (layer > 0) return KEPT_AT + productsBytes(width, kingBucketCount);
  return KEPT_AT + <usize>(width / SLICE_NEURONS) * KEPT_STRIDE;
}

export function configure(
  width: i32,
  kingBucketCount: i32,
  layer: i32,
  sparsity: f32,
  sigmoidScale: f32,
  weightsAt: usize,
  scratchAt: usize,
): void {
  const shape = new Shape(width, kingBucketCount, layer);
  configureLayers(shape, scratchAt + LAYERS_AT);
  configureProducts(shape, scratchAt + SAMPLES_AT, scratchAt + KEPT_AT);
  hasLayers = layer > 0;
  penalty = sparsity;
  slices = <usize>(width / SLICE_NEURONS);
  sliceBytes = <usize>shape.rows * ROW_BYTES;
  kingBuckets = kingBucketCount;
  weights = weightsAt;
  outputBiasesAt = <usize>shape.outputBiasIndex(0) * 4;
  scratch = scratchAt;
  perCentipawn = 1 / sigmoidScale;
}

/** The number of the record that stopped the last `pass`, or -1. */
export function damagedRecord(): i32 {
  return damaged;
}

/**
 * Returns the summed loss of the `count` records whose numbers are listed at `order`. Unless the address is 0,
 * it adds the loss's gradient to `gradients`, and writes each score in centipawns to `scores`.
 */
export function pass(records: usize, order: usize, count: usize, gradients: usize, scores: usize): f64 {
  let loss: f64 = 0;
  damaged = -1;
  for (let done: usize = 0; done < count; done += BLOCK) {
    const size = min(BLOCK, count - done);
    copyBlock(records, order + done * 4, size);
    if (!decodeBlock(order + done * 4, size)) break;
    if (hasLayers) weighProducts(weights, size);
    else forwardBlock(size);
    loss += judgeBlock(size, gradients, scores === 0 ? 0 : scores + done * 4);
    if (gradients === 0) continue;
    if (hasLayers) backThroughProducts(weights, gradients, size, penalty);
    else backwardBlock(size, gradients);
  }
  if (hasLayers && gradients !== 0) emptyColumns(gradients);
  return loss;
}

function copyAt(index: usize): usize {
  return scratch + RECORDS_AT + index * RECORD_BYTES;
}

function sampleAt(index: usize): usize {
  return scratch + SAMPLES_AT + index * SAMPLE_BYTES;
}

/** Both sides' clipped neurons in one slice. */
function keptAt(slice: usize, index: usize): usize {
  return scratch + KEPT_AT + slice * KEPT_STRIDE + index * KEPT_BYTES;
}

/** A damaged record may claim any number of men. */
function counterOf(record: usize): usize {
  return scratch + COUNTERS_AT + <usize>min(menIn(record), SLOTS) * 4;
}

/** The records are scattered. Copying them in a tight loop first lets their cache misses overlap. */
function copyBlock(records: usize, order: usize, size: usize): void {
  for (let index: usize = 0; index < size; index++) {
    memory.copy(copyAt(index), records + load<usize>(order + index * 4) * RECORD_BYTES, RECORD_BYTES);
  }
}

/** Sorts the samples by their number of men, so that the processor foresees where each one's loops end. */
function decodeBlock(order: usize, size: usize): bool {
  memory.fill(scratch + COUNTERS_AT, 0, LAYERS_AT - COUNTERS_AT);
  for (let index: usize = 0; index < size; index++) {
    const counter = counterOf(copyAt(index));
    store<usize>(counter, load<usize>(counter) + 1);
  }
  for (let counter = scratch + COUNTERS_AT + 4; counter < scratch + LAYERS_AT; counter += 4) {
    store<usize>(counter, load<usize>(counter) + load<usize>(counter - 4));
  }
  for (let index: usize = 0; index < size; index++) {
    const counter = counterOf(copyAt(index));
    const place = load<usize>(counter) - 1;
    store<usize>(counter, place);
    store<usize>(sampleAt(place), index, NUMBER_AT);
    if (decode(copyAt(index), sampleAt(place), scratch, kingBuckets)) continue;
    damaged = load<i32>(order + index * 4);
    return false;
  }
  return true;
}

function outputRowsOf(sample: usize): usize {
  return <usize>outputRow(load<i32>(sample, BUCKET_AT)) * ROW_BYTES;
}

function forwardBlock(size: usize): void {
  for (let slice: usize = 0; slice < slices; slice++) {
    const rows = weights + slice * sliceBytes;
    for (let index: usize = 0; index < size; index++) {
      const sample = sampleAt(index);
      const end = load<usize>(sample, LIST_END_AT);
      forward(rows, outputRowsOf(sample), sample + LIST_AT, end, keptAt(slice, index), sample + OUTPUT_AT);
    }
  }
}

function backwardBlock(size: usize, gradients: usize): void {
  for (let slice: usize = 0; slice < slices; slice++) {
    const offset = slice * sliceBytes;
    for (let index: usize = 0; index < size; index++) {
      const sample = sampleAt(index);
      const kept = keptAt(slice, index);
      backward(weights + offset, gradients + offset, outputRowsOf(sample), kept, load<f32>(sample, SLOPE_AT));
      addToListedRows(gradients + offset, sample + LIST_AT, load<usize>(sample, LIST_END_AT), kept);
    }
  }
}

function sigmoid(centipawns: f32): f32 {
  return 1 / (1 + Mathf.exp(-centipawns * perCentipawn));
}

/** The loss is the squared difference of the sigmoids of score and label. */
function judgeBlock(size: usize, gradients: usize, scores: usize): f64 {
  const unit = <f32>CENTIPAWNS_PER_UNIT;
  let loss: f64 = 0;
  for (let index: usize = 0; index < size; index++) {
    const sample = sampleAt(index);
    const bucket = load<usize>(sample, BUCKET_AT);
    const bias = outputBiasesAt + bucket * 4;
    let output = load<f32>(weights + bias);
    if (hasLayers) output += throughLayers(weights, bucket, totalsOf(index));
    else for (let lane: usize = 0; lane < 4; lane++) output += load<f32>(sample + lane * 4, OUTPUT_AT);
    const predicted = sigmoid(output * unit);
    const error = predicted - sigmoid(load<f32>(sample, LABEL_AT));
    const slope: f32 = 2 * error * predicted * (1 - predicted) * unit * perCentipawn;
    loss += <f64>error * <f64>error;
    store<f32>(sample, slope, SLOPE_AT);
    if (gradients !== 0) addFloat(gradients + bias, slope);
    if (gradients !== 0 && hasLayers) backThroughLayers(weights, gradients, bucket, totalsOf(index), slope);
    if (scores !== 0) store<f32>(scores + load<usize>(sample, NUMBER_AT) * 4, output * unit);
  }
  return loss;
}
