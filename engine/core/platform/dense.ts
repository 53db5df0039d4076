/**
 * The arithmetic of a net's hidden layers. The build swaps in `wasm/dense.ts`, which gives exactly the same results
 * with SIMD. A layer's weights go by pairs of inputs, and then by neuron.
 */
import { clamp, Ints, Shorts } from "./index";
import { addSubtract, subtractRow } from "./vectors";

/** Clips `width` sums to between 0 and 255, and multiplies the first 16 of each 32 by the other 16, in 256ths. */
export function multiplyPairs(products: Shorts, to: i32, sums: Shorts, from: i32, width: i32): void {
  for (let index = 0; index < width >> 1; index++) {
    const first = from + index + (index & ~15);
    products[to + index] = (clamp(sums[first], 0, 255) * clamp(sums[first + 16], 0, 255)) >> 8;
  }
}

/** As `moveAndWeigh`, but it ends with `multiplyPairs`, whose products start at `first`. */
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
  addSubtract(sums, to, from, weights, added, removed, width);
  if (captured >= 0) subtractRow(sums, to, weights, captured, width);
  multiplyPairs(products, first, sums, to, width);
}

/**
 * Sets the first `neurons` of `totals`, 8 or 16, to weighted sums of `count` inputs, a multiple of 128. None is
 * negative and most are zero, and a pair of zeros is skipped.
 */
export function weighSparse(
  totals: Ints,
  inputs: Shorts,
  count: i32,
  weights: Shorts,
  first: i32,
  neurons: i32,
): void {
  for (let neuron = 0; neuron < neurons; neuron++) totals[neuron] = 0;
  for (let input = 0; input < count; input += 2) {
    const even = inputs[input];
    const odd = inputs[input + 1];
    if (even === 0 && odd === 0) continue;
    for (let neuron = 0, at = first + input * neurons; neuron < neurons; neuron++, at += 2)
      totals[neuron] += even * weights[at] + odd * weights[at + 1];
  }
}

function saturated(value: i32): i32 {
  return clamp(value, -0x8000, 0x7fff);
}

/**
 * Turns the first layer's `count` totals, in 65536ths, into the last layer's inputs: each clipped at 0 and 1, and then the
 * squares of those. Gives the layer's share of the output, unclipped. Its biases lie at `first`, and those weights 16 on.
 */
export function activateLayer(neurons: Shorts, totals: Ints, count: i32, weights: Shorts, first: i32): i32 {
  let straight = 0;
  for (let neuron = 0; neuron < count; neuron++) {
    const sum = saturated(saturated(totals[neuron] >> 6) + weights[first + neuron]);
    const value = clamp(sum, 0, 1024);
    neurons[neuron] = value;
    neurons[count + neuron] = (value * value + 512) >> 10;
    straight += sum * weights[first + 16 + neuron];
  }
  return straight;
}

/**
 * The last layer, of 32 neurons, and its share of the output. Its weights for `count` inputs are followed by its biases
 * and its output weights. Inputs, biases and neurons are in 1024ths, and weights in 512ths. A neuron is clipped at 0 and 1.
 */
export function weighLastLayer(inputs: Shorts, count: i32, weights: Shorts, first: i32): i32 {
  const biases = first + count * 32;
  let output = 0;
  for (let neuron = 0; neuron < 32; neuron++) {
    let total = weights[biases + neuron] << 9;
    for (let input = 0, at = first + 2 * neuron; input < count; input += 2, at += 64)
      total += inputs[input] * weights[at] + inputs[input + 1] * weights[at + 1];
    output += clamp(total >> 9, 0, 1024) * weights[biases + 32 + neuron];
  }
  return output;
}
