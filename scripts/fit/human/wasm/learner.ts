/** The gradient of the model's loss, one position at a time. `HumanModel` has the same net, without vectors. */
import { MAX_MOVES } from "../../../../engine/core/board/move-list";
import {
  FEATURE_ROWS_AT,
  FIRST_OUTPUT_AT,
  FIRST_WIDTH,
  RATING_AT,
  SECOND_BIASES_AT,
  SECOND_OUTPUT_AT,
  SECOND_ROWS_AT,
  SECOND_WIDTH,
} from "../../../../engine/runtime/human/shape";

export { adam } from "../../../../tools/train/wasm/adam";

const FIRST: usize = 4 * FIRST_WIDTH;
const SECOND: usize = 4 * SECOND_WIDTH;
/** For each move: both layers, the output, and the address of its features. */
const OUTPUT_AT: usize = FIRST + SECOND;
const LIST_AT: usize = OUTPUT_AT + 4;
const MOVE_BYTES: usize = OUTPUT_AT + 16;
/** A smaller error is not worth the way back, and joins the next move's. If it were dropped, all the outputs would drift up. */
const LEAST_ERROR: f32 = 0.001;

const MOVES: usize = memory.data(MAX_MOVES * <i32>MOVE_BYTES, 16);
const POSITION: usize = memory.data(<i32>FIRST, 16);
const POSITION_ERRORS: usize = memory.data(<i32>FIRST, 16);
const FIRST_ERRORS: usize = memory.data(<i32>FIRST, 16);
const SECOND_ERRORS: usize = memory.data(<i32>SECOND, 16);

function add(to: usize, from: usize, bytes: usize, times: f32): void {
  const factor = f32x4.splat(times);
  for (const end = to + bytes; to < end; to += 64, from += 64) {
    v128.store(to, f32x4.add(v128.load(to), f32x4.mul(v128.load(from), factor)));
    v128.store(to, f32x4.add(v128.load(to, 16), f32x4.mul(v128.load(from, 16), factor)), 16);
    v128.store(to, f32x4.add(v128.load(to, 32), f32x4.mul(v128.load(from, 32), factor)), 32);
    v128.store(to, f32x4.add(v128.load(to, 48), f32x4.mul(v128.load(from, 48), factor)), 48);
  }
}

function dot(a: usize, b: usize, bytes: usize): f32 {
  let sum = f32x4.splat(0);
  for (let at: usize = 0; at < bytes; at += 16)
    sum = f32x4.add(sum, f32x4.mul(v128.load(a + at), v128.load(b + at)));
  sum = f32x4.add(sum, v128.shuffle<f32>(sum, sum, 2, 3, 0, 1));
  return f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1);
}

function set(to: usize, from: usize, bytes: usize, times: f32): void {
  for (let at: usize = 0; at < bytes; at += 16)
    v128.store(to + at, f32x4.mul(v128.load(from + at), f32x4.splat(times)));
}

/** Zeroes the `values` whose unit in `layer` is off. */
function gate(values: usize, layer: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16)
    v128.store(
      values + at,
      v128.and(v128.load(values + at), f32x4.gt(v128.load(layer + at), f32x4.splat(0))),
    );
}

function endOf(list: usize): usize {
  return list + 2 + 2 * <usize>load<u16>(list);
}

function featureRow(weights: usize, at: usize): usize {
  return weights + 4 * FEATURE_ROWS_AT + FIRST * <usize>load<u16>(at);
}

function secondRow(weights: usize, unit: usize): usize {
  return weights + 4 * SECOND_ROWS_AT + unit * SECOND;
}

function gather(sums: usize, weights: usize, list: usize): void {
  for (let at = list + 2, end = endOf(list); at < end; at += 2) add(sums, featureRow(weights, at), FIRST, 1);
}

function scatter(errors: usize, gradients: usize, list: usize): void {
  for (let at = list + 2, end = endOf(list); at < end; at += 2)
    add(featureRow(gradients, at), errors, FIRST, 1);
}

function forward(weights: usize, first: usize, list: usize): f32 {
  const second = first + FIRST;
  set(first, POSITION, FIRST, 1);
  gather(first, weights, list);
  gate(first, first, FIRST);
  set(second, weights + 4 * SECOND_BIASES_AT, SECOND, 1);
  for (let unit: usize = 0; unit < <usize>FIRST_WIDTH; unit++) {
    const value = load<f32>(first + 4 * unit);
    if (value > 0) add(second, secondRow(weights, unit), SECOND, value);
  }
  gate(second, second, SECOND);
  // The two layers lie side by side, and so do their output weights.
  return dot(first, weights + 4 * FIRST_OUTPUT_AT, FIRST + SECOND);
}

function backward(weights: usize, gradients: usize, first: usize, error: f32): void {
  add(gradients + 4 * FIRST_OUTPUT_AT, first, FIRST + SECOND, error);
  set(SECOND_ERRORS, weights + 4 * SECOND_OUTPUT_AT, SECOND, error);
  gate(SECOND_ERRORS, first + FIRST, SECOND);
  add(gradients + 4 * SECOND_BIASES_AT, SECOND_ERRORS, SECOND, 1);
  set(FIRST_ERRORS, weights + 4 * FIRST_OUTPUT_AT, FIRST, error);
  gate(FIRST_ERRORS, first, FIRST);
  for (let unit: usize = 0; unit < <usize>FIRST_WIDTH; unit++) {
    const value = load<f32>(first + 4 * unit);
    if (value <= 0) continue;
    add(secondRow(gradients, unit), SECOND_ERRORS, SECOND, value);
    const at = FIRST_ERRORS + 4 * unit;
    store<f32>(at, load<f32>(at) + dot(secondRow(weights, unit), SECOND_ERRORS, SECOND));
  }
  scatter(FIRST_ERRORS, gradients, load<usize>(first + LIST_AT));
  add(POSITION_ERRORS, FIRST_ERRORS, FIRST, 1);
}

/** Adds to `gradients`, and gives the loss. The features lie from `lists` to `end`, and move number `played` was played. */
export function learn(
  weights: usize,
  gradients: usize,
  lists: usize,
  end: usize,
  rating: f32,
  played: usize,
): f32 {
  set(POSITION, weights + 4 * RATING_AT, FIRST, rating);
  gather(POSITION, weights, lists);
  let last = MOVES;
  let most: f32 = -Infinity;
  for (let list = endOf(lists); list < end; list = endOf(list), last += MOVE_BYTES) {
    const output = forward(weights, last, list);
    store<f32>(last + OUTPUT_AT, output);
    store<usize>(last + LIST_AT, list);
    most = Mathf.max(most, output);
  }
  let total: f32 = 0;
  for (let move = MOVES; move < last; move += MOVE_BYTES) {
    const odds = Mathf.exp(load<f32>(move + OUTPUT_AT) - most);
    store<f32>(move + OUTPUT_AT, odds);
    total += odds;
  }
  const right = MOVES + played * MOVE_BYTES;
  memory.fill(POSITION_ERRORS, 0, FIRST);
  let error: f32 = 0;
  for (let move = MOVES; move < last; move += MOVE_BYTES) {
    error += load<f32>(move + OUTPUT_AT) / total - (move === right ? <f32>1 : <f32>0);
    if (Mathf.abs(error) < LEAST_ERROR && move + MOVE_BYTES < last) continue;
    backward(weights, gradients, move, error);
    error = 0;
  }
  scatter(POSITION_ERRORS, gradients, lists);
  add(gradients + 4 * RATING_AT, POSITION_ERRORS, FIRST, rating);
  return -Mathf.log(load<f32>(right + OUTPUT_AT) / total);
}
