/** One sample's way from the first hidden layer's totals to the output and back, as `eval/neural/layers.ts` has them. */
import { LAST_LAYER, MAX_LAYER } from "../../../engine/core/eval/neural/net";
import { FIRST_LAYER_SCALE, Shape } from "../parameters";
import { addToRows, combineRows, dotRows } from "./rows";
import { addFloat, ROW_BYTES } from "./sample";

/** The working space. The last layer's inputs end in a 1, for its biases. */
const PARTIALS_AT: usize = 0;
const FIRST_SUMS_AT: usize = PARTIALS_AT + 2 * MAX_LAYER * 16;
const LAST_SUMS_AT: usize = FIRST_SUMS_AT + MAX_LAYER * 4;
const SLOPES_AT: usize = LAST_SUMS_AT + ROW_BYTES;
const INPUTS_AT: usize = SLOPES_AT + ROW_BYTES;
export const LAYERS_BYTES: usize = INPUTS_AT + 2 * ROW_BYTES;

const STRAIGHT_AT: usize = MAX_LAYER * 4;

function clip(value: f32): f32 {
  return select<f32>(0, select<f32>(1, value, value > 1), value < 0);
}

function isUnclipped(value: f32): bool {
  return ((<i32>(value > 0)) & (<i32>(value < 1))) !== 0;
}

function totalOf(partials: usize): f32 {
  return load<f32>(partials) + load<f32>(partials, 4) + load<f32>(partials, 8) + load<f32>(partials, 12);
}

let layer: usize = 0;
let stacksAt: usize = 0;
let stackBytes: usize = 0;
let work: usize = 0;

export function configureLayers(shape: Shape, workAt: usize): void {
  layer = <usize>shape.layer;
  stacksAt = <usize>shape.lastLayerIndex(0) * 4;
  stackBytes = <usize>shape.lastLayerIndex(1) * 4 - stacksAt;
  work = workAt;
}

/** Gives the output, less its bias, and leaves what `backThroughLayers` needs. */
export function throughLayers(weights: usize, bucket: usize, totals: usize): f32 {
  const last = weights + stacksAt + bucket * stackBytes;
  const outputs = last + (2 * layer + 1) * ROW_BYTES;
  const biases = outputs + ROW_BYTES;
  let output: f32 = 0;
  for (let at: usize = 0; at < layer * 4; at += 4) {
    const sum = <f32>FIRST_LAYER_SCALE * load<f32>(totals + at) + load<f32>(biases + at);
    store<f32>(work + at, sum, FIRST_SUMS_AT);
    store<f32>(work + at, clip(sum), INPUTS_AT);
    store<f32>(work + at + layer * 4, clip(sum) * clip(sum), INPUTS_AT);
    output += sum * load<f32>(biases + at, STRAIGHT_AT);
  }
  store<f32>(work + 2 * layer * 4, 1, INPUTS_AT);
  combineRows(last, 2 * layer + 1, work + INPUTS_AT, work + LAST_SUMS_AT);
  for (let at: usize = 0; at < <usize>LAST_LAYER * 4; at += 4)
    output += clip(load<f32>(work + at, LAST_SUMS_AT)) * load<f32>(outputs + at);
  return output;
}

/** Adds the gradients, given the loss's `slope` by the output, and replaces the totals with its slopes by them. */
export function backThroughLayers(
  weights: usize,
  gradients: usize,
  bucket: usize,
  totals: usize,
  slope: f32,
): void {
  const last = stacksAt + bucket * stackBytes;
  const outputs = last + (2 * layer + 1) * ROW_BYTES;
  const biases = outputs + ROW_BYTES;
  for (let at: usize = 0; at < <usize>LAST_LAYER * 4; at += 4) {
    const sum = load<f32>(work + at, LAST_SUMS_AT);
    addFloat(gradients + outputs + at, slope * clip(sum));
    store<f32>(
      work + at,
      select<f32>(slope * load<f32>(weights + outputs + at), 0, isUnclipped(sum)),
      SLOPES_AT,
    );
  }
  addToRows(gradients + last, 2 * layer + 1, work + INPUTS_AT, work + SLOPES_AT);
  memory.fill(work + PARTIALS_AT, 0, 2 * MAX_LAYER * 16);
  dotRows(weights + last, 2 * layer, work + SLOPES_AT, work + PARTIALS_AT);

  for (let at: usize = 0; at < layer * 4; at += 4) {
    const sum = load<f32>(work + at, FIRST_SUMS_AT);
    const partials = work + PARTIALS_AT + at * 4;
    const throughLast = totalOf(partials) + 2 * sum * totalOf(partials + layer * 16);
    const bySum =
      slope * load<f32>(weights + biases + at, STRAIGHT_AT) + select<f32>(throughLast, 0, isUnclipped(sum));
    addFloat(gradients + biases + at, bySum);
    addFloat(gradients + biases + STRAIGHT_AT + at, slope * sum);
    store<f32>(totals + at, <f32>FIRST_LAYER_SCALE * bySum);
  }
}
