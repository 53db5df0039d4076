/**
 * The entry point of `trainer.wasm`; `../workspace.ts` lays out its memory. Samples go through in blocks, one
 * slice of neurons at a time, so that a slice's weights are fetched into the cache once for the whole block.
 */
import { ROWS } from "../../../engine/core/eval/neural/net";
import { RECORD_BYTES } from "../../shared/shards/layout";
import { CENTIPAWNS_PER_UNIT, outputBiasIndex, SLICE_NEURONS } from "../parameters";
import { BUCKET_AT, decode, LABEL_AT, OUTPUT_AT, ROW_BYTES, SAMPLE_BYTES, SLOPE_AT } from "./sample";
import { backward, forward, KEPT_BYTES } from "./slices";

export { adam } from "./adam";

const BLOCK: usize = 512;
const SLICE_BYTES: usize = <usize>ROWS * ROW_BYTES;

/** A thread's scratch space: 64 spare bytes, the block's records, its samples, and each slice's kept neurons. */
const RECORDS_AT: usize = 64;
const SAMPLES_AT: usize = RECORDS_AT + BLOCK * RECORD_BYTES;
const KEPT_AT: usize = SAMPLES_AT + BLOCK * SAMPLE_BYTES;

let slices: usize = 0;
let weights: usize = 0;
let outputBiasesAt: usize = 0;
let scratch: usize = 0;
let perCentipawn: f32 = 0;
let damaged: i32 = -1;

export function scratchBytes(width: i32): usize {
  return KEPT_AT + <usize>(width / SLICE_NEURONS) * BLOCK * KEPT_BYTES;
}

export function configure(width: i32, sigmoidScale: f32, weightsAt: usize, scratchAt: usize): void {
  slices = <usize>(width / SLICE_NEURONS);
  weights = weightsAt;
  outputBiasesAt = <usize>outputBiasIndex(width, 0) * 4;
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
    if (!decodeBlock(records, order + done * 4, size)) break;
    forwardBlock(size);
    loss += judgeBlock(size, gradients, scores === 0 ? 0 : scores + done * 4);
    if (gradients !== 0) backwardBlock(size, gradients);
  }
  return loss;
}

function sampleAt(index: usize): usize {
  return scratch + SAMPLES_AT + index * SAMPLE_BYTES;
}

function keptAt(slice: usize, index: usize): usize {
  return scratch + KEPT_AT + (slice * BLOCK + index) * KEPT_BYTES;
}

/** The records are scattered. Copying them in a tight loop first lets their cache misses overlap. */
function decodeBlock(records: usize, order: usize, size: usize): bool {
  const copies = scratch + RECORDS_AT;
  for (let index: usize = 0; index < size; index++) {
    const record = records + load<usize>(order + index * 4) * RECORD_BYTES;
    v128.store(copies + index * RECORD_BYTES, v128.load(record));
    v128.store(copies + index * RECORD_BYTES, v128.load(record, 16), 16);
  }
  for (let index: usize = 0; index < size; index++) {
    if (decode(copies + index * RECORD_BYTES, sampleAt(index), scratch)) continue;
    damaged = load<i32>(order + index * 4);
    return false;
  }
  return true;
}

function forwardBlock(size: usize): void {
  for (let slice: usize = 0; slice < slices; slice++) {
    for (let index: usize = 0; index < size; index++) {
      forward(weights + slice * SLICE_BYTES, sampleAt(index), keptAt(slice, index));
    }
  }
}

function backwardBlock(size: usize, gradients: usize): void {
  for (let slice: usize = 0; slice < slices; slice++) {
    const offset = slice * SLICE_BYTES;
    for (let index: usize = 0; index < size; index++) {
      backward(weights + offset, gradients + offset, sampleAt(index), keptAt(slice, index));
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
    const bias = outputBiasesAt + load<usize>(sample, BUCKET_AT) * 4;
    let output = load<f32>(weights + bias);
    for (let lane: usize = 0; lane < 4; lane++) output += load<f32>(sample + lane * 4, OUTPUT_AT);
    const predicted = sigmoid(output * unit);
    const error = predicted - sigmoid(load<f32>(sample, LABEL_AT));
    const slope: f32 = 2 * error * predicted * (1 - predicted) * unit * perCentipawn;
    loss += <f64>error * <f64>error;
    store<f32>(sample, slope, SLOPE_AT);
    if (gradients !== 0) store<f32>(gradients + bias, load<f32>(gradients + bias) + slope);
    if (scores !== 0) store<f32>(scores + index * 4, output * unit);
  }
  return loss;
}
