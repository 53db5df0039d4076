/**
 * The SIMD twin of `../vectors.ts`, which documents each name. Only AssemblyScript compiles it.
 * Each loop takes four vectors of eight numbers at a time.
 */
import { Shorts } from "./index";

const STRIDE: usize = 64;

export function addressOf(array: Shorts, index: i32): usize {
  return changetype<usize>(array) + bytesIn(index);
}

function bytesIn(width: i32): usize {
  return (<usize>width) << 1;
}

export function copyRow(target: Shorts, to: i32, source: Shorts, from: i32, width: i32): void {
  let input = addressOf(source, from);
  let output = addressOf(target, to);
  const end = output + bytesIn(width);
  do {
    v128.store(output, v128.load(input));
    v128.store(output, v128.load(input, 16), 16);
    v128.store(output, v128.load(input, 32), 32);
    v128.store(output, v128.load(input, 48), 48);
    input += STRIDE;
    output += STRIDE;
  } while (output < end);
}

export function addRow(sums: Shorts, at: i32, weights: Shorts, added: i32, width: i32): void {
  let plus = addressOf(weights, added);
  let sum = addressOf(sums, at);
  const end = sum + bytesIn(width);
  do {
    v128.store(sum, i16x8.add(v128.load(sum), v128.load(plus)));
    v128.store(sum, i16x8.add(v128.load(sum, 16), v128.load(plus, 16)), 16);
    v128.store(sum, i16x8.add(v128.load(sum, 32), v128.load(plus, 32)), 32);
    v128.store(sum, i16x8.add(v128.load(sum, 48), v128.load(plus, 48)), 48);
    plus += STRIDE;
    sum += STRIDE;
  } while (sum < end);
}

export function subtractRow(sums: Shorts, at: i32, weights: Shorts, removed: i32, width: i32): void {
  let minus = addressOf(weights, removed);
  let sum = addressOf(sums, at);
  const end = sum + bytesIn(width);
  do {
    v128.store(sum, i16x8.sub(v128.load(sum), v128.load(minus)));
    v128.store(sum, i16x8.sub(v128.load(sum, 16), v128.load(minus, 16)), 16);
    v128.store(sum, i16x8.sub(v128.load(sum, 32), v128.load(minus, 32)), 32);
    v128.store(sum, i16x8.sub(v128.load(sum, 48), v128.load(minus, 48)), 48);
    minus += STRIDE;
    sum += STRIDE;
  } while (sum < end);
}

export function moved(sum: v128, plus: v128, minus: v128): v128 {
  return i16x8.sub(i16x8.add(sum, plus), minus);
}

export function addSubtract(
  sums: Shorts,
  to: i32,
  from: i32,
  weights: Shorts,
  added: i32,
  removed: i32,
  width: i32,
): void {
  let plus = addressOf(weights, added);
  let minus = addressOf(weights, removed);
  let input = addressOf(sums, from);
  let output = addressOf(sums, to);
  const end = output + bytesIn(width);
  do {
    v128.store(output, moved(v128.load(input), v128.load(plus), v128.load(minus)));
    v128.store(output, moved(v128.load(input, 16), v128.load(plus, 16), v128.load(minus, 16)), 16);
    v128.store(output, moved(v128.load(input, 32), v128.load(plus, 32), v128.load(minus, 32)), 32);
    v128.store(output, moved(v128.load(input, 48), v128.load(plus, 48), v128.load(minus, 48)), 48);
    plus += STRIDE;
    minus += STRIDE;
    input += STRIDE;
    output += STRIDE;
  } while (output < end);
}

/** Only WebAssembly's kernels may import this, since the other back ends have no twin of it. */
export function clipped(values: v128, ceiling: v128): v128 {
  return i16x8.min_s(i16x8.max_s(values, i16x8.splat(0)), ceiling);
}

/** A square would not fit in 16 bits, so the weight goes into the first product and the dot makes the second. */
function weighted(sums: v128, weights: v128, ceiling: v128): v128 {
  const neurons = clipped(sums, ceiling);
  return i32x4.dot_i16x8_s(i16x8.mul(neurons, weights), neurons);
}

export function sumOf(lanes: v128): i32 {
  const pairs = i32x4.add(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
}

export function weighSquaredNeurons(
  sums: Shorts,
  at: i32,
  weights: Shorts,
  first: i32,
  ceiling: i32,
  width: i32,
): i32 {
  const top = i16x8.splat(<i16>ceiling);
  let weight = addressOf(weights, first);
  let sum = addressOf(sums, at);
  const end = sum + bytesIn(width);
  let total = i32x4.splat(0);
  do {
    total = i32x4.add(total, weighted(v128.load(sum), v128.load(weight), top));
    total = i32x4.add(total, weighted(v128.load(sum, 16), v128.load(weight, 16), top));
    total = i32x4.add(total, weighted(v128.load(sum, 32), v128.load(weight, 32), top));
    total = i32x4.add(total, weighted(v128.load(sum, 48), v128.load(weight, 48), top));
    weight += STRIDE;
    sum += STRIDE;
  } while (sum < end);
  return sumOf(total);
}

export function moveAndWeigh(
  sums: Shorts,
  to: i32,
  from: i32,
  weights: Shorts,
  added: i32,
  removed: i32,
  captured: i32,
  first: i32,
  ceiling: i32,
  width: i32,
): i32 {
  const top = i16x8.splat(<i16>ceiling);
  let plus = addressOf(weights, added);
  let minus = addressOf(weights, removed);
  let victim = addressOf(weights, captured);
  let weight = addressOf(weights, first);
  let input = addressOf(sums, from);
  let output = addressOf(sums, to);
  const end = output + bytesIn(width);
  let total = i32x4.splat(0);
  do {
    let a = moved(v128.load(input), v128.load(plus), v128.load(minus));
    let b = moved(v128.load(input, 16), v128.load(plus, 16), v128.load(minus, 16));
    let c = moved(v128.load(input, 32), v128.load(plus, 32), v128.load(minus, 32));
    let d = moved(v128.load(input, 48), v128.load(plus, 48), v128.load(minus, 48));
    if (captured >= 0) {
      a = i16x8.sub(a, v128.load(victim));
      b = i16x8.sub(b, v128.load(victim, 16));
      c = i16x8.sub(c, v128.load(victim, 32));
      d = i16x8.sub(d, v128.load(victim, 48));
      victim += STRIDE;
    }
    v128.store(output, a);
    v128.store(output, b, 16);
    v128.store(output, c, 32);
    v128.store(output, d, 48);
    total = i32x4.add(total, weighted(a, v128.load(weight), top));
    total = i32x4.add(total, weighted(b, v128.load(weight, 16), top));
    total = i32x4.add(total, weighted(c, v128.load(weight, 32), top));
    total = i32x4.add(total, weighted(d, v128.load(weight, 48), top));
    plus += STRIDE;
    minus += STRIDE;
    weight += STRIDE;
    input += STRIDE;
    output += STRIDE;
  } while (output < end);
  return sumOf(total);
}
