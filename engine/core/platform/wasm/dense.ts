/** The SIMD twin of `../dense.ts`, which documents each name. Only AssemblyScript compiles it. */
import { Ints, Shorts } from "./index";
import { addressOf, clipped, moved, sumOf } from "./vectors";

function product(first: v128, second: v128, ceiling: v128): v128 {
  return i16x8.shr_u(i16x8.mul(clipped(first, ceiling), clipped(second, ceiling)), 8);
}

export function multiplyPairs(products: Shorts, to: i32, sums: Shorts, from: i32, width: i32): void {
  const ceiling = i16x8.splat(255);
  let input = addressOf(sums, from);
  let output = addressOf(products, to);
  const end = output + <usize>width;
  do {
    v128.store(output, product(v128.load(input), v128.load(input, 32), ceiling));
    v128.store(output, product(v128.load(input, 16), v128.load(input, 48), ceiling), 16);
    v128.store(output, product(v128.load(input, 64), v128.load(input, 96), ceiling), 32);
    v128.store(output, product(v128.load(input, 80), v128.load(input, 112), ceiling), 48);
    input += 128;
    output += 64;
  } while (output < end);
}

export function moveAndMultiply(
  sums: Shorts,
  to: i32,
  from: i32,
  weights: Shorts,
  added: i32,
  removed: i32,
  captured: i32,
  products: Shorts,
  first: i32,
  width: i32,
): void {
  const ceiling = i16x8.splat(255);
  let plus = addressOf(weights, added);
  let minus = addressOf(weights, removed);
  let victim = addressOf(weights, captured);
  let input = addressOf(sums, from);
  let output = addressOf(sums, to);
  let pairs = addressOf(products, first);
  const end = pairs + <usize>width;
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
      victim += 64;
    }
    v128.store(output, a);
    v128.store(output, b, 16);
    v128.store(output, c, 32);
    v128.store(output, d, 48);
    v128.store(pairs, product(a, c, ceiling));
    v128.store(pairs, product(b, d, ceiling), 16);
    plus += 64;
    minus += 64;
    input += 64;
    output += 64;
    pairs += 32;
  } while (pairs < end);
}

/** A bit for each of 16 pairs of inputs that is not zero. Narrowing saturates, so it makes no new zero. */
function livePairs(at: usize): u64 {
  const low = i16x8.narrow_i32x4_s(v128.load(at), v128.load(at, 16));
  const high = i16x8.narrow_i32x4_s(v128.load(at, 32), v128.load(at, 48));
  return <u64>i8x16.bitmask(i8x16.gt_s(i8x16.narrow_i16x8_s(low, high), i8x16.splat(0)));
}

function addWeighted(totals: v128, pair: v128, weights: v128): v128 {
  return i32x4.add(totals, i32x4.dot_i16x8_s(pair, weights));
}

export function weighSparse(
  totals: Ints,
  inputs: Shorts,
  count: i32,
  weights: Shorts,
  first: i32,
  neurons: i32,
): void {
  const rowBytes = (<usize>neurons) << 2;
  const end = addressOf(inputs, count);
  let rows = addressOf(weights, first);
  let a = i32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let at = addressOf(inputs, 0); at < end; at += 256, rows += rowBytes << 6) {
    let live =
      livePairs(at) | (livePairs(at + 64) << 16) | (livePairs(at + 128) << 32) | (livePairs(at + 192) << 48);
    for (; live !== 0; live &= live - 1) {
      const index = <usize>ctz(live);
      const pair = v128.load32_splat(at + (index << 2));
      const row = rows + index * rowBytes;
      a = addWeighted(a, pair, v128.load(row));
      b = addWeighted(b, pair, v128.load(row, 16));
      if (neurons === 8) continue;
      c = addWeighted(c, pair, v128.load(row, 32));
      d = addWeighted(d, pair, v128.load(row, 48));
    }
  }
  const output = changetype<usize>(totals);
  v128.store(output, a);
  v128.store(output, b, 16);
  v128.store(output, c, 32);
  v128.store(output, d, 48);
}

export function activateLayer(neurons: Shorts, totals: Ints, count: i32, weights: Shorts, first: i32): i32 {
  let straight = i32x4.splat(0);
  for (let neuron = 0; neuron < count; neuron += 8) {
    const eight = changetype<usize>(totals) + ((<usize>neuron) << 2);
    const biases = addressOf(weights, first + neuron);
    const sums = i16x8.add_sat_s(
      i16x8.narrow_i32x4_s(i32x4.shr_s(v128.load(eight), 6), i32x4.shr_s(v128.load(eight, 16), 6)),
      v128.load(biases),
    );
    const values = clipped(sums, i16x8.splat(1024));
    v128.store(addressOf(neurons, neuron), values);
    v128.store(
      addressOf(neurons, count + neuron),
      i16x8.q15mulr_sat_s(i16x8.shl(values, 4), i16x8.shl(values, 1)),
    );
    straight = addWeighted(straight, sums, v128.load(biases, 32));
  }
  return sumOf(straight);
}

/** Eight neurons' share of the output, from their totals. Their biases lie at `biases`, and their output weights 32 on. */
function outputOf(low: v128, high: v128, biases: usize): v128 {
  const sums = i16x8.narrow_i32x4_s(i32x4.shr_s(low, 9), i32x4.shr_s(high, 9));
  const neurons = clipped(i16x8.add_sat_s(sums, v128.load(biases)), i16x8.splat(1024));
  return i32x4.dot_i16x8_s(neurons, v128.load(biases, 64));
}

export function weighLastLayer(inputs: Shorts, count: i32, weights: Shorts, first: i32): i32 {
  const end = addressOf(inputs, count);
  let output = i32x4.splat(0);
  // Sixteen neurons at a time, so that their totals stay in registers.
  for (let half = 0; half < 32; half += 16) {
    let row = addressOf(weights, first + 2 * half);
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let at = addressOf(inputs, 0); at < end; at += 4, row += 128) {
      const pair = v128.load32_splat(at);
      a = addWeighted(a, pair, v128.load(row));
      b = addWeighted(b, pair, v128.load(row, 16));
      c = addWeighted(c, pair, v128.load(row, 32));
      d = addWeighted(d, pair, v128.load(row, 48));
    }
    const biases = addressOf(weights, first + count * 32 + half);
    output = i32x4.add(output, i32x4.add(outputOf(a, b, biases), outputOf(c, d, biases + 16)));
  }
  return sumOf(output);
}
