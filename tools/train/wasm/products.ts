/**
 * The first hidden layer. Most products are zero, and neither feed it nor learn, so a block's live ones are listed, pair
 * by pair, and both passes go by those lists. All that one pair needs then fits in the fastest cache.
 */
import { SLOTS } from "../../../engine/core/board/piece-list";
import { OUTPUT_BUCKETS } from "../../../engine/core/eval/neural/features";
import { BIAS_ROW, rowCount } from "../../../engine/core/eval/neural/net";
import { FIRST_NEURON_AT, LIVE_BYTES, PAIRS_PER_SLICE, SECOND_NEURON_AT, Shape } from "../parameters";
import { addScaled, addToColumn, dotHalves, liveIn } from "./halves";
import { roundRows, sumRounded } from "./rounded";
import {
  addFloat,
  BLOCK,
  BUCKET_AT,
  ENTRY_BYTES,
  HALF_ROW,
  LIST_AT,
  LIST_END_AT,
  ROW_BYTES,
  SAMPLE_BYTES,
} from "./sample";

/** A pair's weights to the layer: half a row for each bucket and side. */
const FAN_BYTES: usize = 2 * OUTPUT_BUCKETS * HALF_ROW;

/** The lists do not lie a power of two apart, or all their ends would share a few lines of the cache. */
const LIST_BYTES: usize = 2 * BLOCK * LIVE_BYTES + 64;

/** The rows of a sample's men for one side, in 16 bits each, so that they take one line of the cache. */
const VIEW_BYTES: usize = 2 * SLOTS;

/**
 * The working space: a pair's fan and its gradient; one sample's neurons in one slice; each sample's half row and two
 * views; and what grows with the net, which is the lists' ends, one slice's rounded weights, the lists and the columns.
 */
const FAN_GRADIENT_AT: usize = FAN_BYTES;
const NEURONS_AT: usize = 2 * FAN_BYTES;
const TOTALS_AT: usize = NEURONS_AT + 2 * ROW_BYTES;
const VIEWS_AT: usize = TOTALS_AT + BLOCK * HALF_ROW;
const ENDS_AT: usize = VIEWS_AT + 2 * BLOCK * VIEW_BYTES;

let pairs: usize = 0;
let layer: usize = 0;
let inputRows: usize = 0;
let sliceBytes: usize = 0;
let samples: usize = 0;
let work: usize = 0;

/** A pair's column gathers the gradients of its two neurons' weights, row by row. One more row takes a view's padding. */
function columnBytes(rows: usize): usize {
  return (rows + 1) * 8;
}

export function productsBytes(width: i32, kingBuckets: i32): usize {
  const rows = <usize>rowCount(kingBuckets);
  return ENDS_AT + rows * HALF_ROW + <usize>(width >> 1) * (4 + LIST_BYTES + columnBytes(rows));
}

export function configureProducts(shape: Shape, samplesAt: usize, workAt: usize): void {
  pairs = <usize>(shape.width >> 1);
  layer = <usize>shape.layer;
  inputRows = <usize>rowCount(shape.kingBuckets);
  sliceBytes = <usize>shape.rows * ROW_BYTES;
  samples = samplesAt;
  work = workAt;
}

function roundedRows(): usize {
  return work + ENDS_AT + pairs * 4;
}

export function liveStart(pair: usize): usize {
  return roundedRows() + inputRows * HALF_ROW + pair * LIST_BYTES;
}

export function liveEnd(pair: usize): usize {
  return load<usize>(work + pair * 4, ENDS_AT);
}

function columnOf(pair: usize): usize {
  return liveStart(pairs) + pair * columnBytes(inputRows);
}

/** A sample's weighted sums of its products. Before the backward pass, the loss's slopes by them take their place. */
export function totalsOf(index: usize): usize {
  return work + TOTALS_AT + index * HALF_ROW;
}

function listProducts(weights: usize, size: usize): void {
  for (let pair: usize = 0; pair < pairs; pair++) store<usize>(work + pair * 4, liveStart(pair), ENDS_AT);
  const rounded = roundedRows();
  const neurons = work + NEURONS_AT;
  for (let slice: usize = 0; slice < pairs / PAIRS_PER_SLICE; slice++) {
    roundRows(weights + slice * sliceBytes, inputRows, rounded);
    for (let index: usize = 0, sample = samples; index < size; index++, sample += SAMPLE_BYTES) {
      sumRounded(rounded, sample + LIST_AT, load<usize>(sample, LIST_END_AT), neurons);
      listLive(slice, index, neurons);
    }
  }
}

/** `neurons` has both sides' clipped neurons in one slice. */
function listLive(slice: usize, index: usize, neurons: usize): void {
  const bucket = load<usize>(samples + index * SAMPLE_BYTES, BUCKET_AT);
  const ends = work + ENDS_AT + slice * PAIRS_PER_SLICE * 4;
  for (let live = liveIn(neurons); live !== 0; live &= live - 1) {
    const side = <usize>ctz(live) / PAIRS_PER_SLICE;
    const at = (<usize>ctz(live) % PAIRS_PER_SLICE) * 4;
    const entry = load<usize>(ends + at);
    store<usize>(ends + at, entry + LIVE_BYTES);
    store<u16>(entry, <u16>(2 * index + side));
    store<u16>(entry, <u16>((2 * bucket + side) * HALF_ROW), 2);
    store<f32>(entry, load<f32>(neurons + side * ROW_BYTES + at), FIRST_NEURON_AT);
    store<f32>(entry, load<f32>(neurons + side * ROW_BYTES + at, HALF_ROW), SECOND_NEURON_AT);
  }
}

/** Where the weights of a pair's first neuron begin in an array. */
function offsetOf(pair: usize): usize {
  return (pair / PAIRS_PER_SLICE) * sliceBytes + (pair % PAIRS_PER_SLICE) * 4;
}

/** Fills the fan from the weights and empties its gradient, or else adds that to the gradients. */
function exchangeFan(array: usize, pair: usize, isGradient: bool): void {
  let row = array + offsetOf(pair) + inputRows * ROW_BYTES;
  if (!isGradient) memory.fill(work, 0, 2 * FAN_BYTES);
  for (let bucket = work; bucket < work + FAN_BYTES; bucket += ROW_BYTES) {
    for (let fan = bucket; fan < bucket + layer * 4; fan += 4, row += ROW_BYTES) {
      for (let side: usize = 0; side < ROW_BYTES; side += HALF_ROW) {
        if (isGradient) addFloat(row + side, load<f32>(fan + side, FAN_GRADIENT_AT));
        else store<f32>(fan + side, load<f32>(row + side));
      }
    }
  }
}

/** Gives the first `size` samples their totals. */
export function weighProducts(weights: usize, size: usize): void {
  listProducts(weights, size);
  memory.fill(totalsOf(0), 0, size * HALF_ROW);
  const fans = work;
  const totals = totalsOf(0);
  for (let pair: usize = 0; pair < pairs; pair++) {
    exchangeFan(weights, pair, false);
    for (let entry = liveStart(pair), end = liveEnd(pair); entry < end; entry += LIVE_BYTES) {
      const product = load<f32>(entry, FIRST_NEURON_AT) * load<f32>(entry, SECOND_NEURON_AT);
      addScaled(
        totals + ((<usize>load<u16>(entry)) >> 1) * HALF_ROW,
        fans + <usize>load<u16>(entry, 2),
        product,
      );
    }
  }
}

/** Each product also costs `penalty` times its size, which makes more of them zero. */
export function backThroughProducts(weights: usize, gradients: usize, size: usize, penalty: f32): void {
  for (let view: usize = 0; view < 2 * size; view++) packView(view);
  for (let pair: usize = 0; pair < pairs; pair++) {
    exchangeFan(weights, pair, false);
    backThroughFan(pair, penalty);
    exchangeFan(gradients, pair, true);
    fillColumn(pair);
  }
}

/** Replaces the listed neurons with the loss's slopes by their sums. */
function backThroughFan(pair: usize, penalty: f32): void {
  const fans = work;
  const totals = totalsOf(0);
  for (let entry = liveStart(pair), end = liveEnd(pair); entry < end; entry += LIVE_BYTES) {
    const fan = fans + <usize>load<u16>(entry, 2);
    const first = load<f32>(entry, FIRST_NEURON_AT);
    const second = load<f32>(entry, SECOND_NEURON_AT);
    const slopes = totals + ((<usize>load<u16>(entry)) >> 1) * HALF_ROW;
    const slope = dotHalves(slopes, fan) + penalty;
    addScaled(fan + FAN_GRADIENT_AT, slopes, first * second);
    store<f32>(entry, select<f32>(slope * second, 0, first < 1), FIRST_NEURON_AT);
    store<f32>(entry, select<f32>(slope * first, 0, second < 1), SECOND_NEURON_AT);
  }
}

function packView(view: usize): void {
  const sample = samples + (view >> 1) * SAMPLE_BYTES;
  const end = load<usize>(sample, LIST_END_AT);
  let entry = sample + LIST_AT + ENTRY_BYTES + (view & 1) * 4;
  for (let at: usize = 0; at < VIEW_BYTES; at += 2, entry += ENTRY_BYTES) {
    const row = select<usize>(load<usize>(entry) / ROW_BYTES, inputRows, entry < end);
    store<u16>(work + view * VIEW_BYTES + at, <u16>row, VIEWS_AT);
  }
}

/** A loop of its own, so that it never waits for a slope. */
function fillColumn(pair: usize): void {
  const column = columnOf(pair);
  const views = work + VIEWS_AT;
  const biases = column + <usize>BIAS_ROW * 8;
  let first = load<f32>(biases);
  let second = load<f32>(biases, 4);
  for (let entry = liveStart(pair), end = liveEnd(pair); entry < end; entry += LIVE_BYTES) {
    // Each bucket has four men more than the last.
    const fours = <usize>load<u16>(entry, 2) / ROW_BYTES + 1;
    addToColumn(column, views + <usize>load<u16>(entry) * VIEW_BYTES, fours, entry + FIRST_NEURON_AT);
    first += load<f32>(entry, FIRST_NEURON_AT);
    second += load<f32>(entry, SECOND_NEURON_AT);
  }
  store<f32>(biases, first);
  store<f32>(biases, second, 4);
}

/** Moves what the columns have gathered into the gradients. */
export function emptyColumns(gradients: usize): void {
  const stride = columnBytes(inputRows);
  for (let pair: usize = 0; pair < pairs; pair += PAIRS_PER_SLICE) {
    const first = columnOf(pair);
    let row = gradients + offsetOf(pair);
    for (let cells = first; cells < first + inputRows * 8; cells += 8, row += ROW_BYTES) {
      for (let at = row, cell = cells; at < row + HALF_ROW; at += 4, cell += stride) {
        addFloat(at, load<f32>(cell));
        addFloat(at + HALF_ROW, load<f32>(cell, 4));
      }
    }
    memory.fill(first, 0, PAIRS_PER_SLICE * stride);
  }
}
